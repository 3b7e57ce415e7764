//! The board of colored pegs, with its palette, its notes and its coach. Every game that is played
//! with pegs is put together from these parts.

pub mod board;
pub mod clues;
mod deck;
pub mod editor;
pub mod emblem;
pub mod facts;
pub mod notebook;
pub mod notes;
mod original;
pub mod page;
pub mod palette;
pub mod panel;
pub mod parts;
pub mod reasoning;
pub mod save_fields;
mod summary;
pub mod tunes;
