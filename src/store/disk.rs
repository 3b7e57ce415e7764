//! The few things that the store asks of a file system, and the real one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Writing makes any missing folders, and a file appears whole or not at all.
pub(super) trait Disk: Send + Sync {
    fn exists(&self, path: &Path) -> bool;
    /// Writes a new file. Returns `false`, having changed nothing, if the name is taken.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool>;
}

pub(super) struct RealDisk;

impl Disk for RealDisk {
    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        match draft_beside(path, bytes)?.persist_noclobber(path) {
            Ok(_) => Ok(true),
            Err(failure) if failure.error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
            Err(failure) => Err(failure.error),
        }
    }
}

/// A temporary file in the same folder, since only there is a rename atomic.
fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(bytes)?;
    Ok(draft)
}
