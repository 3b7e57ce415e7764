//! A file for each unfinished game, and for each copy that the player has named.

pub mod catalog;
mod deletion;
mod file;
mod latest;
mod listing;
pub mod named;
mod run;
pub mod unfinished;

pub use deletion::{Deleted, delete};
pub use file::SavedGame;
pub use latest::Latest;
pub use listing::{Shown, all, to_show};
pub use run::RunFields;
