//! A guided first level: four rows that show how a count is put to use, and one to reason out.

use crate::games::Round;
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::{Color, Game, Pegs};
use crate::words::{Phrase, phrase};

const GUESSES: [[Color; 4]; 5] = [
    [Red; 4],
    [Blue; 4],
    [Blue, Blue, Red, Red],
    [Blue, Blue, Green, Yellow],
    [Blue, Blue, Yellow, Green],
];

/// How many of the lesson's rows have been played.
#[derive(Clone, Copy)]
pub struct Step(usize);

impl Step {
    /// `None` once it is solved, or if it is from a release that let the player stray.
    pub fn of(game: &Game) -> Option<Self> {
        let rows = game.rows();
        let is_followed = rows.iter().zip(GUESSES).all(|(row, guess)| *row.guess == guess);
        (is_followed && !game.is_solved() && GUESSES[rows.len()].starts_with(&game.picks()))
            .then_some(Self(rows.len()))
    }

    fn is_question(self) -> bool {
        self.0 + 1 == GUESSES.len()
    }

    pub fn shown_guess(self) -> Option<Pegs> {
        (!self.is_question()).then(|| Pegs::from_iter(GUESSES[self.0]))
    }

    /// Why a pick is not the one that the lesson is waiting for.
    pub fn refusal(self, place: usize, picked: Color) -> Option<Phrase> {
        let wanted = GUESSES[self.0][place];
        let word = |color: Color| phrase!("color-word", color = color.name());
        match picked {
            _ if picked == wanted => None,
            _ if !self.is_question() => Some(phrase!("lesson-pick", color = word(wanted))),
            _ if wanted == Blue => Some(phrase!("lesson-first-two")),
            Green | Yellow => Some(phrase!("lesson-was-wrong-there", color = word(picked))),
            _ => Some(phrase!("lesson-two-are-left")),
        }
    }
}

pub fn words(step: Step) -> Phrase {
    phrase!("lesson-step", step = step.0)
}
