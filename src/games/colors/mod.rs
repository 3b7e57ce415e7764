//! Selectcolors: find a hidden row of colors from counts of exact matches.

pub mod coach;
mod code;
mod color;
mod game;
mod notes;
mod rules;

pub use code::{Code, CodeError, Feedback};
pub use color::Color;
pub use game::{Fault, Game, Row, Turn};
pub use notes::{Mark, Notes};
pub use rules::{Level, Recipe, Rules, Stage};
