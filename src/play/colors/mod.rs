//! Selectcolors: the original's four levels, and every other mode in which a secret is guessed.

mod action;
mod advice;
mod art;
mod card;
mod choices;
mod choose_device;
mod controller;
mod corner;
mod daily;
mod game;
mod help;
mod hiding;
mod hints;
mod kind;
mod lesson;
mod lesson_offer;
mod listings;
mod mode;
mod options;
mod past;
mod play;
mod reverse;
mod review;
mod rules_screen;

mod screens;
pub mod start;
pub mod tables;
mod verdict;
mod victory;
mod view;
mod wording;

pub use game::ColorsGame;
pub use kind::Colors;
pub use mode::{ColorsMode, NAME};
