//! A puzzle as one picture file, which any viewer shows as the shuffled board.
//!
//! Everything is in the pixels, since a chat app keeps nothing else of a picture. The file is made
//! from the board's own pixels, so it has none of the photograph's metadata.

mod caption;
mod card;
mod chunk;
mod sheet;
mod tape;
mod tiles;

pub use caption::{Caption, Lettering};
use serde::{Deserialize, Serialize};

use crate::games::slide::Board;
use crate::picture::{DecodeError, Dithered, Photo, StoredPicture};

/// The deal and the sender's result, which a sent puzzle carries along with its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleFile {
    pub board: Board,
    /// The sender's moves. 0 if the sender has no result of their own.
    pub moves: u32,
    pub seconds: u32,
    pub assisted: bool,
    /// The seed of a gentle puzzle, or 0 if no seed dealt it. `None` for any other puzzle.
    #[serde(default)]
    pub gentle_seed: Option<u32>,
}

impl PuzzleFile {
    /// Makes the PNG file that is sent.
    pub fn pack(self, picture: &Dithered, caption: &Caption) -> Vec<u8> {
        card::draw(self, picture, caption).to_png()
    }
}

/// What a picture file turns out to hold.
#[derive(Serialize, Deserialize)]
pub enum Opened {
    Picture(StoredPicture),
    /// A friend's puzzle, and its picture put together again.
    Puzzle(PuzzleFile, StoredPicture),
    /// A shuffled board in format 1, whose deal was lost when another program changed the file.
    AlteredPuzzle(StoredPicture),
}

impl Opened {
    pub fn of(file: &[u8]) -> Result<Self, DecodeError> {
        if chunk::is_in(file) {
            return Ok(match chunk::unpack(file)? {
                Some((puzzle, picture)) => Self::Puzzle(puzzle, StoredPicture::from(&picture)),
                None => Self::AlteredPuzzle(StoredPicture::of(file)?),
            });
        }
        let (photo, large_copy) = Photo::with_large_copy(file)?;
        if let Some(turns) = card::turns_to_upright(&photo) {
            // `photo` was shrunk to the board's size, which blurs a card, so the file is read
            // again.
            let (puzzle, picture) = card::read(&Photo::detailed(file)?.turned(turns))?;
            return Ok(Self::Puzzle(puzzle, StoredPicture::from(&picture)));
        }
        let stored = StoredPicture::new(&photo, large_copy);
        Ok(if chunk::looks_like_stripped_puzzle(&photo) {
            Self::AlteredPuzzle(stored)
        } else {
            Self::Picture(stored)
        })
    }
}
