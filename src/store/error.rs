//! What can go wrong with a file. Each error names the file as the player knows it.

use std::io::{self, ErrorKind};

use super::names::file_name;
use crate::picture::DecodeError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("cannot open {name}: {cause}")]
    Unreadable { name: String, cause: Cause },
    #[error("cannot write {name}: {cause}")]
    Unwritable { name: String, cause: Cause },
    #[error("the browser does not keep files")]
    Refused { is_full: bool },
    #[error("{name} was moved to {place}: {cause}")]
    SetAside { name: String, cause: Cause, place: String },
    #[error("{name}, line {}: cannot read {:?}", line.number, line.text)]
    BadSetting { name: String, line: BadLine },
}

/// A line of the settings that was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    pub number: usize,
    pub text: String,
    /// The values that the line's setting accepts. `None` if the line names no setting.
    pub expected: Option<&'static str>,
}

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{1}")]
    System(ErrorKind, String),
    #[error("it is larger than {megabytes} MB")]
    TooLarge { megabytes: u32 },
    #[error("it unpacks to {megabytes} MB, far more than real data of its size would")]
    Swollen { megabytes: u32 },
    #[error("it has more than {most} entries")]
    TooManyEntries { most: usize },
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// A library could not read the file. Its own words would mean nothing to a player.
    #[error("damaged or incomplete")]
    Corrupt,
    #[error("it is not a file of exported data")]
    NotAnExport,
    #[error("it could not be downloaded")]
    NotFetched,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Picture(#[from] DecodeError),
}

impl Error {
    pub fn writing(key: &str) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Unwritable { name: file_name(key).to_owned(), cause: cause.into() }
    }

    /// The same write error, but naming the file that the player was waiting for.
    #[must_use]
    pub fn about(self, name: &str) -> Self {
        match self {
            Self::Unwritable { cause, .. } => Self::Unwritable { name: name.to_owned(), cause },
            other => other,
        }
    }

    pub fn reading(key: &str) -> impl FnOnce(Cause) -> Self {
        move |cause| Self::Unreadable { name: file_name(key).to_owned(), cause }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::System(error.kind(), error.to_string())
    }
}

impl Cause {
    /// Refuses a file that is longer than `most_bytes`.
    pub fn limit(length: u64, most_bytes: u64) -> Result<(), Self> {
        let too_large = Self::TooLarge { megabytes: (most_bytes / 1_000_000) as u32 };
        if length <= most_bytes { Ok(()) } else { Err(too_large) }
    }

    pub fn damaged(detail: impl std::fmt::Display) -> Self {
        Self::Damaged(detail.to_string().chars().take(120).collect())
    }

    /// Whether the file simply does not exist.
    pub fn is_absence(&self) -> bool {
        matches!(self, Self::System(ErrorKind::NotFound | ErrorKind::NotADirectory, _))
    }
}
