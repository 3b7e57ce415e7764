//! The game's own text files: TOML that begins with a format version.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::names::file_name;
use super::{Cause, Error, Store, text};

/// The format version of the files that this release writes. It is not the program's version.
const FORMAT: i64 = 3;
/// Room for a game of a million moves.
pub const MOST_BYTES: u64 = 4_000_000;

/// The folder for files that could not be read.
pub const SET_ASIDE: &str = "set-aside";

#[derive(Serialize)]
struct Versioned<T> {
    format: i64,
    #[serde(flatten)]
    body: T,
}

pub fn to_bytes(body: &impl Serialize) -> Vec<u8> {
    toml::to_string(&Versioned { format: FORMAT, body })
        .expect("the store's own types all fit TOML")
        .into_bytes()
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Cause> {
    let text = text::decode(bytes);
    let mut table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = error.span().map_or(1, |span| {
            text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1
        });
        Cause::damaged(format!("line {line}"))
    })?;
    // The version is checked first, because a newer file may have quite different fields.
    match table.remove("format").and_then(|format| format.as_integer()) {
        // Formats so far have only added fields, so one type can read all of them.
        Some(1..=FORMAT) => table.try_into().map_err(|_| Cause::Corrupt),
        Some(format) if format > FORMAT => Err(Cause::Newer),
        _ => Err(Cause::damaged("no format version")),
    }
}

/// Whether a newer version of the game wrote this file. Only the first line is read, which is where
/// every version puts the format.
pub fn is_too_new(bytes: &[u8]) -> bool {
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    matches!(from_bytes::<toml::Table>(first_line), Err(Cause::Newer))
}

impl Store<'_> {
    /// Reads and parses a file, if it exists. A file that `parse` rejects is moved aside unchanged,
    /// so that nothing overwrites it, and then counts as absent. After an error, the caller must
    /// not write to `key`.
    pub fn load<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Cause>,
    ) -> Result<Option<T>, Error> {
        match self.storage.read(key, MOST_BYTES).and_then(|bytes| parse(&bytes)) {
            Ok(contents) => Ok(Some(contents)),
            Err(cause) if cause.is_absence() => Ok(None),
            Err(cause @ Cause::System(..)) => Err(Error::reading(key)(cause)),
            Err(cause) => self.set_aside(key, cause).map(|()| None),
        }
    }

    /// Like [`Self::load`], for a caller that will not write. An error is reported and gives
    /// `None`.
    pub fn load_or_report<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&[u8]) -> Result<T, Cause>,
    ) -> Option<T> {
        self.or_report(self.load(key, parse))
    }

    /// Moves an unreadable file out of the way, and reports its new place to the player.
    fn set_aside(&self, key: &str, cause: Cause) -> Result<(), Error> {
        let name = file_name(key).to_owned();
        let stem = name.trim_end_matches(".toml");
        let place = self.free_key(|number| format!("{SET_ASIDE}/{stem}-{number}.toml"));
        if self.storage.rename(key, &place).is_err() {
            return Err(Error::Unreadable { name, cause });
        }
        self.warn(Error::SetAside { name, cause, place });
        Ok(())
    }
}
