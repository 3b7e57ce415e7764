//! Pictures made ready to draw.

use serde::{Deserialize, Serialize};

use crate::picture::{Colors, DecodeError, Detail, Dithered, Framing, Likeness, Photo, SIDE};

pub const PREVIEW_SIDE: u32 = 180;

/// All that Picture Slide shows of a picture.
#[derive(Serialize, Deserialize)]
pub struct Artwork {
    pub board: Dithered,
    /// A small copy of the picture, in the same palette as `board`.
    pub preview: Dithered,
    pub likeness: Likeness,
}

impl Artwork {
    pub fn read(file: &[u8], framing: Framing) -> Result<Self, DecodeError> {
        Ok(Self::of(&Photo::read_for(file, framing)?, framing))
    }

    pub fn of(photo: &Photo, framing: Framing) -> Self {
        let square = photo.framed(framing, SIDE);
        let board = Dithered::adaptive(&square);
        Self {
            preview: Dithered::with_colors(&photo.framed(framing, PREVIEW_SIDE), board.colors),
            board,
            likeness: Likeness::of(&square),
        }
    }
}

/// Which part of a picture a thumbnail shows, and at what size.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Fit {
    /// The square that would be on the board, scaled to this many pixels a side.
    Square(Framing, u32),
    /// The whole picture, within this width and height.
    Within(u32, u32),
    /// The whole picture after this many quarter turns, within this width and height.
    Turned(u8, u32, u32),
}

/// A small view of a picture.
#[derive(Serialize, Deserialize)]
pub struct Thumbnail {
    pub color: Dithered,
    /// The thumbnail in [`Colors::COMMON`], for showing beside other pictures.
    pub common: Dithered,
    /// The thumbnail in full color, so that it can be shrunk again without decoding the original.
    pub png: Vec<u8>,
}

impl Thumbnail {
    pub fn of(file: &[u8], fit: Fit) -> Result<Self, DecodeError> {
        let photo = match fit {
            Fit::Square(framing, _) if framing.is_close() => Photo::read_for(file, framing)?,
            _ => Photo::read(file, Detail::Reduced)?,
        };
        let small = match fit {
            Fit::Square(framing, side) => photo.framed(framing, side),
            Fit::Within(width, height) => photo.fitted(width, height),
            Fit::Turned(turns, width, height) => photo.turned(turns).fitted(width, height),
        };
        let color = Dithered::adaptive(&small);
        let common = Dithered::with_colors(&small, Colors::COMMON);
        Ok(Self { color, common, png: small.to_png() })
    }
}
