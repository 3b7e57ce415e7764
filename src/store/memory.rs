//! The disk's twin, for scripts and tests that must leave nothing behind.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::disk::Disk;

/// The name of the data folder that is not really anywhere.
pub(super) const ROOT: &str = "(memory)";

#[derive(Default)]
pub(super) struct MemoryDisk(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl MemoryDisk {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Disk for MemoryDisk {
    fn exists(&self, path: &Path) -> bool {
        self.files().contains_key(path)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        let mut files = self.files();
        Ok(!files.contains_key(path) && files.insert(path.to_owned(), bytes.to_vec()).is_none())
    }
}
