//! The pictures in the grid. Each that the player opens is copied, at the board's resolution,
//! into `library/`, so that the grid and the saves outlive the original. That is only ever read.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::folders::file_name;
use super::{Durability, Flaw, Store, Trouble, document};
use crate::picture::built_in::BuiltIn;
use crate::picture::{Framing, MOST_BYTES, Photo};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(BuiltIn),
    /// A copy in the library, by the hash of its pixels.
    Kept(u64),
    /// A file that has not been copied.
    File(PathBuf),
}

/// Which picture, and which part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureEntry {
    pub source: Source,
    /// The name of the file that it came from.
    pub name: String,
    pub framing: Framing,
}

impl From<BuiltIn> for PictureEntry {
    fn from(picture: BuiltIn) -> Self {
        Self {
            source: Source::BuiltIn(picture),
            name: picture.name().to_owned(),
            framing: Framing::CENTERED,
        }
    }
}

impl From<PathBuf> for PictureEntry {
    fn from(path: PathBuf) -> Self {
        Self { name: file_name(&path), source: Source::File(path), framing: Framing::CENTERED }
    }
}

/// A picture entry as files hold it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PictureFields {
    picture: String,
    picture_name: String,
    crop: String,
}

impl From<&PictureEntry> for PictureFields {
    fn from(entry: &PictureEntry) -> Self {
        let picture = match entry.source {
            Source::BuiltIn(picture) => picture.name().to_owned(),
            Source::Kept(id) => format!("{id:016x}"),
            // A picture is kept before it is played, so no game is saved with this.
            Source::File(_) => BuiltIn::default().name().to_owned(),
        };
        let crop = match entry.framing {
            Framing::Crop(place) => place.to_string(),
            Framing::Whole => "whole".to_owned(),
        };
        Self { picture, picture_name: entry.name.clone(), crop }
    }
}

impl PictureFields {
    pub fn entry(self) -> Result<PictureEntry, Flaw> {
        let kept = u64::from_str_radix(&self.picture, 16).ok().map(Source::Kept);
        let source = BuiltIn::named(&self.picture)
            .map(Source::BuiltIn)
            .or(kept)
            .ok_or_else(|| Flaw::damaged("picture"))?;
        let framing = match self.crop.parse() {
            Ok(place) if place <= Framing::FAR_END => Framing::Crop(place),
            _ if self.crop == "whole" => Framing::Whole,
            _ => return Err(Flaw::damaged("crop")),
        };
        Ok(PictureEntry { source, name: self.picture_name, framing })
    }
}

#[derive(Serialize, Deserialize)]
struct IndexFile {
    seen: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<PictureFields>,
}

/// What `library/index.toml` says.
#[derive(Default)]
struct Index {
    /// Files in `pictures/` that have been copied or removed, and so are not listed themselves.
    seen: Vec<String>,
    pictures: Vec<PictureEntry>,
}

impl Index {
    fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        let IndexFile { seen, pictures } = document::from_bytes(bytes)?;
        Ok(Self {
            seen,
            pictures: pictures.into_iter().map(PictureFields::entry).collect::<Result<_, _>>()?,
        })
    }
}

impl Store {
    /// The built-in pictures, those that the player has opened, and the rest of `pictures/`.
    pub fn pictures(&self) -> Vec<PictureEntry> {
        let index = self.load_or_report(&self.index_path(), Index::parse).unwrap_or_default();
        let seen: std::collections::HashSet<String> = index.seen.into_iter().collect();
        let files = self.list_folder(&self.root.join("pictures")).unwrap_or_default().into_iter();
        let files = files.filter(|file| {
            file.looks_like_picture() || (!file.is_folder && file.path.extension().is_none())
        });
        let unseen = files
            .filter(|file| !seen.contains(&self.fingerprint(&file.path)))
            .map(|file| file.path.into());
        BuiltIn::all().map(PictureEntry::from).chain(index.pictures).chain(unseen).collect()
    }

    pub fn read_photo(&self, source: &Source) -> Result<Photo, Trouble> {
        let path = match source {
            Source::BuiltIn(picture) => return Ok(picture.photo()),
            Source::Kept(id) => &self.copy_path(*id),
            Source::File(path) => path,
        };
        let bytes = self.disk.read(path, MOST_BYTES).map_err(Trouble::reading(path))?;
        Photo::from_file(&bytes).map_err(Trouble::reading(path))
    }

    /// Puts a file's picture in the grid. If it is there already, `entry` becomes that entry.
    /// Even when writing fails, `entry` ends up naming the copy.
    pub fn keep_picture(&self, entry: &mut PictureEntry, photo: &Photo) -> Result<(), Trouble> {
        let Source::File(path) = entry.source.clone() else { return Ok(()) };
        entry.source = Source::Kept(XxHash3_64::oneshot_with_seed(
            photo.size().0.into(),
            photo.pixels().as_flattened(),
        ));
        self.ensure_copy(entry, photo)?;
        self.edit_index(|index| {
            self.mark_seen(index, &path);
            match index.pictures.iter().find(|known| known.source == entry.source) {
                Some(known) => entry.framing = known.framing,
                None => index.pictures.push(entry.clone()),
            }
        })
    }

    /// Writes the library's copy of a picture, unless that is there.
    pub fn ensure_copy(&self, entry: &PictureEntry, photo: &Photo) -> Result<(), Trouble> {
        match entry.source {
            Source::Kept(id) if !self.disk.exists(&self.copy_path(id)) => {
                self.write(&self.copy_path(id), &photo.to_png(), Durability::Synced)
            }
            _ => Ok(()),
        }
    }

    pub fn remember_framing(&self, entry: &PictureEntry) -> Result<(), Trouble> {
        self.edit_index(|index| {
            index
                .pictures
                .iter_mut()
                .filter(|known| known.source == entry.source)
                .for_each(|known| known.framing = entry.framing);
        })
    }

    /// Takes a picture out of the grid.
    pub fn remove_picture(&self, source: &Source) -> Result<(), Trouble> {
        self.edit_index(|index| match source {
            Source::File(path) => self.mark_seen(index, path),
            _ => index.pictures.retain(|known| known.source != *source),
        })?;
        self.discard_copy_if_unused(source);
        Ok(())
    }

    /// Deletes the library's copy once neither the grid nor any save needs it.
    pub(super) fn discard_copy_if_unused(&self, source: &Source) {
        let Source::Kept(id) = *source else { return };
        let name = format!("{id:016x}");
        let folders = ["saves", "set-aside"]
            .map(|folder| self.disk.list(&self.root.join(folder)).unwrap_or_default());
        let mut users =
            folders.into_iter().flatten().map(|file| file.path).chain([self.index_path()]);
        let may_use = |path: PathBuf| {
            self.disk
                .read(&path, MOST_BYTES)
                .map_or(true, |bytes| super::text::decode(&bytes).contains(&name))
        };
        if !users.any(may_use) {
            // A copy that stays behind costs only its space.
            let _ = self.disk.remove(&self.copy_path(id));
        }
    }

    fn edit_index(&self, edit: impl FnOnce(&mut Index)) -> Result<(), Trouble> {
        self.exclusively(|| {
            let mut index = self.load(&self.index_path(), Index::parse)?.unwrap_or_default();
            edit(&mut index);
            let file = IndexFile {
                seen: index.seen,
                pictures: index.pictures.iter().map(PictureFields::from).collect(),
            };
            self.write(&self.index_path(), &document::to_bytes(&file), Durability::Synced)
        })
    }

    fn mark_seen(&self, index: &mut Index, file: &Path) {
        let fingerprint = self.fingerprint(file);
        if self.disk.exists(&self.root.join("pictures").join(file.file_name().unwrap_or_default()))
            && !index.seen.contains(&fingerprint)
        {
            index.seen.push(fingerprint);
        }
    }

    /// Tells a file from one that later takes its name, without reading it.
    fn fingerprint(&self, file: &Path) -> String {
        format!("{}, {} bytes", file_name(file), self.disk.size(file).unwrap_or(0))
    }

    fn index_path(&self) -> PathBuf {
        self.root.join("library/index.toml")
    }

    fn copy_path(&self, id: u64) -> PathBuf {
        self.root.join(format!("library/{id:016x}.png"))
    }
}
