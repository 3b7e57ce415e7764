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

/// The player's data, for the length of one piece of work.
pub struct Store<'a> {
    pub storage: &'a dyn Storage,
    scratch: &'a Scratch,
}

/// What lasts from one piece of work to the next.
#[derive(Default)]
struct Scratch {
    /// What has come to light, for the player to be told of.
    discoveries: RefCell<Vec<Error>>,
    /// What has been worked out from the files: at most one value of each type.
    cached: RefCell<HashMap<TypeId, Box<dyn Any + Send>>>,
}

impl Store<'_> {
    pub fn take_discoveries(&self) -> Vec<Error> {
        self.scratch.discoveries.take()
    }

    pub fn discover(&self, error: Error) {
        self.scratch.discoveries.borrow_mut().push(error);
    }

    /// For a reader that can do without: an error is reported, and counts as nothing stored.
    pub fn or_report<T: Default>(&self, outcome: Result<T, Error>) -> T {
        outcome.map_err(|error| self.discover(error)).unwrap_or_default()
    }

    /// Takes the `T` that [`Self::keep_cached`] was last given. The files may have changed since.
    pub fn take_cached<T: Any>(&self) -> Option<Box<T>> {
        self.scratch.cached.borrow_mut().remove(&TypeId::of::<T>())?.downcast().ok()
    }

    pub fn keep_cached<T: Any + Send>(&self, value: Box<T>) {
        self.scratch.cached.borrow_mut().insert(TypeId::of::<T>(), value);
    }

    pub fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> Result<(), Error> {
        self.storage.write(key, bytes, mode).map_err(Error::writing(key))
    }

    /// `None` if there is no such file.
    pub fn read(&self, key: &str, most_bytes: u64) -> Result<Option<Vec<u8>>, Error> {
        match self.storage.read(key, most_bytes) {
            Err(cause) if cause.is_absence() => Ok(None),
            read => read.map(Some).map_err(Error::reading(key)),
        }
    }

    /// Deletes a file, once all earlier writes are safe. One of them may be what replaces it.
    pub fn remove(&self, key: &str) -> Result<(), Error> {
        if !self.has(key) {
            return Ok(());
        }
        self.storage.sync().and_then(|()| self.storage.remove(key)).map_err(Error::writing(key))
    }

    /// Moves a file whose contents have been copied elsewhere into `folder`, once that copy is safe.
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

    /// The keys in a folder, in the order in which people would put them.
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

    /// The first of a series of keys that nothing has.
    pub fn free_key(&self, key_for: impl Fn(u32) -> String) -> String {
        (1..).map(key_for).find(|key| !self.has(key)).expect("the series is endless")
    }

    /// Makes a numbered file for the player to take away, and returns its key.
    pub fn hand_over(&self, stem: &str, ending: &str, bytes: &[u8]) -> Result<String, Error> {
        let key = self.free_key(|number| format!("{stem}-{number:03}.{ending}"));
        self.write(&key, bytes, WriteMode::Synced).map(|()| key)
    }
}
