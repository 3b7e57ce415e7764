//! Riddles: the rows are given, and the player reasons out the one secret that fits them.

mod art;
mod choices;
mod example;
mod game;
mod kind;
mod past;
mod screen;
mod screens;
pub mod start;

mod wording;

pub use game::{NAME, RiddleGame};
pub use kind::Riddles;
