//! The Past games page, which lists the last rounds of every game. Each row opens its result.

use super::Action;
use crate::framework::PastRound;
use crate::framework::wording::{date_of, past_name};
use crate::pc::ega::WHITE;
use crate::session::history::PastGame;
use crate::ui::{Block, List, ListItem, Tone};
use crate::words::phrase;

pub const ROWS: usize = 14;

pub fn block(games: &[(PastGame, Box<dyn PastRound>)], list: List) -> Block<'_, Action> {
    if games.is_empty() {
        return Block::text(phrase!("no-past-games")).tone(Tone::Faint).centered().grow();
    }
    let item = |number: usize| {
        let (past, round) = &games[number];
        let name = past_name(past, round.name());
        let cells = [
            Block::text(name.clone()).weight(5),
            Block::text(date_of(past.date)).tone(Tone::Faint).width(84),
            Block::text(round.outcome()).right().weight(5),
        ];
        ListItem { name: Some(name), face: Block::row(cells.map(Block::one_line)).class("past") }
    };
    Block::list(list, Action::Move, item).on(WHITE)
}
