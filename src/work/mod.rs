//! Work that is too slow for the event loop.
//!
//! A [`Job`] and its [`Answer`] are plain data, so a host may carry them to a thread, or to a
//! Web Worker that shares no memory with it.

mod job;
mod picture_job;
mod pictures;
mod puzzle_file;

mod worker;

pub use job::{Answer, Decoding, Job, TypedJob};
pub use picture_job::{PictureAnswer, PictureJob};
pub use pictures::{Artwork, Fit, PREVIEW_SIDE, Thumbnail};
pub use puzzle_file::{Caption, Lettering, Opened, PuzzleFile};

pub use worker::Worker;
