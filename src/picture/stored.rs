//! The game's own copy of a photograph, which outlives the player's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::{DecodeError, Detail, Framing, Photo};

/// A picture at the board's resolution. It is cheap to clone.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredPicture {
    /// A hash of the pixels. Saves refer to this id, so the way that it is made must never change.
    pub id: u64,
    pub png: Arc<[u8]>,
    /// A PNG with enough pixels for the closest crop. It has no part in the id, so a picture is the
    /// same picture with or without it.
    pub large_copy: Option<Arc<[u8]>>,
}

impl StoredPicture {
    pub fn of(file: &[u8]) -> Result<Self, DecodeError> {
        let (photo, large_copy) = Photo::with_large_copy(file)?;
        Ok(Self::new(&photo, large_copy))
    }

    /// The small preview that a camera has put into a HEIC file.
    pub fn of_own_preview(file: &[u8]) -> Result<Self, DecodeError> {
        Ok((&Photo::read(file, Detail::OwnPreview)?).into())
    }

    pub fn new(photo: &Photo, large_copy: Option<Photo>) -> Self {
        Self { large_copy: large_copy.map(|large| large.into_compact_png().into()), ..photo.into() }
    }

    /// The PNG from which to cut the square that `framing` selects.
    pub fn file_for(&self, framing: Framing) -> &[u8] {
        self.large_copy.as_ref().filter(|_| framing.is_close()).unwrap_or(&self.png)
    }
}

impl From<&Photo> for StoredPicture {
    fn from(photo: &Photo) -> Self {
        let width = photo.size().0.into();
        let pixels = photo.pixels().as_flattened();
        Self {
            id: XxHash3_64::oneshot_with_seed(width, pixels),
            png: photo.to_png().into(),
            large_copy: None,
        }
    }
}
