//! The Past games page, which lists the last rounds of every game. Each row opens its result.

use super::Action;
use crate::framework::PastRound;
use crate::framework::drawing::{chips, empty, stars};
use crate::framework::wording::{date_of, past_name};
use crate::session::history::PastGame;
use crate::ui::{Block, List, ListItem, Theme, Tone};
use crate::words::phrase;

pub const ROWS: usize = 10;

pub fn block(games: &[(PastGame, Box<dyn PastRound>)], list: List) -> Block<'_, Action> {
    if games.is_empty() {
        return empty::block(phrase!("no-past-games"));
    }
    let item = |number: usize| {
        let (past, round) = &games[number];
        let name = past_name(past, round.name());
        let cells = [
            Block::text(name.clone()).weight(5),
            Block::text(date_of(past.date)).tone(Tone::Faint).width(84),
            Block::text(round.outcome()).right().weight(5),
        ];
        let thumbnail =
            match (round.rows().and_then(|rows| rows.rows.last().copied()), round.stars()) {
                (Some(row), _) => Block::row([chips::row(&row.guess, 60 / row.guess.len() as i32)]),
                (None, stars) => {
                    let (stars, most) = stars.unwrap_or((0, 3));
                    stars::row(stars, most, 20, Theme::NIGHT)
                }
            };
        let cells = [thumbnail.width(72)].into_iter().chain(cells.map(Block::one_line));
        ListItem { name: Some(name), face: Block::row(cells).class("past") }
    };
    Block::list(list, Action::Move, item)
}
