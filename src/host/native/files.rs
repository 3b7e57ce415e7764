//! Reads the player's own files and folders.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::app::{FileAnswer, FileQuery, Folder, Location, PlayerFile};
use crate::picture::MOST_BYTES;
use crate::store::names::{looks_like_picture, natural_order};
use crate::store::{Cause, archive};

pub fn answer(query: FileQuery) -> FileAnswer {
    match query {
        FileQuery::List(location) => {
            folder(location.map_or_else(pictures_folder, |place| place.0.into())).into()
        }
        FileQuery::Picture(location) => read(location.0.as_ref(), MOST_BYTES).into(),
        FileQuery::BuiltIn(_) => Ok(Vec::new()).into(),
        FileQuery::Backup(location) => read(location.0.as_ref(), archive::MOST_BYTES).into(),
    }
}

/// Describes a file that the player dropped or named. A folder is noticed only when it is read.
pub fn offer(path: PathBuf) -> PlayerFile {
    PlayerFile { name: name_of(&path), location: Location(path.into()), is_folder: false }
}

/// Reads a file, unless it is longer than `most_bytes`.
pub fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Cause> {
    let facts = path.metadata()?;
    if facts.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    } else if !facts.is_file() {
        // Opening a pipe or a device might never return.
        return Err(io::Error::other("it is not an ordinary file").into());
    }
    // Some system files report a length of 0 and never end, so only the reported length is read.
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Cause::limit(length, most_bytes)?;
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(super) fn list(folder: &Path) -> io::Result<Vec<PlayerFile>> {
    let describe = |entry: fs::DirEntry| {
        // The listing gives each entry's type, so only a symbolic link needs another system call.
        let is_folder = entry
            .file_type()
            .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()));
        PlayerFile { is_folder, ..offer(entry.path()) }
    };
    Ok(fs::read_dir(folder)?.flatten().map(describe).collect())
}

pub(super) fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The last part of a path, as text.
pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Lists folders, then pictures, then other files, each group sorted by name. Hidden files are left
/// out. On Windows, a drive's parent is the empty path, which lists the drives.
fn folder(path: PathBuf) -> Folder {
    let files =
        if cfg!(windows) && path.as_os_str().is_empty() { Ok(drives()) } else { list(&path) };
    let sorted = |mut files: Vec<PlayerFile>| {
        files.retain(|file| !file.name.starts_with('.'));
        files.sort_by_cached_key(|file| {
            (
                !file.is_folder,
                !file.is_folder && !looks_like_picture(&file.name),
                natural_order(&file.name),
            )
        });
        files
    };
    let parent = path.parent().or((cfg!(windows) && path.has_root()).then_some(Path::new("")));
    Folder {
        title: path.display().to_string(),
        parent: parent.map(|parent| Location(parent.into())),
        files: files.map(sorted).map_err(Cause::from),
        location: Location(path.into()),
    }
}

fn drives() -> Vec<PlayerFile> {
    let roots = ('A'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\")));
    roots
        .filter(|root| root.exists())
        .map(|root| PlayerFile { is_folder: true, ..offer(root) })
        .collect()
}

/// The player's Pictures folder, or failing that their home.
fn pictures_folder() -> PathBuf {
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
