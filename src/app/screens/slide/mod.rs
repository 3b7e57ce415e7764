//! The screens of Picture Slide.

mod action;
mod board;
mod coaching;
mod commands;
mod controller;
mod deck;
mod help;
mod motion;
mod page;
mod panels;
mod play;
mod replay;
mod results;
mod saving;
mod speed;
mod speed_controller;
mod speed_times;
mod speed_view;
mod stage_table;
mod teaching;
mod tunes;
mod view;

pub use help::{help, speed_help};
pub use play::Play;
pub use replay::Replay;
pub use speed::Speed;
