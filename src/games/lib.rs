//! The rules and scoring of the games, with no pixels, files or clocks.

mod bits;
pub mod budget;
mod challenge;
pub mod colors;
mod daily;
mod dealer;
mod record_blockers;
pub mod riddle;
mod round;
mod run;
pub mod slide;
pub mod solves;

pub use challenge::{Challenge, ChallengeError};
pub use daily::{Daily, longest_streak, streak};
pub use dealer::{Dealer, Dice};
pub use record_blockers::{Reason, RecordBlockers};
pub use round::{Refusal, Round, Verdict};
pub use run::{Origin, Run};
