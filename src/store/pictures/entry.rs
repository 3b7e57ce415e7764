//! Identifies a picture, and the part of that picture that goes on the board.

use serde::{Deserialize, Serialize};

use crate::picture::{BuiltIn, Framing};
use crate::store::Cause;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PictureSource {
    BuiltIn(BuiltIn),
    /// A stored picture, by its id.
    Kept(u64),
    /// A file of this name in `pictures/`, which has not been opened yet.
    Loose(String),
}

impl PictureSource {
    /// The text that identifies this picture in stored files.
    pub fn key(&self) -> String {
        match self {
            Self::BuiltIn(picture) => picture.name().to_owned(),
            Self::Kept(id) => format!("{id:016x}"),
            // A picture is copied to the library before it is played, so no save has this key.
            Self::Loose(_) => BuiltIn::default().name().to_owned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureEntry {
    pub source: PictureSource,
    /// What the picture is called. Empty if that name has been lost.
    pub name: String,
    pub framing: Framing,
}

impl PictureEntry {
    pub fn new(source: PictureSource, name: &str) -> Self {
        Self { source, name: name.to_owned(), framing: Framing::CENTERED }
    }
}

impl Default for PictureEntry {
    fn default() -> Self {
        BuiltIn::default().into()
    }
}

impl From<BuiltIn> for PictureEntry {
    fn from(picture: BuiltIn) -> Self {
        Self::new(PictureSource::BuiltIn(picture), picture.name())
    }
}

/// A picture entry as files hold it.
#[derive(Clone, Serialize, Deserialize)]
pub struct PictureFields {
    picture: String,
    picture_name: String,
    crop: String,
}

impl From<&PictureEntry> for PictureFields {
    fn from(entry: &PictureEntry) -> Self {
        Self {
            picture: entry.source.key(),
            picture_name: entry.name.clone(),
            crop: entry.framing.to_string(),
        }
    }
}

impl PictureFields {
    pub fn entry(self) -> Result<PictureEntry, Cause> {
        let kept = u64::from_str_radix(&self.picture, 16).ok().map(PictureSource::Kept);
        let source = BuiltIn::named(&self.picture)
            .map(PictureSource::BuiltIn)
            .or(kept)
            .ok_or_else(|| Cause::damaged("picture"))?;
        let framing = Framing::parse(&self.crop).ok_or_else(|| Cause::damaged("crop"))?;
        Ok(PictureEntry { source, name: self.picture_name, framing })
    }
}
