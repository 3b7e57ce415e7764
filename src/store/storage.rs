//! The few things that the store asks of a host.

use std::any::Any;
use std::io;
use std::ops::Range;

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    /// Replaces the file, whole or not at all. This is quick enough to do at every move. The file
    /// survives the end of the program at once, and a power cut after [`Storage::sync`].
    Quick,
    /// Replaces the file, whole or not at all, and survives a power cut at once.
    Synced,
    /// Adds to the end of the file, and survives a power cut.
    Append,
}

/// A file's size and time, which show that the file has changed without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub size: u64,
    /// When the file was written, in any unit. 0 if the time is not known.
    pub time: u64,
}

/// Files, named by keys such as `library/index.toml`. Files under `cache/` may vanish at any time.
pub trait Storage {
    /// The file's size and time. `None` if there is no such file.
    fn stamp(&self, key: &str) -> Option<Stamp>;

    /// Reads a file, unless it is longer than `most_bytes`.
    fn read(&self, key: &str, most_bytes: u64) -> Result<Vec<u8>, Cause>;

    /// Reads a range of a file's bytes. The result is shorter if the file ends within the range.
    fn read_range(&self, key: &str, range: Range<u64>) -> io::Result<Vec<u8>>;

    /// The names of the files in a folder. The top folder's name is empty.
    fn list(&self, folder: &str) -> Vec<String>;

    fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> io::Result<()>;

    fn rename(&self, key: &str, to: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;

    /// Makes every [`WriteMode::Quick`] write so far survive a power cut.
    fn sync(&self) -> io::Result<()> {
        Ok(())
    }

    /// The prefix, such as a folder's path, that turns a key into a location to show the player.
    fn place(&self) -> String;

    /// Keeps other copies of the game from writing until the result is dropped. `None` if another
    /// copy is writing now.
    fn lock(&self) -> Option<Box<dyn Any>> {
        Some(Box::new(()))
    }
}
