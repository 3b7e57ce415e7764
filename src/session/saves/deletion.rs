//! Deletes a save in such a way that the player can have it back.

use super::file::SavedGame;
use super::{catalog, unfinished};
use crate::picture::StoredPicture;
use crate::store::{Error, Store, WriteMode, document};

/// A save that the player has deleted, with all that is needed to bring it back.
#[derive(Clone)]
pub struct Deleted {
    pub saved: SavedGame,
    /// The exact bytes of the save's file, so that a game which is still open recognizes the
    /// restored file.
    pub file: Vec<u8>,
    /// A copy of the save's picture, which the library discards once nothing uses it.
    pub picture: Option<StoredPicture>,
}

/// Deletes a save that was read from the store. `run` tells this run of the program from any other.
pub fn delete(store: &Store, saved: &SavedGame, run: u64) -> Result<Deleted, Error> {
    let source = saved.picture().map(|picture| picture.source);
    let picture = source.as_ref().and_then(|source| store.stored_picture(source));
    let mut file = None;
    if let Some(key) = unfinished::own_key(store, &saved.game, run)? {
        file = store.read(&key, document::MOST_BYTES)?;
        store.remove(&key)?;
    }
    if let Some(source) = &source {
        store.discard_picture_if_unused(source);
    }
    Ok(Deleted { saved: saved.clone(), file: file.unwrap_or_else(|| saved.to_bytes()), picture })
}

impl Deleted {
    /// Stores the save again. Doing that twice does no harm.
    pub fn restore(&self, store: &Store) -> Result<(), Error> {
        store.ensure_stored_for(self.saved.picture().as_ref(), self.picture.as_ref())?;
        let key = match self.saved.key() {
            Some(key) if catalog::can_hold(store, key, &self.file) => key.to_owned(),
            _ => catalog::key_for(store, &self.saved, &self.file),
        };
        store.write(&key, &self.file, WriteMode::Synced)
    }
}
