//! Picture Slide: a picture is cut into tiles, which are slid back into place.

mod action;
pub(super) mod board;
mod card;
pub mod choices;
mod coaching;
mod commands;
mod controller;
pub(super) mod deck;
mod game;
mod help;
mod kind;
mod listings;
mod mode;
pub(super) mod motion;
pub(super) mod options;
pub(super) mod page;
mod panels;
pub(super) mod past;
mod play;
pub(super) mod replay;
mod results;
mod saving;
mod screens;
mod sending;
pub(super) mod size_screen;
mod stage_table;
pub mod start;
mod teaching;
pub(super) mod tunes;
mod view;
pub(super) mod wording;

pub(super) use card::card;
pub use game::{SlideGame, table_of};
pub(super) use game::{code_of, moves_of};
pub use kind::Slide;
pub use mode::{NAME, SlideMode};
