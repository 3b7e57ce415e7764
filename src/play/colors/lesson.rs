//! A guided first level: four rows that show how a count is put to use, and one to reason out.

use crate::games::Round;
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::Notes;
use crate::games::colors::logic::{Fact, Reasoner};
use crate::games::colors::{Color, Game, Pegs};
use crate::play::pegboard::clues::Reasoning;
use crate::play::pegboard::geometry::Look;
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
    /// The step that a lesson has reached. `None` if the lesson is solved, or if its rows stray
    /// from the script, as an earlier release allowed.
    pub fn of(game: &Game) -> Option<Self> {
        let rows = game.rows();
        let is_followed = rows.iter().zip(GUESSES).all(|(row, guess)| *row.guess == guess);
        (is_followed && !game.is_solved() && GUESSES[rows.len()].starts_with(&game.picks()))
            .then_some(Self(rows.len()))
    }

    pub fn is_question(self) -> bool {
        self.0 + 1 == GUESSES.len()
    }

    pub fn shown_guess(self) -> Option<Pegs> {
        (!self.is_question()).then(|| Pegs::from_iter(GUESSES[self.0]))
    }

    /// The pick that the lesson is waiting for.
    pub fn wanted(self, place: usize) -> Color {
        GUESSES[self.0][place]
    }
}

pub fn words(step: Step) -> Phrase {
    phrase!("lesson-step", step = step.0)
}

/// Fills in the notes from all but the last of the guided rows, which is left to the player.
pub fn take_notes(game: &Game, notes: &mut Notes) {
    if let Some(reasoner) = Reasoner::new(&game.transcript().up_to(GUESSES.len() - 2)) {
        reasoner.provable().write_in(notes);
    }
}

/// Explains a fact in the lesson's final question. `None` if the notes have that fact already.
pub fn reason_for(fact: Fact, game: &Game) -> Option<Reasoning> {
    let mut notes = Notes::default();
    take_notes(game, &mut notes);
    let reasoner = Reasoner::new(game.transcript())?;
    let clue = reasoner.explain(fact, &notes).filter(|clue| !clue.steps.is_empty())?;
    Some(Reasoning::of(clue, game.transcript(), Look::Night.room_for_reasons()))
}
