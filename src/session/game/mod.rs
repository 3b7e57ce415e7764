//! The games that can be in progress, and what they have in common.

mod any;
mod colors;
mod identity;
mod result;
mod reverse;
mod riddle;
mod session;
mod slide;

pub use any::AnyGame;
pub use colors::{ColorsGame, Device};
pub use identity::{Identity, Provenance, Revision};
pub use result::{Deal, RoundResult, RunResult};
pub use reverse::ReverseSession;
pub use riddle::RiddleGame;
pub use session::Session;
pub use slide::{Sender, SlideGame};
