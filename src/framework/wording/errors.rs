//! Puts the lower layers' errors into the player's words.

use std::io::ErrorKind;

use crate::games::ChallengeError;
use crate::picture::{DecodeError, MOST_MEGAPIXELS};
use crate::store::{BadLine, Cause, Error};
use crate::words::{Phrase, phrase};

pub fn describe(error: &Error) -> Phrase {
    match error.clone() {
        Error::Unreadable { name, cause } => {
            phrase!("cannot-open", name, cause = describe_cause(&cause))
        }
        Error::Unwritable { name, cause } => {
            phrase!("cannot-write", name, cause = describe_cause(&cause))
        }
        Error::Refused { is_full } => phrase!("browser-refuses", full = is_full),
        Error::SetAside { name, cause, place } => {
            phrase!("set-aside", name, cause = describe_cause(&cause), place)
        }
        Error::BadSetting { name, line: BadLine { number: line, text, expected } } => {
            match expected {
                Some(values) => phrase!("bad-setting", name, line, text, values),
                None => phrase!("unknown-setting", name, line, text),
            }
        }
    }
}

/// Words a cause so that it can follow a colon in a longer message.
pub fn describe_cause(cause: &Cause) -> Phrase {
    match cause {
        Cause::System(kind, _) => match kind {
            ErrorKind::NotFound => phrase!("not-found"),
            ErrorKind::PermissionDenied => phrase!("permission-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("disk-is-full"),
            ErrorKind::ReadOnlyFilesystem => phrase!("disk-is-read-only"),
            ErrorKind::IsADirectory => phrase!("is-a-folder"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                phrase!("file-in-place-of-folder")
            }
            _ => phrase!("system-error"),
        },
        &Cause::TooLarge { megabytes } => phrase!("file-too-large", megabytes),
        Cause::Damaged(part) => phrase!("damaged-part", part = Phrase::InEnglish(part.clone())),
        Cause::Corrupt => phrase!("damaged"),
        &Cause::Swollen { megabytes } => phrase!("file-is-swollen", megabytes),
        &Cause::TooManyEntries { most } => phrase!("too-many-entries", most),
        Cause::NotFetched => phrase!("not-fetched"),
        Cause::NotAnExport => phrase!("not-a-backup"),
        Cause::Newer => phrase!("from-newer-version"),
        Cause::Picture(error) => describe_decoding(error),
    }
}

pub fn describe_decoding(error: &DecodeError) -> Phrase {
    match error {
        DecodeError::Damaged(_) => phrase!("damaged"),
        DecodeError::NoDecoder => phrase!("no-decoder"),
        DecodeError::Unusual(kind) => {
            phrase!("unread-format", kind = phrase!("unusual-format", kind = kind.as_str()))
        }
        DecodeError::Empty => phrase!("file-is-empty"),
        DecodeError::NotAPicture => phrase!("not-a-picture"),
        DecodeError::Unread(kind) => phrase!("unread-format", kind = kind.as_str()),
        DecodeError::TooManyPixels { .. } => {
            phrase!("too-many-pixels", megapixels = MOST_MEGAPIXELS as u32)
        }
        DecodeError::OversizedPuzzle => phrase!("oversized-puzzle"),
        DecodeError::DamagedPuzzle => phrase!("damaged-puzzle"),
        DecodeError::NewerPuzzle => phrase!("from-newer-version"),
        DecodeError::OutOfMemory => phrase!("out-of-memory"),
    }
}

pub fn describe_code(error: ChallengeError) -> Phrase {
    match error {
        ChallengeError::Character(character) => phrase!("not-in-codes", character),
        ChallengeError::Length => phrase!("code-has-wrong-length"),
        ChallengeError::Mistyped => phrase!("code-is-mistyped"),
    }
}
