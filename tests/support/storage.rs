//! Storage in memory that a test can share between runs of the game, and make fail.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind};
use std::ops::{Deref, Range};
use std::rc::Rc;

use selectcolors::app::GameList;
use selectcolors::pc::clock::Date;
use selectcolors::session::PlayerData;
use selectcolors::store::{Cause, Memory, Stamp, Storage, WriteMode, WriteQueue};

/// Clones share their files and their faults.
#[derive(Clone, Default)]
pub struct TestStorage(Rc<Shared>);

#[derive(Default)]
pub struct Shared {
    files: Memory<'static>,
    /// Changes to keys that begin so fail so.
    pub refusal: Cell<Option<(&'static str, ErrorKind)>>,
    /// After so many more changes, the next append is torn and nothing else is changed.
    pub changes_left: Cell<Option<usize>>,
    pub is_locked: Cell<bool>,
    /// The key of every write that was tried.
    pub written: RefCell<Vec<String>>,
    /// The files that a power cut would spoil.
    unsynced: RefCell<Vec<String>>,
}

impl Deref for TestStorage {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl TestStorage {
    pub fn queue(&self) -> WriteQueue<Box<dyn Storage>> {
        WriteQueue::new(Box::new(self.clone()))
    }

    /// Works on the stored data as the game would, on a day later than any that a test plays on.
    pub fn with_data<T>(&self, work: impl FnOnce(&PlayerData) -> T) -> T {
        let (queue, games) = (self.queue(), GameList::default().kinds());
        work(&PlayerData {
            store: &queue.store(),
            games: &games,
            today: Date::constant(2100, 1, 1),
        })
    }

    /// Empties every file that was written quickly and has not been synced since.
    #[allow(dead_code, reason = "not every test program cuts the power")]
    pub fn cut_power(&self) {
        for key in self.unsynced.take().iter().filter(|key| self.files.stamp(key).is_some()) {
            self.files.write(key, b"", WriteMode::Synced).unwrap();
        }
    }

    fn allow_change(&self, key: &str) -> io::Result<()> {
        if let Some((_, kind)) = self.refusal.get().filter(|(start, _)| key.starts_with(start)) {
            return Err(kind.into());
        }
        match self.changes_left.get() {
            Some(0) => Err(ErrorKind::Interrupted.into()),
            left => {
                self.changes_left.set(left.map(|left| left - 1));
                Ok(())
            }
        }
    }
}

impl Storage for TestStorage {
    fn stamp(&self, key: &str) -> Option<Stamp> {
        self.files.stamp(key)
    }

    fn read(&self, key: &str, most_bytes: u64) -> Result<Vec<u8>, Cause> {
        self.files.read(key, most_bytes)
    }

    fn read_range(&self, key: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        self.files.read_range(key, range)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.files.list(folder)
    }

    fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        self.written.borrow_mut().push(key.to_owned());
        if mode == WriteMode::Append && self.changes_left.get() == Some(0) {
            self.files.write(key, &bytes[..bytes.len() / 2], mode)?;
        }
        self.allow_change(key)?;
        self.unsynced.borrow_mut().retain(|other| other != key);
        self.unsynced.borrow_mut().extend((mode == WriteMode::Quick).then(|| key.to_owned()));
        self.files.write(key, bytes, mode)
    }

    fn sync(&self) -> io::Result<()> {
        if self.changes_left.get() == Some(0) {
            return Err(ErrorKind::Interrupted.into());
        }
        self.unsynced.take();
        Ok(())
    }

    fn rename(&self, key: &str, to: &str) -> io::Result<()> {
        self.allow_change(key)?;
        self.files.rename(key, to)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.allow_change(key)?;
        self.files.remove(key)
    }

    fn place(&self) -> String {
        String::new()
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        (!self.is_locked.get()).then(|| Box::new(()) as _)
    }
}
