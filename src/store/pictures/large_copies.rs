//! The large copies of stored pictures, from which close crops are cut. A picture plays without its
//! large copy, so one that is missing or damaged is passed over.

use std::cmp::Reverse;

use super::PictureSource;
use super::png_check::check;
use crate::picture::{MOST_BYTES, StoredPicture};
use crate::store::{Error, Store, WriteMode};

const ENDING: &str = "-large.png";

pub(super) fn key(id: u64) -> String {
    format!("library/{id:016x}{ENDING}")
}

pub(super) fn id_in(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix("library/")?.strip_suffix(ENDING)?, 16).ok()
}

impl Store<'_> {
    pub fn large_copy(&self, id: u64) -> Option<Vec<u8>> {
        self.storage.read(&key(id), MOST_BYTES).ok().filter(|file| check(file).is_ok())
    }

    /// Stores a picture's large copy, unless a sound one is there already.
    pub(super) fn keep_large_copy(&self, picture: &StoredPicture, name: &str) -> Result<(), Error> {
        match &picture.large_copy {
            Some(file) if self.large_copy(picture.id).is_none() => self
                .storage
                .write(&key(picture.id), file, WriteMode::Synced)
                .map_err(Error::writing(name)),
            _ => Ok(()),
        }
    }

    /// The name and bytes of each large copy, for an export that may not have room for all. The
    /// closest crops come first, and then the newest pictures. Each file is read when it is reached.
    pub fn large_copies(&self) -> Result<impl Iterator<Item = (String, Vec<u8>)>, Error> {
        let pictures = self.index()?.pictures;
        let urgency = |id: u64| {
            let place =
                pictures.iter().position(|entry| entry.source == PictureSource::Kept(id))?;
            let framing = pictures[place].framing;
            Some((framing.is_close().then(|| framing.zoom()), place))
        };
        let mut ids = self.library_ids();
        ids.sort_by_cached_key(|&id| Reverse(urgency(id)));
        Ok(ids.into_iter().filter_map(|id| Some((key(id), self.large_copy(id)?))))
    }
}
