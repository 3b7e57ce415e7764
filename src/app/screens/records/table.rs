//! One best-ten table.

use crate::app::wording::{date_of, fine_time};
use crate::games::slide::Size;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::session::Table;
use crate::session::history::{PLACES, TableRecords};
use crate::ui::{Canvas, Ink};
use crate::words::{Phrase, phrase};

/// The left edge and width of each column of figures.
const FIGURES: [(i32, i32); 4] = [(276, 48), (328, 72), (404, 80), (488, 88)];

pub fn draw(canvas: &mut Canvas, room: Rect, table: Table, figures: &TableRecords) {
    let headings = match table {
        Table::Colors | Table::Mastermind | Table::Custom => {
            [Some(phrase!("marks-heading")), None, Some(phrase!("retries")), Some(phrase!("date"))]
        }
        Table::Slide(_) => {
            [phrase!("points-short"), phrase!("moves-short"), phrase!("time"), phrase!("date")]
                .map(Some)
        }
    };
    let name_box = |row: Rect| row.column(32, 240);
    canvas.label(name_box(room.row(0, 20)), phrase!("name"), Ink::left(LIGHT_CYAN));
    for (heading, (left, width)) in headings.into_iter().zip(FIGURES) {
        if let Some(heading) = heading {
            canvas.label(room.row(0, 20).column(left, width), heading, Ink::right(LIGHT_CYAN));
        }
    }
    for place in 0..PLACES {
        let row = room.row(26 + 27 * place as i32, 24);
        canvas.fill(row.row(-2, 1), DARK_GRAY);
        let entry = figures.best.get(place);
        let color = match entry {
            None => DARK_GRAY,
            Some(_) if place == 0 => YELLOW,
            Some(_) => WHITE,
        };
        canvas.label(row.column(0, 20), (place + 1).to_string(), Ink::right(color));
        let Some(entry) = entry else { continue };
        let name = if entry.name.is_empty() {
            phrase!("player")
        } else {
            Phrase::Verbatim(entry.name.clone())
        };
        canvas.label_shortened(name_box(row), name, Ink::left(color));
        let details = match table {
            Table::Colors | Table::Mastermind | Table::Custom => {
                [String::new(), entry.retries.to_string()]
            }
            Table::Slide(_) => [entry.moves.to_string(), fine_time(entry.milliseconds)],
        };
        let figures =
            [entry.score.to_string()].into_iter().chain(details).chain([canvas
                .say(entry.date.parse().map_or(Phrase::Verbatim(entry.date.clone()), date_of))]);
        for (figure, (left, width)) in figures.zip(FIGURES) {
            canvas.label_shortened(row.column(left, width), figure, Ink::right(color));
        }
    }
    let rule = match table {
        Table::Colors => phrase!("colors-table-rule"),
        Table::Mastermind | Table::Custom => phrase!("mastermind-table-rule"),
        Table::Slide(_) => phrase!("slide-table-rule"),
    };
    let best = figures.best_milliseconds.map_or("-".to_owned(), fine_time);
    if let Table::Slide(_) = table {
        canvas.label(
            room.row(298, 14),
            phrase!("wins-and-best-time", wins = figures.wins, games = figures.games, best),
            Ink::left(YELLOW),
        );
    }
    canvas.paragraph(Rect { top: room.top + 318, ..room }, rule, Ink::left(LIGHT_GRAY));
}

/// The tables that are always there.
pub const TABLES: [Table; 5] = [
    Table::Colors,
    Table::Slide(Size::EASY),
    Table::Slide(Size::MEDIUM),
    Table::Slide(Size::HARD),
    Table::Mastermind,
];

pub fn name_of(table: Table) -> Phrase {
    match table {
        Table::Colors => phrase!("colors-tab"),
        Table::Mastermind => phrase!("mastermind"),
        Table::Custom => phrase!("custom"),
        Table::Slide(size) => Phrase::Verbatim(size.to_string()),
    }
}
