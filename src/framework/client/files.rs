//! The player's own files, as a host offers them: a name, and bytes on request.

use std::ffi::OsString;

use crate::store::Cause;

/// How the host finds a file or a folder again. It means nothing to the app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(pub OsString);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerFile {
    pub name: String,
    pub location: Location,
    pub is_folder: bool,
}

pub struct Folder {
    /// Where it is, in words.
    pub title: String,
    pub location: Location,
    pub parent: Option<Location>,
    pub files: Result<Vec<PlayerFile>, Cause>,
}

pub enum FileQuery {
    /// With `None`, the folder where the player keeps pictures.
    List(Option<Location>),
    /// A host may give another file of the same picture, one that is quicker to decode.
    Picture(Location),
    Backup(Location),
}

/// What the host's own picker is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Picture,
    Camera,
    Backup,
}

#[derive(derive_more::From)]
pub enum FileAnswer {
    Folder(Folder),
    Bytes(Result<Vec<u8>, Cause>),
}
