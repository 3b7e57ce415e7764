//! Finds saves without playing them all through. The files themselves are the only record, so it
//! does not matter what a file is called, or who put it there.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use twox_hash::XxHash3_64;

use super::file::{Heading, SavedGame};
use crate::session::chronology::Moment;
use crate::session::data::PlayerData;
use crate::session::game::Source;
use crate::store::{Cause, Store, document};

/// The folder of the games that save themselves.
pub const UNFINISHED: &str = "games";
/// The folder of the copies that the player has named.
pub const NAMED: &str = "named";

/// For each folder, the headings that have been parsed already, by the hashes of their files.
#[derive(Default)]
struct KnownHeadings(HashMap<&'static str, HashMap<u64, Arc<Heading>>>);

/// The saves in one folder.
pub struct Catalog {
    /// The key and the heading of each save, the one played last first.
    pub saves: Vec<(String, Arc<Heading>)>,
    /// How many more saves only a newer version of the game can read.
    pub too_new: usize,
}

pub fn keys(store: &Store, folder: &str) -> impl Iterator<Item = String> + use<> {
    store.keys_in(folder).into_iter().filter(|key| key.ends_with(".toml"))
}

/// The key and the heading of each unfinished game, the one played last first.
pub fn unfinished(data: &PlayerData) -> Vec<(String, Arc<Heading>)> {
    of_folder(data, UNFINISHED).saves
}

pub fn of_folder(data: &PlayerData, folder: &'static str) -> Catalog {
    let mut cache = data.take_cached::<KnownHeadings>().unwrap_or_default();
    let known = cache.0.remove(folder).unwrap_or_default();
    let (mut still_known, mut too_new) = (HashMap::with_capacity(known.len()), 0);
    let mut heading_in = |file: &[u8]| {
        let hash = XxHash3_64::oneshot(file);
        let heading = match known.get(&hash) {
            Some(heading) => Arc::clone(heading),
            None => Arc::new(
                document::from_bytes(file)
                    .inspect_err(|cause| too_new += usize::from(matches!(cause, Cause::Newer)))?,
            ),
        };
        still_known.insert(hash, Arc::clone(&heading));
        Ok(heading)
    };
    let mut games: Vec<_> = keys(data, folder)
        .filter_map(|key| Some((key.clone(), read(data, &key, &mut heading_in)?)))
        .collect();
    cache.0.insert(folder, still_known);
    data.keep_cached(cache);
    games.sort_by_cached_key(|(_, heading)| {
        Reverse(
            Moment::new(heading.date, heading.time, data.today).after(heading.follows, data.today),
        )
    });
    Catalog { saves: games, too_new }
}

/// The save in a file, which then remembers that file as its own.
pub fn load(data: &PlayerData, key: &str) -> Option<SavedGame> {
    let (mut saved, hash) = read(data, key, |file| {
        Ok((SavedGame::parse(file, data.games)?, XxHash3_64::oneshot(file)))
    })?;
    saved.game.source = Source::File { key: key.into(), hash };
    let is_named = key.starts_with(NAMED);
    saved.name = is_named.then(|| saved.name.unwrap_or_default());
    Some(saved)
}

/// The keys of the saves that only a newer version of the game can read.
pub fn too_new(store: &Store) -> Vec<String> {
    let is_too_new = |key: &String| {
        let file = store.storage.read(key, document::MOST_BYTES);
        file.is_ok_and(|file| document::is_too_new(&file))
    };
    [UNFINISHED, NAMED]
        .into_iter()
        .flat_map(|folder| keys(store, folder))
        .filter(is_too_new)
        .collect()
}

/// The key at which to add a save whose bytes are `file`. The key is the save's id, with a number
/// added if another copy has that key. Asking again after the write gives the same key.
pub fn key_for(store: &Store, saved: &SavedGame, file: &[u8]) -> String {
    let folder = if saved.name.is_some() { NAMED } else { UNFINISHED };
    let id = saved.family();
    let numbered = (2..).map(|number| format!("{folder}/{id}-{number}.toml"));
    let mut keys = [format!("{folder}/{id}.toml")].into_iter().chain(numbered);
    keys.find(|key| can_hold(store, key, file)).expect("the numbers are endless")
}

/// Whether `file` can be written at `key` without replacing anything different.
pub fn can_hold(store: &Store, key: &str, file: &[u8]) -> bool {
    !store.has(key)
        || store.storage.read(key, document::MOST_BYTES).is_ok_and(|there| there == file)
}

/// Reads a save. A damaged save is set aside, but a save from a newer version is left in place for
/// that version.
fn read<T>(store: &Store, key: &str, parse: impl FnOnce(&[u8]) -> Result<T, Cause>) -> Option<T> {
    let unless_too_new = |file: &[u8]| match parse(file) {
        Err(Cause::Newer) => Ok(None),
        parsed => parsed.map(Some),
    };
    store.load_or_report(key, unless_too_new).flatten()
}
