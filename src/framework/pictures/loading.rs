//! Turns a picture's file into [`Art`]. Each error is worded to follow a colon in a longer message.

use std::io::ErrorKind;

use super::art::{Art, Flaw, Occasion, Sprite, title_of};
use crate::framework::client::{HostClient, PlayerFile, Reply};
use crate::framework::wording::{describe_cause, describe_decoding};
use crate::picture::{self, BuiltIn, DecodeError, StoredPicture};
use crate::store::{Cause, Original, PictureEntry, PictureSource, Write};
use crate::words::{Phrase, phrase};
use crate::work::{Decoding, Fit, Job, Opened, Thumbnail};

const FIRST_LOOK_SIDE: u32 = 240;

/// A picture to be opened, from the grid or from one of the player's files.
#[derive(Clone, PartialEq, Eq, derive_more::From)]
pub enum Wanted {
    Stored(PictureEntry),
    File(PlayerFile),
}

impl Wanted {
    pub fn title(&self) -> Phrase {
        match self {
            Self::Stored(entry) => title_of(entry),
            Self::File(file) => Phrase::Verbatim(file.name.clone()),
        }
    }

    /// Reads the picture, and adds it to the grid if it is new. `word` is "Photo" in the player's
    /// language, for a file whose own name says nothing. If the file has a small preview in it,
    /// `first_look` gets that while the picture is being decoded.
    pub async fn open(
        self,
        word: String,
        first_look: Reply<Sprite>,
        host: &HostClient,
    ) -> Result<Art, Phrase> {
        let (name, occasion) = match &self {
            Self::File(file) => (file.name.clone(), Occasion::Added),
            Self::Stored(PictureEntry { source: PictureSource::Loose(name), .. }) => {
                (name.clone(), Occasion::Usual)
            }
            Self::Stored(entry) => return art_of(entry.clone(), host).await,
        };
        let file = self.file(host).await?;
        if let Some(preview) = own_preview(&file, host).await {
            first_look.send(preview);
        }
        let mut flaw = picture::is_cut_short(&file).then_some(Flaw::CutShort);
        let original = Original { name: name.clone(), size: file.len() as u64 };
        let stored = match read(file, host).await? {
            Opened::Picture(stored) => stored,
            // A puzzle stays out of the grid, where it would be seen whole, until it is solved.
            Opened::Puzzle(puzzle, stored) => {
                // The puzzle's picture may be a copy of a built-in one.
                for picture in BuiltIn::all() {
                    host.fetch_built_in(picture).await;
                }
                let entry = PictureEntry::new(PictureSource::Kept(stored.id), &name);
                return Ok(reframed(entry, stored, host).await?.of_puzzle(puzzle));
            }
            Opened::AlteredPuzzle(stored) => {
                flaw = Some(Flaw::AlteredPuzzle);
                stored
            }
        };
        let kept = host.write(original.keep_with_plain_name(stored.clone(), word)).await.reply;
        let entry =
            kept.unwrap_or_else(|| PictureEntry::new(PictureSource::Kept(stored.id), &name));
        Ok(Art { flaw, occasion, ..reframed(entry, stored, host).await? })
    }

    pub async fn thumbnail(&self, fit: Fit, host: &HostClient) -> Result<Thumbnail, Phrase> {
        let file = match self.clone() {
            Self::Stored(entry) => {
                fetch_if_built_in(&entry, host).await;
                let file = host.read(move |store| store.file_to_cut(&entry)).await;
                file.map_err(|cause| self.describe(&cause))?
            }
            Self::File(_) => self.file(host).await?,
        };
        decode(Job::thumbnail(file, fit), host).await
    }

    async fn file(&self, host: &HostClient) -> Result<Vec<u8>, Phrase> {
        let file = match self.clone() {
            Self::Stored(entry) => {
                fetch_if_built_in(&entry, host).await;
                host.read(move |store| store.picture_file(&entry.source)).await
            }
            Self::File(file) => host.read_picture(file.location).await,
        };
        file.map_err(|cause| self.describe(&cause))
    }

    /// A game that came as text from another device has come without its photograph.
    fn describe(&self, cause: &Cause) -> Phrase {
        match (self, cause) {
            (
                Self::Stored(PictureEntry { source: PictureSource::Kept(_), .. }),
                Cause::System(ErrorKind::NotFound, _),
            ) => phrase!("photo-is-not-here"),
            _ => describe_cause(cause),
        }
    }
}

async fn fetch_if_built_in(entry: &PictureEntry, host: &HostClient) {
    if let PictureSource::BuiltIn(picture) = entry.source {
        host.fetch_built_in(picture).await;
    }
}

/// The art of a picture that is built in or in the library.
pub async fn art_of(entry: PictureEntry, host: &HostClient) -> Result<Art, Phrase> {
    fetch_if_built_in(&entry, host).await;
    if let Some(art) = Art::if_built_in(&entry) {
        return Ok(art);
    }
    let file = Wanted::Stored(entry.clone()).file(host).await?;
    let PictureSource::Kept(id) = entry.source else { return cut(entry, None, file, host).await };
    let large_copy = host.read(move |store| store.large_copy(id)).await.map(Into::into);
    reframed(entry, StoredPicture { id, png: file.into(), large_copy }, host).await
}

/// The art of a stored picture, framed as `entry` says.
pub async fn reframed(
    entry: PictureEntry,
    stored: StoredPicture,
    host: &HostClient,
) -> Result<Art, Phrase> {
    let file = stored.file_for(entry.framing).to_vec();
    cut(entry, Some(stored), file, host).await
}

/// Makes a thumbnail for the grid. A file in `pictures/` may be large, so its thumbnail is cached,
/// and so is a failure to decode it.
pub async fn thumbnail(entry: PictureEntry, side: u32, host: &HostClient) -> Option<Thumbnail> {
    let fit = Fit::Square(entry.framing, side);
    let source = entry.source.clone();
    let kept = host.read(move |store| store.thumbnail(&source)).await;
    let source = entry.source.clone();
    let is_new = kept.is_none() && matches!(source, PictureSource::Loose(_));
    let file = match kept {
        Some(png) => png,
        None => Wanted::Stored(entry).file(host).await.ok()?,
    };
    let small = host.work(Job::thumbnail(file, fit)).await.ok()?;
    if is_new && !matches!(small, Err(DecodeError::OutOfMemory)) {
        let png = small.as_ref().map(|small| small.png.clone()).unwrap_or_default();
        host.post(Write::once(move |store| store.keep_thumbnail(&source, &png)));
    }
    small.ok()
}

/// Waits for a job that reads a picture file.
pub async fn decode<T>(job: Decoding<T>, host: &HostClient) -> Result<T, Phrase> {
    host.work(job).await?.map_err(|error| describe_decoding(&error))
}

/// The preview that a phone's camera has put into a HEIC file, which takes seconds to decode whole.
async fn own_preview(file: &[u8], host: &HostClient) -> Option<Sprite> {
    let job = picture::is_heic(file).then(|| Job::own_preview(file.to_vec()))?;
    let preview = decode(job, host).await.ok()?;
    let fit = Fit::Within(FIRST_LOOK_SIDE, FIRST_LOOK_SIDE);
    Some(decode(Job::thumbnail(preview.png.to_vec(), fit), host).await.ok()?.common.into())
}

/// A page's worker reads only PNG, so a file that the browser has not decoded is converted first.
/// That copy is small, but a sent puzzle can still be read from it.
async fn read(file: Vec<u8>, host: &HostClient) -> Result<Opened, Phrase> {
    if picture::HAS_FORMATS || !picture::needs_formats(&file) {
        return decode(Job::open(file), host).await;
    }
    let converted = decode(Job::import(file), host).await?;
    Ok(match decode(Job::open(converted.png.to_vec()), host).await? {
        Opened::Picture(_) => Opened::Picture(converted),
        puzzle => puzzle,
    })
}

async fn cut(
    entry: PictureEntry,
    stored: Option<StoredPicture>,
    file: Vec<u8>,
    host: &HostClient,
) -> Result<Art, Phrase> {
    let artwork = decode(Job::cut(file, entry.framing), host).await?;
    Ok(Art::new(entry, stored, artwork))
}
