//! Forces files and folders out of the system's memory, so that a power cut cannot undo them.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Syncs each file that still exists, and then each folder that they are in.
pub fn files(paths: &BTreeSet<PathBuf>) -> io::Result<()> {
    for path in paths {
        // Windows syncs only a file that is open for writing. Elsewhere, the file may be read-only.
        match File::options().read(true).write(cfg!(windows)).open(path) {
            Ok(file) => file.sync_data()?,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
    }
    let folders: BTreeSet<&Path> = paths.iter().filter_map(|path| path.parent()).collect();
    folders.into_iter().for_each(folder);
    Ok(())
}

/// A file's name is stored in its folder, which must be synced apart from the file.
pub fn folder_of(path: &Path) {
    if let Some(parent) = path.parent() {
        folder(parent);
    }
}

/// Failure is ignored, because Windows and some network file systems cannot sync a folder at all.
fn folder(path: &Path) {
    let _ = File::open(path).and_then(|folder| folder.sync_all());
}
