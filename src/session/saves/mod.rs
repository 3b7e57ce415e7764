//! A file for each unfinished game, and for each copy that the player has named.

mod colors;
mod file;
mod identify;
mod index;
pub mod named;
mod reverse;
mod riddle;
mod rules;
mod run;
mod slide;
pub mod unfinished;

pub use file::SavedGame;
pub use index::{Index, MOST_GAMES, Slot};
pub use rules::RulesFields;
pub use unfinished::Latest;

use crate::store::Store;

/// The named copies and then the unfinished games, each with the latest first.
pub fn all(store: &Store) -> Vec<SavedGame> {
    named::all(store).into_iter().map(|(_, saved)| saved).chain(unfinished::all(store)).collect()
}
