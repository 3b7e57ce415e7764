//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::picture::DecodeError;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("cannot open {}: {flaw}", path.display())]
    Unreadable { path: PathBuf, flaw: Flaw },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("{} was moved to {}: {flaw}", path.display(), moved_to.display())]
    SetAside { path: PathBuf, flaw: Flaw, moved_to: PathBuf },
    #[error("{}, line {}: cannot read {:?}", path.display(), line.number, line.text)]
    BadSetting { path: PathBuf, line: BadLine },
}

/// A line of the settings that was not understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadLine {
    pub number: usize,
    pub text: String,
    /// The values that its setting takes; `None` if it names no setting.
    pub expected: Option<&'static str>,
}

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Picture(#[from] DecodeError),
}

impl Trouble {
    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Unwritable { path: path.to_owned(), cause }
    }

    pub(super) fn reading<F: Into<Flaw>>(path: &Path) -> impl FnOnce(F) -> Self {
        move |flaw| Self::Unreadable { path: path.to_owned(), flaw: flaw.into() }
    }
}

impl Flaw {
    pub(super) fn damaged(detail: impl std::fmt::Display) -> Self {
        Self::Damaged(detail.to_string().chars().take(120).collect())
    }

    pub(super) fn is_absence(&self) -> bool {
        matches!(self, Self::Io(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory))
    }
}
