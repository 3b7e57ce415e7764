//! Storage that is held in memory, and never touches a disk.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::ops::Range;

use super::{Cause, Stamp, Storage, WriteMode};

/// Files in memory. They start empty, or as a layer of changes over another storage that is only
/// read.
#[derive(Default)]
pub struct Memory<'a> {
    below: Option<&'a dyn Storage>,
    /// The contents by key. `None` marks a file that has been deleted.
    files: RefCell<BTreeMap<String, Option<Vec<u8>>>>,
}

impl<'a> Memory<'a> {
    pub fn over(below: &'a dyn Storage) -> Self {
        Self { below: Some(below), ..Self::default() }
    }
}

impl Storage for Memory<'_> {
    fn stamp(&self, key: &str) -> Option<Stamp> {
        match self.files.borrow().get(key) {
            Some(file) => Some(Stamp { size: file.as_ref()?.len() as u64, time: 0 }),
            None => self.below?.stamp(key),
        }
    }

    fn read(&self, key: &str, most_bytes: u64) -> Result<Vec<u8>, Cause> {
        match (self.files.borrow().get(key), self.below) {
            (Some(Some(file)), _) => {
                Cause::limit(file.len() as u64, most_bytes).map(|()| file.clone())
            }
            (None, Some(below)) => below.read(key, most_bytes),
            (Some(None), _) | (None, None) => Err(io::Error::from(io::ErrorKind::NotFound).into()),
        }
    }

    fn read_range(&self, key: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        match (self.files.borrow().get(key), self.below) {
            (Some(Some(file)), _) => {
                let part = file.get(range.start as usize..file.len().min(range.end as usize));
                Ok(part.unwrap_or_default().to_vec())
            }
            (None, Some(below)) => below.read_range(key, range),
            (Some(None), _) | (None, None) => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let mut names: BTreeSet<_> =
            self.below.iter().flat_map(|below| below.list(folder)).collect();
        for (key, file) in self.files.borrow().iter() {
            let parts = key.rsplit_once('/').unwrap_or(("", key));
            match (Some(parts).filter(|parts| parts.0 == folder), file) {
                (Some((_, name)), Some(_)) => _ = names.insert(name.to_owned()),
                (Some((_, name)), None) => _ = names.remove(name),
                (None, _) => {}
            }
        }
        names.into_iter().collect()
    }

    fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        let start = (mode == WriteMode::Append).then(|| self.read(key, u64::MAX).ok()).flatten();
        let file = [&start.unwrap_or_default(), bytes].concat();
        self.files.borrow_mut().insert(key.to_owned(), Some(file));
        Ok(())
    }

    fn place(&self) -> String {
        self.below.map_or("(memory)/".to_owned(), Storage::place)
    }

    fn rename(&self, key: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(key, u64::MAX).map_err(io::Error::other)?, WriteMode::Quick)?;
        self.remove(key)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.files.borrow_mut().insert(key.to_owned(), None);
        Ok(())
    }
}
