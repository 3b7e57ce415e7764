//! Selectcolors: find a hidden row of colors from counts of exact matches.

pub mod coach;
mod color;
mod duel;
mod game;
pub mod logic;
mod notes;
mod partial_row;
mod pegs;
mod reverse;
mod rules;
mod transcript;

pub use color::Color;
pub use duel::Duel;
pub use game::{Game, MoveError, Turn};
pub use notes::{Mark, Notes, RowStanding, Standing};
pub use partial_row::PartialRow;
pub use pegs::{Feedback, Pegs, PegsError};
pub use reverse::ReverseGame;
pub use rules::{Level, RuleOptions, Rules, Variant};
pub use transcript::{Row, Transcript};
