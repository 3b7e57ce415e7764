//! The DOS program itself: its screens, and the way between them.
//!
//! An [`App`] takes one [`Event`] at a time and answers with [`Request`]s. It reads no clock,
//! touches no file and opens no window, so the same events always give the same frames and tunes.

mod client;
mod drawing;
mod pictures;
mod runtime;
mod screens;
mod sharing;
mod shell;
mod sounds;
mod wording;

pub use client::{
    Environment, Event, FileAnswer, FileQuery, Folder, Location, Pick, PlayerFile, Request,
    ShareOutcome, Ticket,
};
pub use pictures::{Art, Flaw};
pub use runtime::{Platform, Route, Typing};
pub use sharing::Link;
pub use shell::{App, Launch, Outline};
pub use wording::{Passage, passages};
