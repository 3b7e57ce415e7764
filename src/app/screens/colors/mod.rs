//! The screens of Selectcolors.

mod action;
mod advice;
mod board;
mod choose_device;
mod clues;
mod controller;
mod corner;
mod deck;
mod editor;
mod help;
mod hiding;
mod hints;
mod lesson;
mod notes;
mod page;
mod palette;
mod play;
mod reverse;
mod reverse_controller;
mod reverse_view;
mod review;
mod riddle;
mod score;
mod tunes;
mod victory;
mod view;

pub use choose_device::ChooseDevice;
pub use help::help;
pub use hiding::Hiding;
pub use play::Play;
pub use reverse::ReverseScreen;
pub use review::Review;
pub use riddle::{RiddleScreen, help as riddle_help};
