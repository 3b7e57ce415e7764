//! The one way in to a game. The menu, flags, links, codes, pastes and files all make a [`Start`],
//! and [`Start::resolve`] says what comes of it.

mod options;
mod resolve;
mod setup;

pub use options::{Given, Options, OptionsError, Via};
pub use resolve::{Circumstances, Outcome, Start, Stored};
pub use setup::{Dealt, Setup};
