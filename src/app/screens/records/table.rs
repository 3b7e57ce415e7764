//! One best-ten table.

use super::{Action, podium};
use crate::framework::BestTen;
use crate::framework::wording::{date_of, fine_time};
use crate::pc::ega::BLUE;
use crate::session::history::{BestGame, TableRecords};
use crate::ui::{Block, Columns, Tone};
use crate::words::{Phrase, phrase};

const PLACES: usize = 10;

pub fn block(best_ten: &BestTen, records: &TableRecords) -> Block<'static, Action> {
    let columns = Columns::default()
        .text(Phrase::default(), 3)
        .text(phrase!("name"), if best_ten.is_timed { 22 } else { 28 });
    let columns = if best_ten.is_timed {
        columns
            .figures(best_ten.score.clone(), 5)
            .figures(phrase!("moves-short"), 5)
            .minor()
            .figures(phrase!("time"), 9)
            .minor()
    } else {
        columns.figures(best_ten.score.clone(), 6).figures(phrase!("retries"), 8).minor()
    };
    let columns = columns.figures(phrase!("date"), 10).minor();
    let row = |(place, game): (usize, &BestGame)| {
        let details = if best_ten.is_timed {
            vec![game.moves.to_string(), fine_time(game.milliseconds)]
        } else {
            vec![game.retries.to_string()]
        };
        let date = game.date.parse().map_or(game.date.clone().into(), date_of);
        let cells = [place.to_string().into(), name_of(game), game.score.to_string().into()];
        let cells = cells.into_iter().chain(details.into_iter().map(Phrase::from)).chain([date]);
        columns.row(cells, if place == 1 { Tone::Accent } else { Tone::Plain })
    };
    let vacant = |place: usize| {
        let cells = [place.to_string(), ". . .".to_owned()].map(Phrase::from);
        columns.row(cells.into_iter().chain(std::iter::repeat(Phrase::default())), Tone::Faint)
    };
    let line = |place: usize| {
        let line =
            records.best.get(place - 1).map_or_else(|| vacant(place), |game| row((place, game)));
        if place.is_multiple_of(2) { line.on(BLUE) } else { line }.height(18)
    };
    let blocks = [
        banner(records),
        columns.heading().height(20),
        Block::column((1..=PLACES).map(line)).gap(0).grow().class("places"),
        Block::text(best_ten.rule.clone()).tone(Tone::Faint),
    ];
    Block::column(blocks).gap(3).grow()
}

fn name_of(game: &BestGame) -> Phrase {
    if game.name.is_empty() { phrase!("player") } else { game.name.clone().into() }
}

/// The podium, beside the name of the leader or the way to become the leader.
fn banner(records: &TableRecords) -> Block<'static, Action> {
    let taken = records.best.len();
    let podium = Block::figure(podium::WIDTH, podium::HEIGHT, move |canvas, area| {
        podium::draw(canvas, area, taken)
    });
    let (heading, line) = match records.best.first() {
        Some(leader) => (
            phrase!("score-to-beat", score = leader.score),
            phrase!("leader-is", name = name_of(leader)),
        ),
        None => (phrase!("be-the-first"), phrase!("nobody-yet")),
    };
    let bests = records
        .best_milliseconds
        .zip(records.fewest_moves)
        .map(|(time, moves)| phrase!("best-time-and-moves", time = fine_time(time), moves));
    let lines = [line].into_iter().chain(bests).map(|line| Block::text(line).centered());
    let words =
        Block::column([Block::heading(heading).tone(Tone::Accent)].into_iter().chain(lines));
    Block::row([podium, words.gap(2)]).gap(12).card().on(BLUE).class("stacks podium")
}
