//! Brings a data folder of format 1 up to date.
//!
//! Its files are merged in as an import would be, and only then moved aside, unchanged. Merging
//! them twice adds nothing, so a kill at any moment loses nothing and counts nothing twice.

use super::format_1::{self, OldData};
use super::merge;
use crate::store::{Error, MOST_LOG_BYTES, Store};

const ARCHIVE: &str = "format-1";

pub fn is_migration_due(store: &Store) -> bool {
    !old_keys(store).is_empty()
}

pub fn migrate(store: &Store) -> Result<(), Error> {
    let mut old = OldData::default();
    for key in old_keys(store) {
        if key.ends_with(".toml") {
            store.load(&key, |bytes| old.take(&key, bytes))?;
        } else if let Some(bytes) = store.read(&key, MOST_LOG_BYTES)? {
            old.take(&key, &bytes).map_err(Error::reading(&key))?;
        }
    }
    merge::merge(store, old.convert())?;
    old_keys(store).iter().try_for_each(|key| store.archive(key, ARCHIVE))
}

/// In the order in which they are moved. Each is read in the light of those after it, so whatever
/// a kill leaves behind reads as it did the first time.
fn old_keys(store: &Store) -> Vec<String> {
    let mut saves = store.keys_in("saves");
    saves.retain(|key| key.ends_with(".toml"));
    // The named ones are judged by how far the others had come.
    saves.sort_by_key(|key| !format_1::is_named(key));
    let before = [format_1::RECORDS, format_1::SPEED, format_1::FINISHED, format_1::DAILIES];
    let present = |keys: &[&str]| -> Vec<String> {
        keys.iter().filter(|key| store.has(key)).map(|&key| key.to_owned()).collect()
    };
    [present(&before), saves, present(&[format_1::DEALS])].concat()
}
