//! The reasons that read one row.

use super::{Telling, shared};
use crate::games::colors::logic::{Argument, Fact, Knowledge};
use crate::games::colors::{Color, Row};
use crate::play::pegboard::facts::{and_list, color_word, peg};
use crate::words::{Phrase, phrase};

/// The row's pegs that `is_wanted` picks, such as "red in place 1 and blue in place 3", and how many
/// they are.
pub fn pegs_where(row: Row, is_wanted: impl Fn(usize, Color) -> bool) -> (Phrase, usize) {
    let pegs =
        row.guess.iter().copied().enumerate().filter(|&(place, color)| is_wanted(place, color));
    let pegs: Vec<Phrase> = pegs.map(|(place, color)| peg(place, color)).collect();
    let count = pegs.len();
    (and_list(pegs), count)
}

pub fn known_right(row: Row, known: &Knowledge) -> (Phrase, usize) {
    pegs_where(row, |place, color| known.has(Fact::Is(place, color)))
}

pub fn still_possible(row: Row, known: &Knowledge) -> (Phrase, usize) {
    pegs_where(row, |place, color| known.may_be(place, color))
}

/// Reasons from how many of the row's pegs are right.
pub fn by_place(telling: Telling) -> Vec<Phrase> {
    let (number, known) = (telling.step.rows[0], &telling.step.before);
    let (row, has) = (telling.row(number), telling.row_has_right(number));
    let count = row.feedback.exact;
    if count == 0 {
        return vec![phrase!("because-zero", has)];
    }
    let is_met = telling.step.argument == Argument::CountIsMet;
    let fact = if is_met { Fact::Is } else { Fact::IsNot };
    let facts = row.guess.iter().enumerate().map(|(place, &color)| fact(place, color));
    let premise = telling.premise(&facts.filter(|&fact| known.has(fact)).collect::<Vec<_>>());
    let argument = if is_met {
        phrase!("because-met", row = number + 1, count)
    } else {
        phrase!("because-needed", row = number + 1, count)
    };
    [phrase!("sentence", words = has)].into_iter().chain(premise).chain([argument]).collect()
}

/// Reasons from how many of the row's pegs are in the secret at all, in any place.
pub fn by_color(telling: Telling) -> Vec<Phrase> {
    let (number, known) = (telling.step.rows[0], &telling.step.before);
    let row = telling.row(number);
    let count = shared(row);
    let opening = phrase!("row-shares", has = telling.row_has_both(number), count);
    if count == 0 {
        return vec![opening];
    }
    let is_met = telling.step.argument == Argument::MarksAreMet;
    let in_row = |color: Color| row.guess.iter().filter(|&&peg| peg == color).count() as u8;
    let pegs = Color::ALL.into_iter().filter(|&color| in_row(color) > 0).flat_map(|color| {
        let uses = if is_met { *known.uses(color).start() } else { *known.uses(color).end() };
        std::iter::repeat_n(color_word(color), uses.min(in_row(color)).into())
    });
    let pegs = and_list(pegs);
    vec![
        opening,
        if is_met {
            phrase!("because-colors-met", pegs, row = number + 1)
        } else {
            phrase!("because-colors-needed", pegs, row = number + 1)
        },
    ]
}
