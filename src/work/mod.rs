//! Work that is too slow for the event loop.
//!
//! A [`Job`] and its [`Answer`] are plain data, so a host may carry them to a thread, or to a
//! Web Worker that shares no memory with it.

mod job;
mod pictures;
mod puzzle_file;
mod tables;
mod worker;

pub use job::{Answer, Count, Job, TypedJob};
pub use pictures::{Artwork, Fit, PREVIEW_SIDE, Thumbnail};
pub use puzzle_file::{Caption, Lettering, Opened, PuzzleFile};
pub use tables::{NoCache, TableCache};
pub use worker::Worker;
