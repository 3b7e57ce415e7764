//! The data folder on a real file system.

mod syncing;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::console::complain;
use super::{files, temp_files};
use crate::coaches::TableCache;
use crate::store::{Cause, Stamp, Storage, WriteMode, WriteQueue};

/// Another copy of the game usually lets go of the lock within this time.
const LOCK_WAIT: Duration = Duration::from_millis(100);
/// A copy of the game that holds the lock this long is taken to be suspended, and saving goes ahead
/// without the lock.
const LOCK_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Disk {
    root: PathBuf,
    cache: PathBuf,
    locked_out_since: Cell<Option<Instant>>,
    /// The files whose latest contents a power cut could still undo.
    unsynced: RefCell<BTreeSet<PathBuf>>,
}

impl Disk {
    pub fn at(root: PathBuf) -> Self {
        Self {
            cache: root.join("cache"),
            root,
            locked_out_since: Cell::default(),
            unsynced: RefCell::default(),
        }
    }

    /// The platform's usual place, if the player has a home folder.
    pub fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "selectcolors")?;
        Some(Self {
            cache: folders.cache_dir().to_owned(),
            ..Self::at(folders.data_dir().to_owned())
        })
    }

    /// Whether [`Storage::sync`] has anything to do.
    pub fn has_unsynced_files(&self) -> bool {
        !self.unsynced.borrow().is_empty()
    }

    /// Removes the temporary files that a killed program has left behind.
    pub fn sweep(&self) {
        let own = ["games", "named", "saves", "library", "screenshots", "exports"]
            .map(|folder| self.root.join(folder));
        let own =
            own.iter().chain([&self.cache]).flat_map(|folder| temp_files::left_in(folder, true));
        let left: Vec<_> = own.chain(temp_files::left_in(&self.root, false)).collect();
        // Another copy of the game that holds the lock may still be writing one of these files.
        if !left.is_empty()
            && let Some(_lock) = self.lock()
        {
            for temp_file in left {
                let _ = fs::remove_file(temp_file);
            }
        }
    }

    fn path(&self, key: &str) -> PathBuf {
        let path = key
            .strip_prefix("cache/")
            .map_or_else(|| self.root.join(key), |name| self.cache.join(name));
        if !key.contains(char::REPLACEMENT_CHARACTER) {
            return path;
        }
        // The player's file may have a name that is not valid Unicode, which a key cannot spell
        // exactly. Such a file is found by comparing the names as text.
        let mut neighbors = path.parent().into_iter().flat_map(files::paths_in);
        neighbors.find(|other| files::name_of(other) == files::name_of(&path)).unwrap_or(path)
    }
}

impl AsRef<dyn Storage> for Disk {
    fn as_ref(&self) -> &(dyn Storage + 'static) {
        self
    }
}

impl Storage for Disk {
    fn stamp(&self, key: &str) -> Option<Stamp> {
        let facts = self.path(key).metadata().ok()?;
        let time = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stamp { size: facts.len(), time: time.unwrap_or_default().as_nanos() as u64 })
    }

    fn read(&self, key: &str, most_bytes: u64) -> Result<Vec<u8>, Cause> {
        files::read(&self.path(key), most_bytes)
    }

    fn read_range(&self, key: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path(key))?;
        file.seek(SeekFrom::Start(range.start))?;
        let mut bytes = Vec::new();
        file.take(range.end - range.start).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = files::list(&self.path(folder)).unwrap_or_default().into_iter();
        entries.filter(|entry| !entry.is_folder).map(|entry| entry.name).collect()
    }

    fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        let path = with_folder(self.path(key))?;
        match mode {
            WriteMode::Append => {
                let is_new = !path.exists();
                let mut file = File::options().append(true).create(true).open(&path)?;
                file.write_all(bytes)?;
                file.sync_data()?;
                if is_new {
                    syncing::folder_of(&path);
                }
            }
            WriteMode::Synced => syncing::folder_of(&temp_files::replace(&path, bytes, true)?),
            WriteMode::Quick => {
                let file = temp_files::replace(&path, bytes, false)?;
                if !key.starts_with("cache/") {
                    self.unsynced.borrow_mut().insert(file);
                }
            }
        }
        Ok(())
    }

    fn rename(&self, key: &str, to: &str) -> io::Result<()> {
        let target = with_folder(self.path(to))?;
        temp_files::rename(&self.path(key), &target)?;
        syncing::folder_of(&target);
        Ok(())
    }

    fn sync(&self) -> io::Result<()> {
        syncing::files(&self.unsynced.borrow())?;
        self.unsynced.borrow_mut().clear();
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key))
    }

    fn place(&self) -> String {
        self.root.join("").display().to_string()
    }

    /// If the lock file cannot be made, writing goes ahead without a lock. Each file is still
    /// replaced whole, and a faulty disk is reported by the write itself.
    fn lock(&self) -> Option<Box<dyn Any>> {
        let Ok(file) = with_folder(self.root.join(".lock")).and_then(File::create) else {
            return Some(Box::new(()));
        };
        let since = self.locked_out_since.take().unwrap_or_else(Instant::now);
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if since.elapsed() > LOCK_WAIT {
                self.locked_out_since.set(Some(since));
                return (since.elapsed() > LOCK_LIMIT).then(|| Box::new(()) as _);
            }
            std::thread::sleep(Duration::from_micros(500));
        }
        Some(Box::new(file))
    }
}

impl TableCache for Disk {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.read(&format!("cache/{name}"), 64_000_000).ok()
    }

    fn keep(&self, name: &str, file: &[u8]) {
        let _ = self.write(&format!("cache/{name}"), file, WriteMode::Quick);
    }
}

/// Gives every waiting write a last try as the program ends, and forces the files to the disk.
pub fn close(queue: &mut WriteQueue<impl AsRef<dyn Storage>>) {
    queue.work();
    while queue.is_locked_out() {
        std::thread::sleep(Duration::from_millis(10));
        queue.work();
    }
    queue.failures().iter().for_each(complain);
    if let Err(error) = queue.store().storage.sync() {
        complain(format_args!("cannot finish saving: {error}"));
    }
}

/// Creates the folder that `path` is in, and returns `path`.
fn with_folder(path: PathBuf) -> io::Result<PathBuf> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.is_dir()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().for_each(syncing::folder_of);
    Ok(path)
}
