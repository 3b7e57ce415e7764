//! Files as keys and bytes, and the formats that hold no rule of any game. `docs/files.md`
//! describes them.
//!
//! The app sends [`StoreRequest`]s. A host gives them to a [`WriteQueue`], off its event loop, which
//! carries them out on a [`Storage`].

pub mod archive;
pub mod archive_text;
pub mod document;
mod error;
mod log;
mod memory;
pub mod names;
mod pictures;
mod queue;
mod request;
mod settings;
mod storage;
pub mod text;
mod thumbnails;

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::HashMap;

pub use error::{BadLine, Cause, Error};
pub use log::{LogPosition, MOST_LOG_BYTES};
pub use memory::Memory;
pub use pictures::{
    AddedPictures, Library, Original, PictureEntry, PictureFields, PictureSource, RemovedPicture,
};
pub use queue::{Report, WriteQueue};
pub use request::{Receipt, StoreReply, StoreRequest, Subject, Write};
pub use settings::{SETTINGS_KEY, Settings, WindowSettings};
pub use storage::{Stamp, Storage, WriteMode};

/// Access to the player's files while one request is carried out.
pub struct Store<'a> {
    pub storage: &'a dyn Storage,
    state: &'a StoreState,
}

/// The state that the store keeps from one request to the next.
#[derive(Default)]
struct StoreState {
    /// Problems that were found in the files, and that the player has not yet been told of.
    warnings: RefCell<Vec<Error>>,
    /// What has been worked out from the files: at most one value of each type.
    cached: RefCell<HashMap<TypeId, Box<dyn Any + Send>>>,
}

impl Store<'_> {
    /// Takes the problems that [`Self::warn`] has noted.
    pub fn take_warnings(&self) -> Vec<Error> {
        self.state.warnings.take()
    }

    /// Notes a problem to tell the player of, without failing the request.
    pub fn warn(&self, error: Error) {
        self.state.warnings.borrow_mut().push(error);
    }

    /// Unwraps a result for a caller that can do without it. An error is reported to the player,
    /// and gives the default value.
    pub fn or_report<T: Default>(&self, outcome: Result<T, Error>) -> T {
        outcome.map_err(|error| self.warn(error)).unwrap_or_default()
    }

    /// Takes the `T` that [`Self::keep_cached`] was last given. The files may have changed since.
    pub fn take_cached<T: Any>(&self) -> Option<Box<T>> {
        self.state.cached.borrow_mut().remove(&TypeId::of::<T>())?.downcast().ok()
    }

    pub fn keep_cached<T: Any + Send>(&self, value: Box<T>) {
        self.state.cached.borrow_mut().insert(TypeId::of::<T>(), value);
    }

    pub fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> Result<(), Error> {
        self.storage.write(key, bytes, mode).map_err(Error::writing(key))
    }

    /// Reads a file. `None` if there is no such file.
    pub fn read(&self, key: &str, most_bytes: u64) -> Result<Option<Vec<u8>>, Error> {
        match self.storage.read(key, most_bytes) {
            Err(cause) if cause.is_absence() => Ok(None),
            read => read.map(Some).map_err(Error::reading(key)),
        }
    }

    /// Deletes a file. Earlier writes are synced first, because one of them may be its replacement.
    pub fn remove(&self, key: &str) -> Result<(), Error> {
        if !self.has(key) {
            return Ok(());
        }
        self.storage.sync().and_then(|()| self.storage.remove(key)).map_err(Error::writing(key))
    }

    /// Moves a file into `folder` after its contents have been copied elsewhere. Earlier writes are
    /// synced first, so that the copy is safe.
    pub fn archive(&self, key: &str, folder: &str) -> Result<(), Error> {
        let place = self.free_key(|number| match number {
            1 => format!("{folder}/{key}"),
            _ => format!("{folder}/{key}.{number}"),
        });
        self.storage
            .sync()
            .and_then(|()| self.storage.rename(key, &place))
            .map_err(Error::writing(key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.storage.stamp(key).is_some()
    }

    /// The keys in a folder, in [`names::natural_order`]. Hidden files are left out.
    pub fn keys_in(&self, folder: &str) -> Vec<String> {
        let mut names = self.storage.list(folder);
        names.retain(|name| !name.starts_with('.'));
        names.sort_by_cached_key(|name| names::natural_order(name));
        names.into_iter().map(|name| format!("{folder}/{name}")).collect()
    }

    /// The copies that a sync tool has made beside a file that changed on two devices. The tools
    /// all add to the file's name, as in `history (conflicted copy).txt` or `history-LAPTOP.txt`.
    pub fn conflicted_copies(&self, key: &str) -> Vec<String> {
        let (folder, name) = key.rsplit_once('/').unwrap_or(("", key));
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let is_copy =
            |other: &String| other != name && other.starts_with(stem) && other.ends_with(ending);
        let path = &key[..key.len() - name.len()];
        let names = self.storage.list(folder).into_iter().filter(is_copy);
        names.map(|name| format!("{path}{name}")).collect()
    }

    /// The first of `key_for(1)`, `key_for(2)` and so on that no file has.
    pub fn free_key(&self, key_for: impl Fn(u32) -> String) -> String {
        (1..).map(key_for).find(|key| !self.has(key)).expect("the series is endless")
    }

    /// Writes a new numbered file for the player, such as a screenshot, and returns its key.
    pub fn write_numbered_file(
        &self,
        stem: &str,
        ending: &str,
        bytes: &[u8],
    ) -> Result<String, Error> {
        let key = self.free_key(|number| format!("{stem}-{number:03}.{ending}"));
        self.write(&key, bytes, WriteMode::Synced).map(|()| key)
    }
}
