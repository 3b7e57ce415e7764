//! The DOS program itself: the shell, and the screens that belong to no game.
//!
//! An [`App`] takes one [`Event`] at a time and answers with [`Request`]s. The app reads no clock,
//! touches no file and opens no window, so the same events always give the same frames and tunes.

mod dailies;
mod game_list;
mod lists;
mod screens;
mod sharing;
mod shell;

pub use game_list::GameList;
pub use sharing::Link;
pub use shell::{App, Launch, ScreenDescription};

pub use crate::framework::client::{
    Environment, Event, FileAnswer, FileQuery, Folder, Location, Pick, PlayerFile, Request,
    ShareOutcome, Ticket,
};
pub use crate::framework::pictures::{Art, Flaw};
pub use crate::framework::runtime::{Platform, Route, Typing};
