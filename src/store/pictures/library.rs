//! The stored pictures and their list, as an export carries them.

use std::collections::HashMap;
use std::sync::Arc;

use super::index::{self, Index};
use super::png_check::check;
use super::{PictureEntry, PictureSource, large_copies, library_id, library_key};
use crate::picture::{MOST_BYTES, StoredPicture};
use crate::store::{Cause, Error, Store};

/// The pictures and the picture list that were read from an export.
#[derive(Default)]
pub struct Library {
    index: Index,
    pictures: Vec<StoredPicture>,
    /// The large copies that came before their pictures, by the picture's id.
    early_copies: HashMap<u64, Arc<[u8]>>,
}

/// The result of adding another device's pictures.
pub struct AddedPictures {
    /// How many pictures are new to the grid.
    pub count: usize,
    /// The pictures that were left out, because the player has removed them on this device.
    pub removed: Vec<RemovedPicture>,
}

/// A picture that the player has removed, with all that is needed to bring it back.
#[derive(Clone)]
pub struct RemovedPicture {
    entry: PictureEntry,
    picture: StoredPicture,
}

impl RemovedPicture {
    pub fn restore(&self, store: &Store) -> Result<(), Error> {
        store.ensure_stored(&self.picture, &self.entry.name)?;
        let mut index = store.index()?;
        if index.removed.remove(&self.entry.source.key()) {
            index.pictures.push(self.entry.clone());
        }
        store.write_index(&index)
    }
}

impl Library {
    pub fn picture(&self, source: &PictureSource) -> Option<&StoredPicture> {
        self.pictures.iter().find(|picture| *source == PictureSource::Kept(picture.id))
    }

    /// Takes an entry of an export if it is a picture or the picture list, and ignores other
    /// entries.
    pub fn take(&mut self, name: &str, bytes: &[u8]) -> Result<(), Cause> {
        if name == index::KEY {
            self.index = Index::parse(bytes)?;
        } else if let Some(id) = library_id(name) {
            check(bytes)?;
            let large_copy = self.early_copies.remove(&id);
            self.pictures.push(StoredPicture { id, png: bytes.into(), large_copy });
        } else if let Some(id) = large_copies::id_in(name) {
            check(bytes)?;
            match self.pictures.iter_mut().find(|picture| picture.id == id) {
                Some(picture) => picture.large_copy = Some(bytes.into()),
                None => _ = self.early_copies.insert(id, bytes.into()),
            }
        }
        Ok(())
    }
}

impl Store<'_> {
    /// The name and bytes of each picture and of their list, for an export. A damaged picture is
    /// left out, because an import would refuse the whole export for it.
    pub fn library_files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut files = vec![(index::KEY.to_owned(), self.index()?.to_bytes())];
        for key in self.library_ids().into_iter().map(library_key) {
            let file = self.read(&key, MOST_BYTES)?.filter(|file| check(file).is_ok());
            files.extend(file.map(|file| (key, file)));
        }
        Ok(files)
    }

    /// Adds an export's pictures to the grid. A picture that only a save uses is not stored here.
    pub fn add_library(&self, library: &Library) -> Result<AddedPictures, Error> {
        let mut index = self.index()?;
        let count_before = index.pictures.len();
        let left_out = index.unite(&library.index);
        for entry in &index.pictures {
            if let Some(picture) = library.picture(&entry.source) {
                self.ensure_stored(picture, &entry.name)?;
                self.keep_large_copy(picture, &entry.name)?;
            }
        }
        self.write_index(&index)?;
        let with_picture = |entry: PictureEntry| {
            Some(RemovedPicture { picture: library.picture(&entry.source)?.clone(), entry })
        };
        Ok(AddedPictures {
            count: index.pictures.len() - count_before,
            removed: left_out.into_iter().filter_map(with_picture).collect(),
        })
    }
}
