//! The modes in which the player knows the secret and the computer does not.

mod controller;
pub mod game;
mod screen;
mod view;

pub use screen::ReverseScreen;
