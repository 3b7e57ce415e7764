//! The board of colored pegs, with its palette, its notes and its coach. Every game that is played
//! with pegs is put together from these parts.

pub mod board;
pub mod clues;
pub mod deck;
pub mod editor;
pub mod emblem;
pub mod facts;
pub mod notes;
pub mod page;
pub mod palette;
pub mod panel;
pub mod reasoning;
pub mod save_fields;
pub mod tunes;
