//! The list of the player's pictures in the grid.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::{PictureEntry, PictureFields, PictureSource};
use crate::store::{Cause, Error, Store, WriteMode, document, text};

pub const KEY: &str = "library/index.toml";

#[derive(Serialize, Deserialize)]
struct IndexFile {
    seen: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    removed: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<PictureFields>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    edits: BTreeMap<String, Edits>,
}

#[derive(Default)]
pub struct Index {
    /// The files in `pictures/` that the player has opened or removed. The grid no longer lists
    /// them as unopened files.
    pub seen: Vec<String>,
    /// The keys of the pictures that the player has removed, which an import must not bring back.
    pub removed: BTreeSet<String>,
    pub pictures: Vec<PictureEntry>,
    /// The counts of edits, by the picture's key.
    edits: BTreeMap<String, Edits>,
}

/// How often a picture has been renamed and cropped. When two devices differ, the one that has
/// counted more edits has the newer value, whatever their clocks say.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Edits {
    names: u32,
    crops: u32,
}

impl Index {
    pub fn to_bytes(&self) -> Vec<u8> {
        document::to_bytes(&IndexFile {
            seen: self.seen.clone(),
            removed: self.removed.clone(),
            pictures: self.pictures.iter().map(PictureFields::from).collect(),
            edits: self.edits.clone(),
        })
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let IndexFile { seen, removed, pictures, edits } = document::from_bytes(bytes)?;
        let pictures = pictures.into_iter().map(PictureFields::entry).collect::<Result<_, _>>()?;
        Ok(Self { seen, removed, pictures, edits })
    }

    /// Changes a picture's name or crop, and counts that edit.
    pub fn edit(&mut self, source: &PictureSource, change: impl FnOnce(&mut PictureEntry)) {
        let Some(entry) = self.pictures.iter_mut().find(|entry| entry.source == *source) else {
            return;
        };
        let before = entry.clone();
        change(entry);
        let edits = self.edits.entry(source.key()).or_default();
        edits.names = edits.names.saturating_add((entry.name != before.name).into());
        edits.crops = edits.crops.saturating_add((entry.framing != before.framing).into());
    }

    /// Takes another device's new pictures, names and crops. No picture leaves the grid by this.
    /// Returns the other device's pictures that were left out because they have been removed here.
    pub fn unite(&mut self, other: &Self) -> Vec<PictureEntry> {
        let mut left_out = Vec::new();
        for theirs in &other.pictures {
            let key = theirs.source.key();
            let their_edits = other.edits.get(&key).copied().unwrap_or_default();
            let own_edits = self.edits.get(&key).copied().unwrap_or_default();
            match self.pictures.iter_mut().find(|own| own.source == theirs.source) {
                Some(own) => {
                    if their_edits.names > own_edits.names || own.name.is_empty() {
                        own.name.clone_from(&theirs.name);
                    }
                    if their_edits.crops > own_edits.crops {
                        own.framing = theirs.framing;
                    }
                }
                None if self.removed.contains(&key) => {
                    left_out.push(theirs.clone());
                    continue;
                }
                None => self.pictures.push(theirs.clone()),
            }
            if other.edits.contains_key(&key) {
                let names = own_edits.names.max(their_edits.names);
                self.edits
                    .insert(key, Edits { names, crops: own_edits.crops.max(their_edits.crops) });
            }
        }
        let shown: BTreeSet<String> =
            self.pictures.iter().map(|entry| entry.source.key()).collect();
        self.removed.extend(other.removed.difference(&shown).cloned());
        left_out
    }
}

impl Store<'_> {
    pub(super) fn index(&self) -> Result<Index, Error> {
        Ok(self.load(KEY, Index::parse)?.unwrap_or_else(|| self.rebuilt_index()))
    }

    pub(super) fn write_index(&self, index: &Index) -> Result<(), Error> {
        self.write(KEY, &index.to_bytes(), WriteMode::Synced)
    }

    /// The keys of the copies of the picture list that a sync tool made when two devices changed
    /// it.
    pub fn conflicted_picture_lists(&self) -> Vec<String> {
        self.conflicted_copies(KEY)
    }

    /// Adds the pictures, names and crops from the conflicted copy at `key` to the grid.
    pub fn unite_picture_list(&self, key: &str) -> Result<(), Error> {
        let Some(other) = self.load(key, Index::parse)? else { return Ok(()) };
        let mut index = self.index()?;
        index.unite(&other);
        self.write_index(&index)
    }

    /// The files that may name a picture in the library.
    pub(super) fn picture_users(&self) -> impl Iterator<Item = String> {
        ["games", "named", "saves", document::SET_ASIDE]
            .into_iter()
            .flat_map(|folder| self.keys_in(folder).into_iter().rev())
    }

    /// An index of every picture in the library, for when the real index is missing or damaged.
    /// Names and crops are recovered from saves and from files that were set aside.
    pub(super) fn rebuilt_index(&self) -> Index {
        let sources: Vec<_> = self.library_ids().into_iter().map(PictureSource::Kept).collect();
        let known = if sources.is_empty() { Vec::new() } else { self.traces_of_pictures() };
        let entry = |source: PictureSource| {
            let trace = known.iter().rfind(|entry| entry.source == source);
            trace.cloned().unwrap_or(PictureEntry::new(source, ""))
        };
        Index { pictures: sources.into_iter().map(entry).collect(), ..Index::default() }
    }

    /// The picture entries found in saves and in files that were set aside. An entry is the same
    /// three lines in any file, so it can be found even in a damaged file.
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
