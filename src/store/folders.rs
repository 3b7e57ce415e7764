//! Lists the player's folders, for choosing a picture.

use std::path::{Path, PathBuf};

pub use super::disk::Entry;
use super::{Store, Trouble};

/// Files are opened by their contents; these endings only decide what is listed first.
const PICTURE_ENDINGS: [&str; 10] =
    ["jpg", "jpeg", "jpe", "jfif", "mpo", "png", "webp", "gif", "bmp", "heic"];

impl Entry {
    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    pub fn looks_like_picture(&self) -> bool {
        let is_known = |ending: &std::ffi::OsStr| {
            PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
        };
        !self.is_folder && self.path.extension().is_some_and(is_known)
    }
}

/// The last part of a path, as text.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The player's Pictures folder, or failing that their home.
pub fn pictures_folder() -> PathBuf {
    let Some(folders) = directories::UserDirs::new() else {
        return std::env::current_dir().unwrap_or_default();
    };
    let candidates =
        [folders.picture_dir().map(Path::to_owned), Some(folders.home_dir().join("Pictures"))];
    candidates
        .into_iter()
        .flatten()
        .find(|folder| folder.is_dir())
        .unwrap_or_else(|| folders.home_dir().to_owned())
}

/// The folder that holds this one. Above a Windows drive is the empty path, which lists the drives.
pub fn parent_of(folder: &Path) -> Option<PathBuf> {
    let has_drives_above = cfg!(windows) && folder.has_root();
    folder.parent().map(Path::to_owned).or_else(|| has_drives_above.then(PathBuf::new))
}

impl Store {
    /// Folders, then pictures, then other files, each by name. Hidden ones are left out.
    pub fn list_folder(&self, folder: &Path) -> Result<Vec<Entry>, Trouble> {
        if cfg!(windows) && folder.as_os_str().is_empty() {
            let drives = ('A'..='Z')
                .map(|letter| Entry { path: format!("{letter}:\\").into(), is_folder: true });
            return Ok(drives.filter(|drive| self.disk.exists(&drive.path)).collect());
        }
        let mut entries = self.disk.list(folder).map_err(Trouble::reading(folder))?;
        entries.retain(|entry| !entry.name().starts_with('.'));
        entries.sort_by_cached_key(|entry| {
            (!entry.is_folder, !entry.looks_like_picture(), natural_order(&entry.name()))
        });
        Ok(entries)
    }
}

/// Orders names as people do: without regard to case, and with 9 before 10.
fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs =
        letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|first: char| first.is_ascii_digit()) {
            format!("{run:0>12}")
        } else {
            run
        }
    })
    .collect()
}
