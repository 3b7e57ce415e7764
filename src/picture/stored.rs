//! The game's own copy of a photograph, which outlives the player's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::{DecodeError, Photo};

/// A picture at the board's resolution. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredPicture {
    /// A hash of the pixels. Saves refer to this id, so the way that it is made must never change.
    pub id: u64,
    pub png: Arc<[u8]>,
}

impl StoredPicture {
    pub fn of(file: &[u8]) -> Result<Self, DecodeError> {
        Ok(Self::from(&Photo::from_file(file)?))
    }
}

impl From<&Photo> for StoredPicture {
    fn from(photo: &Photo) -> Self {
        let width = photo.size().0.into();
        let pixels = photo.pixels().as_flattened();
        Self { id: XxHash3_64::oneshot_with_seed(width, pixels), png: photo.to_png().into() }
    }
}
