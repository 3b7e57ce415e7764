//! The saves in My games. Reading a save plays it through, so only those in view are read.

use std::ops::Range;

use crate::framework::client::Task;
use crate::framework::runtime::Context;
use crate::session::saves::{self, SavedGame, Shown, catalog};

/// This many saves are read together with the list, so that it never opens with blank rows.
const FIRST_READ: usize = 16;

#[derive(Default)]
pub struct SavedGames {
    /// The rows are `None` until the store has listed them.
    rows: Option<Vec<Row>>,
    listing: Task<(Shown, Vec<Read>)>,
    reading: Task<Vec<Read>>,
    /// How many saves are not listed, because they need a newer version of the game.
    pub too_new: usize,
}

struct Row {
    key: String,
    saved: Option<SavedGame>,
}

/// A key, and its save if that could be read.
type Read = (String, Option<SavedGame>);

impl SavedGames {
    /// Asks the store for the list. The old rows stay until it answers.
    pub fn refresh(&mut self, context: &mut Context) {
        self.listing = context.read_data(|data| {
            let shown = saves::to_show(data);
            let first = shown.keys.iter().take(FIRST_READ);
            let first = first.map(|key| (key.clone(), catalog::load(data, key))).collect();
            (shown, first)
        });
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_waiting()
    }

    /// `None` until the store has listed the saves.
    pub fn count(&self) -> Option<usize> {
        self.rows.as_ref().map(Vec::len)
    }

    /// The save in a row, once it has been read.
    pub fn get(&self, row: usize) -> Option<&SavedGame> {
        self.rows.as_ref()?.get(row)?.saved.as_ref()
    }

    /// Takes a save that has been read off the list.
    pub fn remove(&mut self, row: usize) -> Option<SavedGame> {
        self.get(row)?;
        self.rows.as_mut()?.remove(row).saved
    }

    /// Takes in what the store has answered. A save that turns out to be damaged leaves the list.
    pub fn update(&mut self) {
        let mut read = self.reading.take().unwrap_or_default();
        if let Some((Shown { keys, too_new }, first)) = self.listing.take() {
            self.rows = Some(keys.into_iter().map(|key| Row { key, saved: None }).collect());
            self.too_new = too_new;
            read = first;
        }
        let Some(rows) = &mut self.rows else { return };
        for (key, saved) in read {
            match (rows.iter().position(|row| row.key == key), saved) {
                (Some(place), None) => drop(rows.remove(place)),
                (Some(place), saved) => rows[place].saved = saved,
                (None, _) => {}
            }
        }
    }

    /// Reads the saves of these rows, and of the `selected` row, unless that is done or under way.
    pub fn read(&mut self, in_view: Range<usize>, selected: usize, context: &mut Context) {
        let Some(rows) = self.rows.as_ref().filter(|_| !self.reading.is_waiting()) else { return };
        let wanted = (!in_view.contains(&selected)).then_some(selected).into_iter().chain(in_view);
        let unread = wanted.filter_map(|row| rows.get(row)).filter(|row| row.saved.is_none());
        let keys: Vec<String> = unread.map(|row| row.key.clone()).collect();
        if !keys.is_empty() {
            self.reading = context.read_data(|data| {
                keys.into_iter().map(|key| (key.clone(), catalog::load(data, &key))).collect()
            });
        }
    }
}
