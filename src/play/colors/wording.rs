//! The color game in a few words.

use crate::games::colors::{Rules, Transcript, Variant};
use crate::words::{Phrase, phrase};

pub fn variant_name(variant: Variant) -> Phrase {
    match variant {
        Variant::Classic(level) => phrase!("level", level = level.number()),
        Variant::Custom(Rules::MASTERMIND) => phrase!("mastermind"),
        Variant::Custom(_) => phrase!("custom"),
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
