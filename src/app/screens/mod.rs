//! The screens that belong to no game. One screen reaches another only by a route.

pub mod calendar;

pub mod dialog;
pub mod menu;
pub mod modes;
pub mod more;
pub mod my_games;
pub mod pictures;
pub mod prompt;
pub mod records;
pub mod result;
pub mod settings;

pub mod starting;
