//! The disk's twin, for scripts and tests that must leave nothing behind.

use std::any::Any;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Flaw;
use super::disk::{Disk, Durability, Entry, RealDisk};

/// The name of the data folder that is not really anywhere. Paths outside it are read from
/// the real disk, and never written.
pub(super) const ROOT: &str = "(memory)";

#[derive(Default)]
pub(super) struct MemoryDisk(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

impl MemoryDisk {
    fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn contents(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.files().get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Disk for MemoryDisk {
    fn exists(&self, path: &Path) -> bool {
        if path.starts_with(ROOT) { self.files().contains_key(path) } else { RealDisk.exists(path) }
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        if path.starts_with(ROOT) {
            Ok(self.contents(path)?.len() as u64)
        } else {
            RealDisk.size(path)
        }
    }

    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Flaw> {
        if path.starts_with(ROOT) {
            Ok(self.contents(path)?)
        } else {
            RealDisk.read(path, most_bytes)
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        if !folder.starts_with(ROOT) {
            return RealDisk.list(folder);
        }
        let files = self.files();
        let inside = files.keys().filter(|path| path.parent() == Some(folder));
        Ok(inside.map(|path| Entry { path: path.clone(), is_folder: false }).collect())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        let mut files = self.files();
        Ok(!files.contains_key(path) && files.insert(path.to_owned(), bytes.to_vec()).is_none())
    }

    fn replace(&self, path: &Path, bytes: &[u8], _: Durability) -> io::Result<()> {
        self.files().insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.files().entry(path.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &self.contents(from)?, Durability::Quick)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files().remove(path).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
