//! Why a picture cannot be read, and the limits that are checked before it is.

use std::io::ErrorKind;

use image::ImageError;
use serde::{Deserialize, Serialize};

pub const MOST_MEGAPIXELS: u64 = 250;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum DecodeError {
    #[error("the file is empty")]
    Empty,
    #[error("it is not a JPEG, HEIC, PNG, WebP, GIF, TIFF or BMP picture")]
    NotAPicture,
    #[error(
        "its format is {0}, which the game does not read; save it as an ordinary JPEG or PNG first"
    )]
    Unread(String),
    #[error(
        "its format is unusual {0}, which the game does not read; save it as an ordinary JPEG or PNG first"
    )]
    Unusual(String),
    #[error("the decoder for it could not be fetched")]
    NoDecoder,
    #[error("it has {width}x{height} pixels, which is over {MOST_MEGAPIXELS} megapixels")]
    TooManyPixels { width: u32, height: u32 },
    #[error("there is not enough memory for it")]
    OutOfMemory,
    #[error("the puzzle's data in it is too large, or cannot be unpacked")]
    OversizedPuzzle,
    #[error(
        "the puzzle in it is damaged, cropped or too small to read; ask for it again as a file"
    )]
    DamagedPuzzle,
    #[error("it is from a newer version of the game")]
    NewerPuzzle,
    #[error("the picture is damaged ({0})")]
    Damaged(String),
}

impl DecodeError {
    /// Refuses a picture of too many pixels.
    pub fn limit(width: u32, height: u32) -> Result<(), Self> {
        let is_within = u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000;
        if is_within { Ok(()) } else { Err(Self::TooManyPixels { width, height }) }
    }
}

impl From<ImageError> for DecodeError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::OutOfMemory,
            ImageError::IoError(error) if error.kind() == ErrorKind::OutOfMemory => {
                Self::OutOfMemory
            }
            ImageError::Unsupported(error) => {
                Self::Unusual(error.format_hint().to_string().to_uppercase())
            }
            other => Self::Damaged(other.to_string().trim().to_owned()),
        }
    }
}

/// Checks that there is memory for `bytes`, and for shrinking the picture afterward. A failed
/// allocation inside a decoder would end the program.
pub(super) fn reserve(bytes: u64) -> Result<(), DecodeError> {
    let needed = usize::try_from(bytes + (bytes / 2).min(100_000_000)).unwrap_or(usize::MAX);
    // Without `black_box`, the compiler would remove this unused allocation.
    std::hint::black_box(&mut Vec::<u8>::new())
        .try_reserve_exact(needed)
        .map_err(|_| DecodeError::OutOfMemory)
}
