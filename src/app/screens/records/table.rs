//! One best-ten table.

use super::Action;
use crate::app::wording::riddle_name;
use crate::app::wording::{date_of, fine_time};
use crate::games::slide::Size;
use crate::session::Table;
use crate::session::history::{BestGame, TableRecords};
use crate::ui::{Block, Columns, Tone};
use crate::words::{Phrase, phrase};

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
        Table::Riddle(grade) => riddle_name(grade),
        Table::Slide(size) => Phrase::Verbatim(size.to_string()),
    }
}

pub fn block(table: Table, records: &TableRecords) -> Block<'static, Action> {
    let is_puzzle = matches!(table, Table::Slide(_));
    let columns = Columns::default()
        .text(Phrase::default(), 3)
        .text(phrase!("name"), if is_puzzle { 22 } else { 28 });
    let columns = if is_puzzle {
        columns
            .figures(phrase!("points-short"), 5)
            .figures(phrase!("moves-short"), 5)
            .minor()
            .figures(phrase!("time"), 9)
            .minor()
    } else {
        columns.figures(phrase!("marks-heading"), 6).figures(phrase!("retries"), 8).minor()
    };
    let columns = columns.figures(phrase!("date"), 10).minor();
    let row = |(place, game): (usize, &BestGame)| {
        let name = if game.name.is_empty() { phrase!("player") } else { game.name.clone().into() };
        let details = if is_puzzle {
            vec![game.moves.to_string(), fine_time(game.milliseconds)]
        } else {
            vec![game.retries.to_string()]
        };
        let date = game.date.parse().map_or(game.date.clone().into(), date_of);
        let cells = [place.to_string().into(), name, game.score.to_string().into()];
        let cells = cells.into_iter().chain(details.into_iter().map(Phrase::from)).chain([date]);
        columns.row(cells, if place == 1 { Tone::Accent } else { Tone::Plain }).height(22)
    };
    let mut blocks = vec![columns.heading().height(24)];
    blocks.extend((1..).zip(&records.best).map(row));
    blocks.push(if records.best.is_empty() {
        Block::text(phrase!("nobody-yet")).tone(Tone::Faint).centered().grow()
    } else {
        Block::space()
    });
    if let (Some(time), Some(moves)) = (records.best_milliseconds, records.fewest_moves) {
        blocks.push(
            Block::text(phrase!("best-time-and-moves", time = fine_time(time), moves))
                .tone(Tone::Accent),
        );
    }
    let rule = match table {
        Table::Colors => phrase!("colors-table-rule"),
        Table::Mastermind | Table::Custom | Table::Riddle(_) => phrase!("mastermind-table-rule"),
        Table::Slide(_) => phrase!("slide-table-rule"),
    };
    blocks.push(Block::text(rule).tone(Tone::Faint));
    Block::column(blocks).gap(4).grow()
}
