//! A file or a folder for each screen. They reach one another only by routes.

pub mod colors;
pub mod daily;
pub mod dialog;
pub mod menu;
pub mod pictures;
pub mod prompt;
pub mod records;
pub mod saves;
pub mod settings;
pub mod slide;
pub mod starting;
