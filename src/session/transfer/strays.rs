//! Takes in play that lies in the data folder where the game would not look for it: in a sync
//! tool's conflicted copies, and in saves that an older version set aside because it could not read
//! them.

use super::merge::{self, Incoming};
use crate::session::data::PlayerData;
use crate::session::history::{self, Entry};
use crate::session::saves::SavedGame;
use crate::store::document::{self, SET_ASIDE};
use crate::store::{Error, text};

/// Where the files go, unchanged, once their contents have been taken in.
const ARCHIVE: &str = "merged";
/// A file is taken for a history if there is an entry within this many bytes of its start.
const SAMPLED_BYTES: u64 = 1_000_000;

pub fn has_strays(data: &PlayerData) -> bool {
    !histories(data).is_empty()
        || !data.conflicted_picture_lists().is_empty()
        || !readable_saves(data).is_empty()
}

/// Merges the stray files, and then moves them aside. If this is cut short, repeating it loses
/// nothing.
pub fn gather_strays(data: &PlayerData) -> Result<(), Error> {
    let mut keys = data.conflicted_picture_lists();
    keys.iter().try_for_each(|key| data.unite_picture_list(key))?;
    let mut incoming = Incoming::default();
    for key in histories(data) {
        incoming.history += &(data.read_log(&key)?.0 + "\n");
        keys.push(key);
    }
    for (key, saved) in readable_saves(data) {
        incoming.saves.push(saved);
        keys.push(key);
    }
    merge::merge(data, incoming)?;
    keys.iter().filter(|key| data.has(key)).try_for_each(|key| data.archive(key, ARCHIVE))
}

/// The conflicted copies of the history. A file with no entries, such as `history notes.txt`, is
/// left alone.
fn histories(data: &PlayerData) -> Vec<String> {
    let has_entry = |key: &String| {
        let start = data.storage.read_range(key, 0..SAMPLED_BYTES).unwrap_or_default();
        text::decode(&start).lines().any(|line| Entry::date_and_time_in(line).is_some())
    };
    data.conflicted_copies(history::KEY).into_iter().filter(has_entry).collect()
}

fn readable_saves(data: &PlayerData) -> Vec<(String, SavedGame)> {
    let with_save = |key: String| {
        let saved =
            SavedGame::parse(&data.storage.read(&key, document::MOST_BYTES).ok()?, data.games)
                .ok()?;
        (saved.name.is_some() || saved.game.is_unfinished()).then_some((key, saved))
    };
    data.keys_in(SET_ASIDE).into_iter().filter_map(with_save).collect()
}
