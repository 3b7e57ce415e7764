//! The color game in a few words.

use crate::games::colors::{Rules, Stage, Transcript};
use crate::words::{Phrase, phrase};

pub fn stage_name(stage: Stage) -> Phrase {
    match stage {
        Stage::Classic(level) => phrase!("level", level = level.number()),
        Stage::Custom(Rules::MASTERMIND) => phrase!("mastermind"),
        Stage::Custom(_) => phrase!("custom"),
    }
}

/// Says whether the secret was found, and in how many guesses.
pub fn verdict(transcript: &Transcript) -> Phrase {
    let guesses = transcript.rows.len();
    if transcript.is_solved() {
        phrase!("found-in", guesses)
    } else {
        phrase!("not-found-in", guesses)
    }
}
