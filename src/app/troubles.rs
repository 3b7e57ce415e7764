//! Puts the lower floors' errors into the player's words.

use std::io::{self, ErrorKind};

use crate::picture::{DecodeError, MOST_MEGAPIXELS};
use crate::store::folders::file_name;
use crate::store::{BadLine, Flaw, Trouble};
use crate::words::Phrase;

pub fn describe(trouble: &Trouble) -> Phrase {
    match trouble {
        Trouble::Unreadable { path, flaw } => {
            Phrase::CannotOpen { name: file_name(path), cause: reason(flaw).into() }
        }
        Trouble::Unwritable { path, cause } => {
            Phrase::CannotWrite { name: file_name(path), cause: system_reason(cause).into() }
        }
        Trouble::BadSetting { path, line: BadLine { number, text, expected } } => {
            Phrase::BadSetting {
                name: file_name(path),
                line: *number,
                text: text.clone(),
                expected: *expected,
            }
        }
        Trouble::SetAside { path, flaw, moved_to } => Phrase::SetAside {
            name: file_name(path),
            cause: reason(flaw).into(),
            new_name: file_name(moved_to),
        },
    }
}

fn reason(flaw: &Flaw) -> Phrase {
    match flaw {
        Flaw::Io(error) => system_reason(error),
        &Flaw::TooLarge { megabytes } => Phrase::FileTooLarge(megabytes),
        Flaw::Damaged(detail) | Flaw::Picture(DecodeError::Damaged(detail)) => {
            Phrase::Damaged(detail.chars().take(120).collect())
        }
        Flaw::Newer => Phrase::FromNewerVersion,
        Flaw::Picture(DecodeError::Empty) => Phrase::FileIsEmpty,
        Flaw::Picture(DecodeError::NotAPicture) => Phrase::NotAPicture,
        Flaw::Picture(DecodeError::Heic) => Phrase::IsHeic,
        Flaw::Picture(DecodeError::TooManyPixels { .. }) => Phrase::TooManyPixels(MOST_MEGAPIXELS),
        Flaw::Picture(DecodeError::OutOfMemory) => Phrase::OutOfMemory,
    }
}

fn system_reason(error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound => Phrase::NotFound,
        ErrorKind::PermissionDenied => Phrase::PermissionDenied,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Phrase::DiskIsFull,
        ErrorKind::ReadOnlyFilesystem => Phrase::DiskIsReadOnly,
        ErrorKind::IsADirectory => Phrase::IsAFolder,
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Phrase::FileInPlaceOfFolder,
        _ => Phrase::Verbatim(error.to_string()),
    }
}
