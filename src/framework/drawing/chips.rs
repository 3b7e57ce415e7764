//! Pegs and counts as parts of a page.

use super::pegs;
use crate::games::colors::{Color, Feedback, Row, Rules};
use crate::pc::ega::*;
use crate::ui::{Block, Chip, Form};

pub fn hole() -> Chip {
    Chip { form: Form::Ball, is_sunken: true, ink: DARK_GRAY, ..Chip::default() }
}

/// A peg of the secret, under its lid.
pub fn covered() -> Chip {
    Chip { face: Some((DARK_GRAY, WHITE)), ink: WHITE, text: "?".to_owned(), ..Chip::default() }
}

pub fn row<'a, A>(colors: &[Color], side: i32) -> Block<'a, A> {
    let chips = colors.iter().map(|&color| Block::chip(pegs::chip(color), side));
    let width = colors.len() as i32 * (side + 2) - 2;
    Block::row(chips).gap(2).width(width).class("chips").spoken(pegs::names_of(colors))
}

/// The exact count, or under Mastermind's rules a black mark and a white one, each with its count.
pub fn counts<'a, A>(feedback: Feedback, rules: Rules, side: i32) -> Block<'a, A> {
    let chips: Vec<Block<A>> = if rules.tells_misplaced() {
        pegs::plates(feedback).map(|plate| Block::chip(plate, side)).into()
    } else {
        let ink = if usize::from(feedback.exact) == rules.pegs() { LIGHT_GREEN } else { YELLOW };
        let plate = Chip {
            face: Some((BLACK, BLACK)),
            ink,
            text: feedback.exact.to_string(),
            ..Chip::default()
        };
        vec![Block::chip(plate, side)]
    };
    let width = chips.len() as i32 * (side + 2) - 2;
    Block::row(chips).gap(2).width(width).class("chips counts")
}

/// A guess beside its counts.
pub fn guess<'a, A>(number: usize, guess: &Row, rules: Rules, side: i32) -> Block<'a, A> {
    let width = (rules.pegs() as i32 + 1 + i32::from(rules.tells_misplaced())) * (side + 2) + 4;
    let parts =
        Block::row([row(&guess.guess, side).unspoken(), counts(guess.feedback, rules, side)]);
    parts.gap(8).width(width).class("guess").spoken(pegs::row_in_words(number, guess, rules))
}
