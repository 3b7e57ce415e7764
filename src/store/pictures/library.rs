//! The stored pictures and their list, as an export carries them.

use std::collections::HashSet;
use std::io::Cursor;

use super::index::{self, Index};
use super::{library_id, library_key};
use crate::picture::{MOST_BYTES, StoredPicture};
use crate::store::{Cause, Error, Store};

#[derive(Default)]
pub struct Library {
    index: Index,
    pictures: Vec<StoredPicture>,
}

impl Library {
    /// Takes an entry of an export, if it is one of the library's.
    pub fn take(&mut self, name: &str, bytes: &[u8]) -> Result<(), Cause> {
        if name == index::KEY {
            self.index = Index::parse(bytes)?;
        } else if let Some(id) = library_id(name) {
            check(bytes)?;
            self.pictures.push(StoredPicture { id, png: bytes.into() });
        }
        Ok(())
    }
}

/// Reads a PNG file to its end, checksums and all.
fn check(file: &[u8]) -> Result<(), Cause> {
    let reader = png::Decoder::new(Cursor::new(file)).read_info();
    reader
        .and_then(|mut reader| reader.finish())
        .map_err(|_| Cause::damaged("the picture is cut short or spoiled"))
}

impl Store<'_> {
    /// Names and bytes. A damaged picture is left out, since it would have the whole export refused.
    pub fn library_files(&self) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let mut files = vec![(index::KEY.to_owned(), self.index()?.to_bytes())];
        for key in self.library_ids().into_iter().map(library_key) {
            let file = self.read(&key, MOST_BYTES)?.filter(|file| check(file).is_ok());
            files.extend(file.map(|file| (key, file)));
        }
        Ok(files)
    }

    /// Returns how many pictures are new to the grid.
    pub fn add_library(&self, library: &Library) -> Result<usize, Error> {
        let mut index = self.index()?;
        let known: HashSet<String> =
            index.pictures.iter().map(|entry| entry.source.key()).collect();
        let count_before = index.pictures.len();
        index.pictures.extend(
            library
                .index
                .pictures
                .iter()
                .filter(|entry| !known.contains(&entry.source.key()))
                .cloned(),
        );

        for picture in &library.pictures {
            self.ensure_stored(picture, &library_key(picture.id))?;
        }
        self.write_index(&index).map(|()| index.pictures.len() - count_before)
    }
}
