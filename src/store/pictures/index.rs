//! The list of the player's pictures in the grid.

use serde::{Deserialize, Serialize};

use super::entry::{PictureEntry, PictureFields, PictureSource};
use crate::store::{Cause, Error, Store, WriteMode, document, text};

pub const KEY: &str = "library/index.toml";

#[derive(Serialize, Deserialize)]
struct IndexFile {
    seen: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<PictureFields>,
}

#[derive(Default)]
pub struct Index {
    /// Files in `pictures/` that have been opened or removed, and so are not listed themselves.
    pub seen: Vec<String>,
    pub pictures: Vec<PictureEntry>,
}

impl Index {
    pub fn to_bytes(&self) -> Vec<u8> {
        let pictures = self.pictures.iter().map(PictureFields::from).collect();
        document::to_bytes(&IndexFile { seen: self.seen.clone(), pictures })
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let IndexFile { seen, pictures } = document::from_bytes(bytes)?;
        let pictures = pictures.into_iter().map(PictureFields::entry).collect::<Result<_, _>>()?;
        Ok(Self { seen, pictures })
    }
}

impl Store<'_> {
    pub(super) fn index(&self) -> Result<Index, Error> {
        Ok(self.load(KEY, Index::parse)?.unwrap_or_else(|| self.rebuilt_index()))
    }

    pub(super) fn write_index(&self, index: &Index) -> Result<(), Error> {
        self.write(KEY, &index.to_bytes(), WriteMode::Synced)
    }

    /// The files that may name a picture in the library.
    pub(super) fn picture_users(&self) -> impl Iterator<Item = String> {
        ["games", "named", "saves", "set-aside"]
            .into_iter()
            .flat_map(|folder| self.keys_in(folder).into_iter().rev())
    }

    /// Every picture in the library, with the name and crop that a damaged index or a save gives it.
    pub(super) fn rebuilt_index(&self) -> Index {
        let sources: Vec<_> = self.library_ids().into_iter().map(PictureSource::Kept).collect();
        let known = if sources.is_empty() { Vec::new() } else { self.traces_of_pictures() };
        let entry = |source: PictureSource| {
            let trace = known.iter().rfind(|entry| entry.source == source);
            trace.cloned().unwrap_or(PictureEntry::new(source, ""))
        };
        Index { seen: Vec::new(), pictures: sources.into_iter().map(entry).collect() }
    }

    /// An entry is the same three lines in any file, so it can be found even in a damaged one.
    fn traces_of_pictures(&self) -> Vec<PictureEntry> {
        let mut traces = Vec::new();
        for file in self
            .picture_users()
            .filter_map(|key| self.storage.read(&key, document::MOST_BYTES).ok())
        {
            let text = text::decode(&file);
            let lines: Vec<&str> = text.lines().collect();
            let starts = lines.windows(3).filter(|lines| lines[0].starts_with("picture ="));
            traces.extend(starts.filter_map(|lines| {
                toml::from_str::<PictureFields>(&lines.join("\n")).ok()?.entry().ok()
            }));
        }
        traces
    }
}
