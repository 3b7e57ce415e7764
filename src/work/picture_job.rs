//! The slow jobs that read or write a picture file.

use serde::{Deserialize, Serialize};

use super::pictures::{Artwork, Fit, Thumbnail};
use super::puzzle_file::{Caption, Opened, PuzzleFile};
use crate::picture::{DecodeError, Framing, StoredPicture};

#[derive(Serialize, Deserialize)]
pub enum PictureJob {
    Import(Vec<u8>),
    OwnPreview(Vec<u8>),
    Cut(Vec<u8>, Framing),
    Thumbnail(Vec<u8>, Fit),
    Pack(Box<PuzzleFile>, Caption, Vec<u8>, Framing),
    Open(Vec<u8>),
}

#[derive(Serialize, Deserialize, derive_more::From, derive_more::TryInto)]
pub enum PictureAnswer {
    StoredPicture(Result<StoredPicture, DecodeError>),
    Artwork(Result<Artwork, DecodeError>),
    Thumbnail(Result<Thumbnail, DecodeError>),
    File(Result<Vec<u8>, DecodeError>),
    Opened(Result<Opened, DecodeError>),
}

impl PictureJob {
    pub fn answer(self) -> PictureAnswer {
        match self {
            Self::Import(file) => StoredPicture::of(&file).into(),
            Self::OwnPreview(file) => StoredPicture::of_own_preview(&file).into(),
            Self::Cut(file, framing) => Artwork::read(&file, framing).into(),
            Self::Thumbnail(file, fit) => Thumbnail::of(&file, fit).into(),
            Self::Pack(puzzle, caption, file, framing) => Artwork::read(&file, framing)
                .map(|artwork| puzzle.pack(&artwork.board, &caption))
                .into(),
            Self::Open(file) => Opened::of(&file).into(),
        }
    }
}
