//! The game's own text files: TOML that begins with a format version.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Flaw, Store, Trouble, text};

/// The version of the files that this release writes. It is apart from the program's.
const FORMAT: i64 = 1;
/// Room for a game of a million moves.
const MOST_BYTES: u64 = 4_000_000;

#[derive(Serialize)]
struct Versioned<T> {
    format: i64,
    #[serde(flatten)]
    body: T,
}

pub(super) fn to_bytes(body: &impl Serialize) -> Vec<u8> {
    toml::to_string(&Versioned { format: FORMAT, body })
        .expect("the store's own types all fit TOML")
        .into_bytes()
}

pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Flaw> {
    let text = text::decode(bytes);
    let mut table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = error.span().map_or(1, |span| {
            text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1
        });
        Flaw::damaged(format!("line {line}: {}", error.message()))
    })?;
    // The version is judged first: a newer file need not have any of today's fields.
    match table.remove("format").and_then(|format| format.as_integer()) {
        Some(FORMAT) => {
            table.try_into().map_err(|error: toml::de::Error| Flaw::damaged(error.message()))
        }
        Some(format) if format > FORMAT => Err(Flaw::Newer),
        _ => Err(Flaw::damaged("no format version")),
    }
}

impl Store {
    /// Reads a file if there is one. One that `parse` rejects is moved aside unchanged, so that
    /// nothing overwrites it, and then counts as absent. After an error, the file must be left alone.
    pub(super) fn load<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, Flaw>,
    ) -> Result<Option<T>, Trouble> {
        match self.disk.read(path, MOST_BYTES).and_then(|bytes| parse(&bytes)) {
            Ok(contents) => Ok(Some(contents)),
            Err(flaw) if flaw.is_absence() => Ok(None),
            Err(flaw @ Flaw::Io(_)) => Err(Trouble::reading(path)(flaw)),
            Err(flaw) => self.set_aside(path, flaw).map(|()| None),
        }
    }

    /// Like [`Self::load`], for a caller that will not write: an error is reported, and is absence too.
    pub(super) fn load_or_report<T>(
        &self,
        path: &Path,
        parse: impl FnOnce(&[u8]) -> Result<T, Flaw>,
    ) -> Option<T> {
        self.load(path, parse).map_err(|trouble| self.discover(trouble)).ok().flatten()
    }

    fn set_aside(&self, path: &Path, flaw: Flaw) -> Result<(), Trouble> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut places =
            (1..).map(|number| self.root.join(format!("set-aside/{stem}-{number}.toml")));
        match places
            .find(|place| !self.disk.exists(place))
            .filter(|place| self.disk.rename(path, place).is_ok())
        {
            Some(moved_to) => {
                self.discover(Trouble::SetAside { path: path.to_owned(), flaw, moved_to });
                Ok(())
            }
            None => Err(Trouble::reading(path)(flaw)),
        }
    }
}
