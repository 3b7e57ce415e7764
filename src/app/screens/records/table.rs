//! One best-ten table.

use super::Action;
use crate::framework::BestTen;
use crate::framework::drawing::empty;
use crate::framework::wording::{date_of, fine_time};
use crate::session::history::{BestGame, TableRecords};
use crate::ui::{Block, Columns, Tone};
use crate::words::{Phrase, phrase};

pub fn block(best_ten: &BestTen, records: &TableRecords) -> Block<'static, Action> {
    let columns = Columns::default()
        .text(Phrase::default(), 3)
        .text(phrase!("name"), if best_ten.is_timed { 22 } else { 28 });
    let columns = if best_ten.is_timed {
        columns
            .figures(phrase!("points-heading"), 5)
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
        let details = if best_ten.is_timed {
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
        empty::block(phrase!("nobody-yet"))
    } else {
        Block::space()
    });
    if let (Some(time), Some(moves)) = (records.best_milliseconds, records.fewest_moves) {
        blocks.push(
            Block::text(phrase!("best-time-and-moves", time = fine_time(time), moves))
                .tone(Tone::Accent),
        );
    }
    blocks.push(Block::text(best_ten.rule.clone()).tone(Tone::Faint));
    Block::column(blocks).gap(4).grow()
}
