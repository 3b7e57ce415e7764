//! The few things that the store asks of a file system, and the real one.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use std::time::Duration;

use tempfile::NamedTempFile;

use super::Flaw;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Durability {
    /// Survives the end of the program. It is quick enough to do at every move.
    Quick,
    /// Survives a power cut too.
    Synced,
}

/// Something in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// Writing makes any missing folders, and a file appears whole or not at all.
pub(super) trait Disk: Send + Sync {
    fn exists(&self, path: &Path) -> bool;
    fn size(&self, path: &Path) -> io::Result<u64>;
    /// Reads a file, unless it is longer than `most_bytes`.
    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Flaw>;
    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>>;
    /// Writes a new file. Returns `false`, having changed nothing, if the name is taken.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool>;
    fn replace(&self, path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()>;
    /// Adds to the end of a file, in one piece even if another program is doing the same.
    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Waits for the lock at `path`, and holds it until the result is dropped.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>>;
}

/// About two seconds of them.
const MOST_LOCK_TRIES: u32 = 4000;

pub(super) struct RealDisk;

impl Disk for RealDisk {
    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(path.metadata()?.len())
    }

    fn read(&self, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Flaw> {
        let facts = path.metadata()?;
        if facts.is_dir() {
            return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
        } else if !facts.is_file() {
            // Opening a pipe or a device might never return.
            return Err(io::Error::other("it is not an ordinary file").into());
        } else if facts.len() > most_bytes {
            return Err(Flaw::TooLarge { megabytes: most_bytes / 1_000_000 });
        }
        // Some of the system's files claim to be empty and never end, so only what is claimed is read.
        // The length is asked again, since another copy of the game may have replaced the file.
        let file = File::open(path)?;
        let length = file.metadata()?.len().min(most_bytes);
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(length).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let describe = |entry: fs::DirEntry| {
            // The kind comes with the listing; only a link costs a look at what it leads to.
            let is_folder = entry
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()));
            Entry { path: entry.path(), is_folder }
        };
        Ok(fs::read_dir(folder)?.flatten().map(describe).collect())
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        match draft_beside(path, bytes, Durability::Synced)?.persist_noclobber(path) {
            Ok(_) => Ok(true),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(failure) => Err(failure.error),
        }
    }

    fn replace(&self, path: &Path, bytes: &[u8], durability: Durability) -> io::Result<()> {
        draft_beside(path, bytes, durability)?.persist(path)?;
        Ok(())
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        folder_for(path)?;
        File::options().append(true).create(true).open(path)?.write_all(bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        folder_for(to)?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        folder_for(path)?;
        let file = File::create(path)?;
        // A copy of the game that was suspended with the lock must not freeze this one for good.
        for _ in 0..MOST_LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(500)),
                outcome => return outcome.map(|()| Box::new(file) as _).map_err(io::Error::from),
            }
        }
        Err(io::ErrorKind::TimedOut.into())
    }
}

/// The folder that `path` is in, made if need be.
fn folder_for(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

/// A temporary file in the same folder, since only there is a rename atomic.
fn draft_beside(path: &Path, bytes: &[u8], durability: Durability) -> io::Result<NamedTempFile> {
    let draft = NamedTempFile::new_in(folder_for(path)?)?;
    draft.as_file().write_all(bytes)?;
    if durability == Durability::Synced {
        draft.as_file().sync_data()?;
    }
    Ok(draft)
}
