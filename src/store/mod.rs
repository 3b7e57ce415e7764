//! All that is kept on disk, behind one trait with an in-memory twin.

mod disk;
mod memory;
pub mod text;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use disk::{Disk, RealDisk};
use memory::MemoryDisk;

/// A file that could not be read or written, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl FileError {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self { path: path.to_owned(), cause }
    }
}

/// The player's data folder. Clones share it, so a background job can take one along.
#[derive(Clone)]
pub struct Store {
    disk: Arc<dyn Disk>,
    root: PathBuf,
}

impl Store {
    pub fn at(root: PathBuf) -> Self {
        Self { disk: Arc::new(RealDisk), root }
    }

    /// The platform's usual place, if the player has a home folder.
    pub fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "selectcolors")?;
        Some(Self::at(folders.data_dir().to_owned()))
    }

    /// A store that forgets everything when it is dropped.
    pub fn in_memory() -> Self {
        Self { disk: Arc::new(MemoryDisk::default()), root: PathBuf::from(memory::ROOT) }
    }

    /// Keeps a PNG as `screenshots/STEM-001.png`, or under the next number that is free.
    pub fn save_screenshot(&self, stem: &str, png: &[u8]) -> Result<PathBuf, FileError> {
        self.create_numbered(png, |number| {
            self.root.join(format!("screenshots/{stem}-{number:03}.png"))
        })
    }

    /// Writes to the first of a series of paths that is free. It never replaces a file.
    fn create_numbered(
        &self,
        bytes: &[u8],
        path_for: impl Fn(u32) -> PathBuf,
    ) -> Result<PathBuf, FileError> {
        let mut number = 0;
        loop {
            number += 1;
            let path = path_for(number);
            // Another copy of the game may take the name between the look and the write.
            if !self.disk.exists(&path)
                && self.disk.create(&path, bytes).map_err(FileError::at(&path))?
            {
                return Ok(path);
            }
        }
    }
}
