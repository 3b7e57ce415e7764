//! A guided first level: five rows that show how a count is put to use.

use crate::games::Round;
use crate::games::colors::Color::{Blue, Green, Red};
use crate::games::colors::{Color, Game, Pegs};
use crate::words::{Phrase, phrase};

const GUESSES: [[Color; 4]; 4] =
    [[Red; 4], [Blue; 4], [Blue, Blue, Red, Red], [Blue, Blue, Green, Green]];

/// What the guide says now, and the guess that it proposes.
pub fn step(game: &Game) -> (Phrase, Option<Pegs>) {
    let rows = game.rows();
    if game.is_solved() {
        (phrase!("lesson-done"), None)
    } else if rows.len() <= GUESSES.len()
        && rows.iter().zip(GUESSES).all(|(row, guess)| *row.guess == guess)
    {
        (
            phrase!("lesson-step", step = rows.len()),
            GUESSES.get(rows.len()).map(|&guess| Pegs::from_iter(guess)),
        )
    } else {
        (phrase!("lesson-alone"), None)
    }
}
