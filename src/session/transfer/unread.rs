//! Files that this version cannot read: damaged ones, and saves from a newer version. An export
//! carries them unchanged, because another version, or a person, may be able to read them.

use twox_hash::XxHash3_64;

use crate::session::saves::catalog::{self, NAMED, UNFINISHED};
use crate::store::document::{self, SET_ASIDE};
use crate::store::{Error, Store, WriteMode};

/// The folder of an export that holds the unread files.
const FOLDER: &str = "unread";

/// The entries for an export: a name and the bytes of each file.
pub fn entries(store: &Store) -> Vec<(String, Vec<u8>)> {
    let keys = catalog::too_new(store).into_iter().chain(store.keys_in(SET_ASIDE));
    let entry = |(number, key): (u32, String)| {
        let file = store.storage.read(&key, document::MOST_BYTES).ok()?;
        let (folder, _) = key.split_once('/')?;
        Some((format!("{FOLDER}/{folder}/{number:05}.txt"), file))
    };
    (1..).zip(keys).filter_map(entry).collect()
}

/// One such file, on its way in from an export.
pub struct UnreadFile {
    /// The folder that it was in on the other device.
    pub folder: &'static str,
    pub bytes: Vec<u8>,
}

impl UnreadFile {
    /// The unread file in an entry of an export. `None` if the entry holds something else.
    pub fn in_entry(name: &str, bytes: &[u8]) -> Option<Self> {
        let (folder, _) = name.strip_prefix(FOLDER)?.strip_prefix('/')?.split_once('/')?;
        let folder = [UNFINISHED, NAMED, SET_ASIDE].into_iter().find(|&known| known == folder)?;
        Some(Self { folder, bytes: bytes.to_vec() })
    }

    /// Stores the file in the same folder on this device, unless that folder has the same file
    /// already.
    pub fn keep(&self, store: &Store) -> Result<(), Error> {
        let is_same = |key: &String| {
            store.storage.stamp(key).is_some_and(|stamp| stamp.size == self.bytes.len() as u64)
                && store
                    .storage
                    .read(key, document::MOST_BYTES)
                    .is_ok_and(|file| file == self.bytes)
        };
        if store.keys_in(self.folder).iter().any(is_same) {
            return Ok(());
        }
        let key = format!("{}/{:016x}.toml", self.folder, XxHash3_64::oneshot(&self.bytes));
        store.write(&key, &self.bytes, WriteMode::Synced)
    }
}
