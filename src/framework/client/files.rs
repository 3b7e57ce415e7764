//! The player's own files, as a host offers them: a name, and bytes on request.

use std::ffi::OsString;

use crate::picture::BuiltIn;
use crate::store::Cause;

/// A handle by which the host finds a file or a folder again. The app never looks inside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(pub OsString);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerFile {
    pub name: String,
    pub location: Location,
    pub is_folder: bool,
}

pub struct Folder {
    /// The folder's path, as it is shown to the player.
    pub title: String,
    pub location: Location,
    pub parent: Option<Location>,
    pub files: Result<Vec<PlayerFile>, Cause>,
}

pub enum FileQuery {
    /// Lists a folder. `None` means the folder where the player keeps pictures.
    List(Option<Location>),
    /// Reads a picture. The host may convert it to a file that is quicker to decode.
    Picture(Location),
    Backup(Location),
    /// Fetches a built-in picture that a page does not have yet. The answer holds no bytes.
    BuiltIn(BuiltIn),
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
