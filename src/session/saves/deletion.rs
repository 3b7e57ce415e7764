//! Deletes a save in such a way that the player can have it back.

use super::file::SavedGame;
use super::{catalog, unfinished};
use crate::picture::StoredPicture;
use crate::store::{Error, Store, WriteMode};

/// A save that the player has deleted, with all that is needed to bring it back.
#[derive(Clone)]
pub struct Deleted {
    pub saved: SavedGame,
    /// The library keeps no picture that nothing uses, so the game's own may be gone from there.
    pub picture: Option<StoredPicture>,
}

/// Deletes a save that was read from the store. `run` tells this run of the program from any other.
pub fn delete(store: &Store, saved: &SavedGame, run: u64) -> Result<Deleted, Error> {
    let source = saved.game.picture().map(|picture| &picture.source);
    let picture = source.and_then(|source| store.stored_picture(source));
    match (&saved.name, saved.key()) {
        (Some(_), Some(key)) => store.remove(key)?,
        _ => unfinished::remove(store, &saved.game, run)?,
    }
    if let Some(source) = source {
        store.discard_picture_if_unused(source);
    }
    Ok(Deleted { saved: saved.clone(), picture })
}

impl Deleted {
    /// Stores the save again. It does nothing if that has been done already.
    pub fn restore(&self, store: &Store) -> Result<(), Error> {
        if let (Some(picture), Some(entry)) = (&self.picture, self.saved.game.picture()) {
            store.ensure_stored(picture, &entry.name)?;
        }
        let file = self.saved.to_bytes();
        let key = catalog::key_for(store, &self.saved, &file);
        store.write(&key, &file, WriteMode::Synced)
    }
}
