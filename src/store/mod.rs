//! All that is kept on disk, behind one trait with an in-memory twin.
//! `docs/files.md` describes every file.

mod cache;
mod disk;
mod document;
pub mod folders;
mod ledger;
mod memory;
pub mod pictures;
pub mod records;
pub mod saves;
pub mod settings;
pub mod text;
mod trouble;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use disk::{Disk, Durability, RealDisk};
use memory::MemoryDisk;
pub use trouble::{BadLine, Flaw, Trouble};

/// The player's data folder. Clones share it, so a background job can take one along.
#[derive(Clone)]
pub struct Store {
    disk: Arc<dyn Disk>,
    root: PathBuf,
    /// Where the solver's tables are kept, if anywhere.
    cache: Option<PathBuf>,
    solvers: Arc<cache::Solvers>,
    /// What was found damaged and set aside, until the app collects it to tell the player.
    discoveries: Arc<Mutex<Vec<Trouble>>>,
}

impl Store {
    pub fn at(root: PathBuf) -> Self {
        let cache = Some(root.join("cache"));
        Self {
            disk: Arc::new(RealDisk),
            root,
            cache,
            solvers: Arc::default(),
            discoveries: Arc::default(),
        }
    }

    /// The platform's usual place, if the player has a home folder.
    pub fn usual() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "selectcolors")?;
        Some(Self {
            cache: Some(folders.cache_dir().to_owned()),
            ..Self::at(folders.data_dir().to_owned())
        })
    }

    /// A store that forgets everything when it is dropped. It can still read the player's files.
    pub fn in_memory() -> Self {
        Self { disk: Arc::new(MemoryDisk::default()), cache: None, ..Self::at(memory::ROOT.into()) }
    }

    /// Keeps a PNG as `screenshots/STEM-001.png`, or under the next number that is free.
    pub fn save_screenshot(&self, stem: &str, png: &[u8]) -> Result<PathBuf, Trouble> {
        self.create_numbered(png, |number| {
            self.root.join(format!("screenshots/{stem}-{number:03}.png"))
        })
    }

    /// What has gone wrong with stored files since this was last asked.
    pub fn take_discoveries(&self) -> Vec<Trouble> {
        self.discoveries.lock().map(|mut found| std::mem::take(&mut *found)).unwrap_or_default()
    }

    fn discover(&self, trouble: Trouble) {
        if let Ok(mut found) = self.discoveries.lock() {
            found.push(trouble);
        }
    }

    /// Writes to the first of a series of paths that is free. It never replaces a file.
    fn create_numbered(
        &self,
        bytes: &[u8],
        path_for: impl Fn(u32) -> PathBuf,
    ) -> Result<PathBuf, Trouble> {
        let mut number = 0;
        loop {
            number += 1;
            let path = path_for(number);
            // Another copy of the game may take the name between the look and the write.
            if !self.disk.exists(&path)
                && self.disk.create(&path, bytes).map_err(Trouble::writing(&path))?
            {
                return Ok(path);
            }
        }
    }

    fn write(&self, path: &Path, bytes: &[u8], durability: Durability) -> Result<(), Trouble> {
        self.disk.replace(path, bytes, durability).map_err(Trouble::writing(path))
    }

    /// Does something that reads and then writes, while any other copy of the game waits.
    fn exclusively<T>(&self, work: impl FnOnce() -> T) -> T {
        // Without the lock, each file is still written whole; if the disk is at fault, the write says so.
        let _lock = self.disk.lock(&self.root.join(".lock"));
        work()
    }
}
