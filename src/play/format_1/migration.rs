//! Brings a data folder of format 1 up to date.
//!
//! Its files are merged in as an import would be, and only then moved aside, unchanged. Merging
//! them twice adds nothing, so a kill at any moment loses nothing and counts nothing twice.

use crate::play::format_1;
use crate::session::PlayerData;
use crate::session::transfer::{self, Incoming};
use crate::store::{Error, MOST_LOG_BYTES, Store};

const ARCHIVE: &str = "format-1";

pub fn is_migration_due(store: &Store) -> bool {
    !old_keys(store).is_empty()
}

pub fn migrate(data: &PlayerData) -> Result<(), Error> {
    let mut old = (data.games.older_format.reader)();
    for key in old_keys(data) {
        if key.ends_with(".toml") {
            data.load(&key, |bytes| old.take(&key, bytes, data.games))?;
        } else if let Some(bytes) = data.read(&key, MOST_LOG_BYTES)? {
            old.take(&key, &bytes, data.games).map_err(Error::reading(&key))?;
        }
    }
    let mut incoming = Incoming::default();
    incoming.add_older(old, data.games).map_err(Error::reading("saves"))?;
    transfer::merge(data, incoming)?;
    old_keys(data).iter().try_for_each(|key| data.archive(key, ARCHIVE))
}

/// The old files, in the order in which they are moved. Reading a file needs only the files that
/// come after it, so whatever a kill leaves behind reads as it did the first time.
fn old_keys(store: &Store) -> Vec<String> {
    let mut saves = store.keys_in("saves");
    saves.retain(|key| key.ends_with(".toml"));

    let before = [format_1::RECORDS, format_1::SPEED, format_1::FINISHED, format_1::DAILIES];
    let present = |keys: &[&str]| -> Vec<String> {
        keys.iter().filter(|key| store.has(key)).map(|&key| key.to_owned()).collect()
    };
    [present(&before), saves, present(&[format_1::DEALS])].concat()
}
