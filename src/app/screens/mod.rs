//! A file or a folder for each screen. They reach one another only by routes.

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
