//! A file for each unfinished game, and for each copy that the player has named.

pub mod catalog;
mod colors;
mod deletion;
mod file;
mod identify;
mod latest;
pub mod named;
mod reverse;
mod riddle;
mod rules;
mod run;
mod slide;
pub mod unfinished;

use std::cmp::Reverse;

pub use deletion::{Deleted, delete};
pub use file::SavedGame;
use jiff::civil::Date;
pub use latest::Latest;
pub use rules::RulesFields;

use crate::session::chronology::Moment;
use crate::store::Store;

/// The named copies and then the unfinished games.
pub fn all(store: &Store) -> Vec<SavedGame> {
    [catalog::NAMED, catalog::UNFINISHED]
        .into_iter()
        .flat_map(|folder| catalog::load_all(store, folder))
        .collect()
}

/// The same saves as [`all`] gives, with the latest of each sort first.
pub fn all_in_order(store: &Store, today: Date) -> Vec<SavedGame> {
    let mut saves = all(store);
    saves.sort_by_cached_key(|saved| {
        (saved.name.is_none(), Reverse(Moment::new(saved.date, saved.time, today)))
    });
    saves
}
