//! Riddles: the rows are given, and the player reasons out the one secret that fits them.

mod art;
mod book;
mod choices;
mod game;
mod help;
mod kind;
mod lesson;
mod past;
mod progress;
mod review;
mod screen;
mod screens;
pub mod start;
mod wording;

pub use game::{NAME, RiddleGame};
pub use kind::Riddles;
