//! The pictures in the grid. Each picture that the player opens is copied into `library/`, so the
//! grid and the saves work even if the original file goes. The original is never changed.

mod entry;
mod index;
mod large_copies;
mod library;
mod naming;
mod png_check;

use std::collections::HashSet;

pub use entry::{PictureEntry, PictureFields, PictureSource};
use index::Index;
pub use library::{AddedPictures, Library, RemovedPicture};

use super::names::{file_name, looks_like_picture};
use super::{Cause, Error, Store, WriteMode, text};
use crate::picture::{BuiltIn, MOST_BYTES, StoredPicture};
use crate::store::request::{Subject, Write};

/// The file that a stored picture was made of.
pub struct Original {
    pub name: String,
    pub size: u64,
}

impl Original {
    /// A write that puts `picture` in the grid under this file's name, and replies with the
    /// picture's entry there.
    pub fn keep(self, picture: StoredPicture) -> Write<PictureEntry> {
        Write::retried(Subject::Pictures, move |store| {
            store.keep_picture(&self, &picture, |_| self.name.clone())
        })
    }

    /// Like [`Self::keep`], with a name that reads well. `word` is "Photo" in the player's language.
    pub fn keep_with_plain_name(self, picture: StoredPicture, word: String) -> Write<PictureEntry> {
        Write::retried(Subject::Pictures, move |store| {
            store.keep_picture(&self, &picture, |others| {
                naming::suggestion(&self.name, &word, others)
            })
        })
    }

    fn fingerprint(&self) -> String {
        format!("{}, {} bytes", self.name, self.size)
    }
}

impl Store<'_> {
    /// The built-in pictures, those that the player has opened, and the rest of `pictures/`.
    pub fn pictures(&self) -> Vec<PictureEntry> {
        let index = self
            .index()
            .map_err(|error| self.warn(error))
            .unwrap_or_else(|()| self.rebuilt_index());
        let seen: HashSet<String> = index.seen.into_iter().collect();
        let keys = self.keys_in("pictures");
        let loose = keys
            .iter()
            .map(|key| file_name(key))
            .filter(|name| looks_like_picture(name) || !name.contains('.'))
            .filter(|name| self.loose(name).is_some_and(|file| !seen.contains(&file.fingerprint())))
            .map(|name| PictureEntry::new(PictureSource::Loose(name.to_owned()), name));
        BuiltIn::all().map(PictureEntry::from).chain(index.pictures).chain(loose).collect()
    }

    /// A picture's current name and crop. `None` if the picture has been removed from the grid.
    pub fn picture_in_grid(&self, source: &PictureSource) -> Option<PictureEntry> {
        match source {
            &PictureSource::BuiltIn(picture) => Some(picture.into()),
            _ => self.index().ok()?.pictures.into_iter().find(|entry| entry.source == *source),
        }
    }

    pub fn picture_file(&self, source: &PictureSource) -> Result<Vec<u8>, Cause> {
        match source {
            PictureSource::BuiltIn(picture) => {
                Ok(picture.file().ok_or(Cause::NotFetched)?.to_vec())
            }
            PictureSource::Kept(id) => self.storage.read(&library_key(*id), MOST_BYTES),
            PictureSource::Loose(name) => {
                self.storage.read(&format!("pictures/{name}"), MOST_BYTES)
            }
        }
    }

    /// The library's copy of a picture, if it has one.
    pub fn stored_picture(&self, source: &PictureSource) -> Option<StoredPicture> {
        let PictureSource::Kept(id) = *source else { return None };
        let png = self.picture_file(source).ok()?.into();
        Some(StoredPicture { id, png, large_copy: self.large_copy(id).map(Into::into) })
    }

    /// The file from which to cut the square that `entry` shows.
    pub fn file_to_cut(&self, entry: &PictureEntry) -> Result<Vec<u8>, Cause> {
        let large_copy = match entry.source {
            PictureSource::Kept(id) if entry.framing.is_close() => self.large_copy(id),
            _ => None,
        };
        large_copy.map_or_else(|| self.picture_file(&entry.source), Ok)
    }

    /// Puts a picture in the grid, or mends its copy if it is there already. Returns its entry.
    fn keep_picture(
        &self,
        original: &Original,
        picture: &StoredPicture,
        name_among: impl FnOnce(&[PictureEntry]) -> String,
    ) -> Result<PictureEntry, Error> {
        let mut index = self.index()?;
        let name = name_among(&index.pictures);
        let source = PictureSource::Kept(picture.id);
        if self.picture_file(&source).ok().is_none_or(|file| *file != *picture.png) {
            self.write_picture(picture, &original.name)?;
        }
        self.keep_large_copy(picture, &original.name)?;
        if self.loose(&original.name).is_some() {
            mark_seen(&mut index, original);
        }
        index.removed.remove(&source.key());
        let entry = match index.pictures.iter_mut().find(|known| known.source == source) {
            Some(known) => known,
            None => index.pictures.push_mut(PictureEntry::new(source, "")),
        };
        if entry.name.is_empty() {
            entry.name = name;
        }
        let entry = entry.clone();
        self.write_index(&index).map(|()| entry)
    }

    /// Stores a picture without putting it in the grid. A saved game needs its picture even if that
    /// picture is not in the grid.
    pub fn ensure_stored(&self, picture: &StoredPicture, name: &str) -> Result<(), Error> {
        let stamp = self.storage.stamp(&library_key(picture.id));
        if stamp.is_some_and(|stamp| stamp.size == picture.png.len() as u64) {
            return Ok(());
        }
        // With no index, every stored picture would be listed in the grid.
        if !self.has(index::KEY) {
            self.write_index(&self.index()?).map_err(|error| error.about(name))?;
        }
        self.write_picture(picture, name)
    }

    /// Stores the picture that is `at_hand`, if that is the one which a save has `needed`.
    pub fn ensure_stored_for(
        &self,
        needed: Option<&PictureEntry>,
        at_hand: Option<&StoredPicture>,
    ) -> Result<(), Error> {
        match needed.zip(at_hand) {
            Some((entry, picture)) if entry.source == PictureSource::Kept(picture.id) => {
                self.ensure_stored(picture, &entry.name)
            }
            _ => Ok(()),
        }
    }

    fn library_ids(&self) -> Vec<u64> {
        self.keys_in("library").iter().filter_map(|key| library_id(key)).collect()
    }

    /// Edits a picture's stored entry, so fields that `revise` does not change keep their values.
    pub fn revise_picture(
        &self,
        source: &PictureSource,
        revise: impl FnOnce(&mut PictureEntry),
    ) -> Result<(), Error> {
        let mut index = self.index()?;
        index.edit(source, revise);
        self.write_index(&index)
    }

    /// Takes a picture out of the grid.
    pub fn remove_picture(&self, source: &PictureSource) -> Result<(), Error> {
        let mut index = self.index()?;
        index.pictures.retain(|known| known.source != *source);
        if let PictureSource::Kept(_) = source {
            index.removed.insert(source.key());
        }
        if let PictureSource::Loose(name) = source
            && let Some(file) = self.loose(name)
        {
            mark_seen(&mut index, &file);
        }
        self.write_index(&index)?;
        self.discard_picture_if_unused(source);
        Ok(())
    }

    /// Deletes a stored picture once neither the grid nor any save needs it.
    pub fn discard_picture_if_unused(&self, source: &PictureSource) {
        let PictureSource::Kept(id) = *source else { return };
        let name = format!("{id:016x}");
        let index = self
            .read(index::KEY, MOST_BYTES)
            .ok()
            .flatten()
            .and_then(|file| Index::parse(&file).ok());
        let may_be_in_grid =
            index.is_none_or(|index| index.pictures.iter().any(|entry| entry.source == *source));
        let may_use = |key: String| {
            self.storage
                .read(&key, MOST_BYTES)
                .map_or(true, |file| text::decode(&file).contains(&name))
        };
        if !may_be_in_grid && !self.picture_users().any(may_use) {
            // A picture that stays behind costs only its space.
            for key in [large_copies::key(id), library_key(id)] {
                let _ = self.storage.remove(&key);
            }
        }
    }

    /// Writes a picture into the library. An error uses `name`, by which the player knows it.
    fn write_picture(&self, picture: &StoredPicture, name: &str) -> Result<(), Error> {
        self.storage
            .write(&library_key(picture.id), &picture.png, WriteMode::Synced)
            .map_err(Error::writing(name))?;
        self.keep_large_copy(picture, name)
    }

    fn loose(&self, name: &str) -> Option<Original> {
        let size = self.storage.stamp(&format!("pictures/{name}"))?.size;
        Some(Original { name: name.to_owned(), size })
    }
}

fn mark_seen(index: &mut Index, file: &Original) {
    if !index.seen.contains(&file.fingerprint()) {
        index.seen.push(file.fingerprint());
    }
}

fn library_id(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix("library/")?.strip_suffix(".png")?, 16).ok()
}

fn library_key(id: u64) -> String {
    format!("library/{id:016x}.png")
}
