//! Totals for each game, and a chart of guesses against par.

use super::table::{TABLES, name_of};
use crate::app::wording::{fine_time, stage_name};
use crate::games::colors::coach::par;
use crate::games::colors::{Level, Rules, Stage};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::session::Table;
use crate::session::history::Records;
use crate::ui::{Canvas, Ink};
use crate::words::phrase;

const HEADING: Ink = Ink::right(LIGHT_CYAN);

pub fn draw(canvas: &mut Canvas, room: Rect, records: &Records) {
    let column = |row: Rect, number: usize| row.column(84, row.width() - 84).share(number, 6, 12);
    let headings = [
        phrase!("games"),
        phrase!("wins"),
        phrase!("streak"),
        phrase!("best-streak"),
        phrase!("best-time"),
        phrase!("fewest-moves"),
    ];
    for (number, heading) in headings.into_iter().enumerate() {
        canvas.paragraph_centered(column(room.row(0, 30), number), heading, HEADING);
    }
    for (place, table) in (0..).zip(TABLES.into_iter().chain([Table::Custom])) {
        let row = room.row(32 + 17 * place, 16);
        let figures = &records.table(table);
        canvas.fill(row.row(-1, 1), DARK_GRAY);
        canvas.label(row.column(0, 84), name_of(table), Ink::left(YELLOW));
        let counts =
            [figures.games, figures.wins, figures.wins_in_a_row, figures.most_wins_in_a_row]
                .map(|count| Some(count.to_string()));
        let bests = [
            figures.best_milliseconds.map(fine_time),
            figures.fewest_moves.map(|moves| moves.to_string()),
        ];
        for (number, figure) in counts.into_iter().chain(bests).enumerate() {
            canvas.label(
                column(row, number),
                figure.unwrap_or_else(|| "-".to_owned()),
                Ink::right(WHITE),
            );
        }
    }
    canvas.label(room.row(138, 16), phrase!("chart-heading"), Ink::left(LIGHT_CYAN));
    let stages =
        Level::ALL.map(Stage::Classic).into_iter().chain([Stage::Custom(Rules::MASTERMIND)]);
    for (place, (stage, wins)) in stages.zip(&records.charts).enumerate() {
        chart(canvas, room.row(156, 160).share(place, 5, 8), stage, wins);
    }
    canvas.paragraph(
        Rect { top: room.top + 318, ..room },
        phrase!("statistics-rule"),
        Ink::left(LIGHT_GRAY),
    );
}

/// A bar for each number of guesses, with its count, and a line after par.
fn chart(canvas: &mut Canvas, area: Rect, stage: Stage, wins: &[u32; 10]) {
    const PITCH: i32 = 12;
    let par = par(stage).unwrap_or(0);
    let longest = wins.iter().copied().max().unwrap_or(0).max(1);
    canvas.guide.figures.push(area.inset(-2));
    canvas.label(area.row(0, 16), stage_name(stage), Ink::left(LIGHT_GREEN));
    for (guesses, &count) in (1..).zip(wins) {
        let line = area.row(8 + PITCH * guesses as i32, PITCH - 2);
        canvas.label(line.column(0, 16), guesses.to_string(), Ink::right(LIGHT_GRAY));
        let length = (u64::from(count) * 50).div_ceil(longest.into()) as i32;
        canvas.fill(line.column(20, length), if guesses <= par { LIGHT_GREEN } else { LIGHT_RED });
        if count > 0 {
            canvas.label(
                line.column(23 + length, 32),
                count.min(9999).to_string(),
                Ink::left(WHITE),
            );
        }
    }
    canvas.fill(area.row(18 + PITCH * par as i32, 1), YELLOW);
    let (games, guesses) = (1..).zip(wins).fold((0.0, 0.0), |sum, (guesses, &count)| {
        (sum.0 + f64::from(count), sum.1 + f64::from(count) * f64::from(guesses))
    });
    let mean = if games > 0.0 { format!("{:.1}", guesses / games) } else { "-".to_owned() };
    canvas.label(area.row(142, 14), phrase!("mean", mean), Ink::left(WHITE));
}
