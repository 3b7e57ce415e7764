//! The rules and scoring of the games, with no pixels, files or clocks.

mod bits;
pub mod budget;
mod challenge;
pub mod colors;
mod daily;
mod dealer;
pub mod riddle;
mod round;
mod run;
pub mod slide;
pub mod solves;
mod standing;

pub use challenge::{Challenge, ChallengeError};
pub use daily::{Daily, longest_streak, streak};
pub use dealer::{Dealer, Dice};
pub use round::{Refusal, Round, Verdict};
pub use run::{Origin, Run};
pub use standing::{Reason, Standing};
