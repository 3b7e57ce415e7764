//! The board of colored pegs, with its palette, its notes and its coach. Every game that is played
//! with pegs is put together from these parts.

pub mod board;
pub mod clues;
mod deck;
pub mod editor;
pub mod facts;
pub mod geometry;
pub mod highlight;
mod lines;
pub mod marking;
mod night;
pub mod notebook;
pub mod notes;
pub mod original;
mod original_palette;
pub mod page;
pub mod palette;
pub mod parts;
pub mod reasons;
pub mod save_fields;
pub mod speech;
mod summary;
pub mod tunes;
mod undo;
pub mod worksheet;
