//! The color game on a small display: the rows, something beside them, and controls that stay put.

use super::board::{LIT_ROW, PegBoard, Secret, in_words};
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::{Color, PartialRow};
use crate::pc::ega::*;
use crate::ui::{Block, Chip, Ui, icons};
use crate::words::phrase;

/// The style sheet sizes them.
const SIDE: i32 = 20;

pub fn show<A: Clone>(
    ui: &mut Ui<A>,
    board: &PegBoard,
    beside: Option<Block<A>>,
    side: Vec<Block<A>>,
) {
    let main = Block::row([rows(board)].into_iter().chain(beside)).class("table");
    ui.deck("colors", main, Block::column(side));
}

/// What a place of a row that is being made looks like.
pub fn place_chip(current_row: PartialRow, place: usize, is_masked: bool) -> Chip {
    match current_row.pegs()[place] {
        Some(_) if is_masked => chips::covered(),
        Some(color) if current_row.is_held(place) => {
            Chip { icon: Some(icons::LOCK), ..pegs::chip(color) }
        }
        Some(color) => pegs::chip(color),
        None => chips::hole(),
    }
}

fn rows<'a, A>(board: &PegBoard) -> Block<'a, A> {
    let rules = board.transcript.rules;
    let places = |chip: &dyn Fn(usize) -> Block<'a, A>| {
        Block::row((0..rules.pegs()).map(chip)).class("chips")
    };
    let line = |label: String, pegs, counts| {
        let no_counts = || {
            Block::row(
                (0..=usize::from(rules.tells_misplaced()))
                    .map(|_| Block::chip(Chip::default(), SIDE)),
            )
            .class("chips counts")
        };
        Block::row([Block::text(label).right(), pegs, Option::unwrap_or_else(counts, no_counts)])
            .class("line")
    };
    let secret = match board.secret {
        Secret::Covered => {
            places(&|_| Block::chip(chips::covered(), SIDE)).spoken(phrase!("outcome"))
        }
        Secret::Shown(secret) => chips::row(&secret, SIDE)
            .spoken(phrase!("spoken-secret", colors = pegs::names_of(&secret))),
        Secret::Entered { current_row, is_masked } => {
            places(&|place| Block::chip(place_chip(current_row, place, is_masked), SIDE))
        }
    };
    let mut lines = vec![line(String::new(), secret, None).class("line secret")];
    for number in 0..board.length {
        let label = (number + 1).to_string();
        let current_row = board.current_row.filter(|_| number == board.transcript.rows.len());
        let row = match (board.transcript.rows.get(number), current_row) {
            (Some(row), _) => {
                let counts = chips::counts(row.feedback, rules, SIDE);
                let peg = |place: usize| {
                    let chip = Block::chip(pegs::chip(row.guess[place]), SIDE);
                    if board.lit.has_peg(number, place, row.guess[place]) {
                        chip.class("subject")
                    } else {
                        chip
                    }
                };
                line(label, places(&peg), Some(counts))
                    .spoken(pegs::row_in_words(number, row, rules))
            }
            (None, Some(current_row)) => {
                let suggested = |place: usize| -> Option<Color> {
                    Some(board.suggestion.filter(|_| current_row.pegs()[place].is_none())?[place])
                };
                let chip = |place| match suggested(place) {
                    Some(color) => Block::chip(pegs::chip(color), SIDE).class("suggested"),
                    None => Block::chip(place_chip(current_row, place, false), SIDE),
                };
                let row = line(label, places(&chip), None).class("line current");
                if current_row.is_empty() {
                    row
                } else {
                    row.spoken(phrase!(
                        "spoken-picks",
                        row = number + 1,
                        colors = in_words(current_row)
                    ))
                }
            }
            (None, None) => line(label, places(&|_| Block::chip(chips::hole(), SIDE)), None),
        };
        lines.push(if board.lit.rows.contains(&number) {
            row.on(LIT_ROW).class("line lit")
        } else {
            row
        });
    }
    Block::column(lines).on(LIGHT_GRAY).class("rows")
}
