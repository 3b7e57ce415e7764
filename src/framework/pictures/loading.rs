//! Turns a picture's file into [`Art`]. Each error is worded to follow a colon in a longer message.

use super::art::{Art, Flaw, title_of};
use crate::framework::client::{HostClient, PlayerFile};
use crate::framework::wording::{describe_cause, describe_decoding};
use crate::picture::{self, DecodeError, StoredPicture};
use crate::store::{Original, PictureEntry, PictureSource, Write};
use crate::words::Phrase;
use crate::work::{Answer, Fit, Job, Opened, Thumbnail, TypedJob};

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

    /// Reads the picture, and adds it to the grid if it is new.
    pub async fn open(self, host: &HostClient) -> Result<Art, Phrase> {
        let file = self.file(host).await?;
        let name = match self {
            Self::Stored(entry) => match entry.source {
                PictureSource::BuiltIn(_) => return cut(entry, None, file, host).await,
                PictureSource::Kept(id) => {
                    return reframed(entry, StoredPicture { id, png: file.into() }, host).await;
                }
                PictureSource::Loose(name) => name,
            },
            Self::File(file) => file.name,
        };
        let mut flaw = picture::is_cut_short(&file).then_some(Flaw::CutShort);
        let original = Original { name: name.clone(), size: file.len() as u64 };
        let stored = match decode(Job::open(readable(file, host).await?), host).await? {
            Opened::Picture(stored) => stored,
            // A puzzle stays out of the grid, where it would be seen whole, until it is solved.
            Opened::Puzzle(puzzle, stored) => {
                let entry = PictureEntry::new(PictureSource::Kept(stored.id), &name);
                return Ok(Art { puzzle: Some(puzzle), ..reframed(entry, stored, host).await? });
            }
            Opened::AlteredPuzzle(stored) => {
                flaw = Some(Flaw::AlteredPuzzle);
                stored
            }
        };
        let kept = host.write(original.keep(stored.clone())).await.reply;
        let entry =
            kept.unwrap_or_else(|| PictureEntry::new(PictureSource::Kept(stored.id), &name));
        Ok(Art { flaw, ..reframed(entry, stored, host).await? })
    }

    pub async fn thumbnail(&self, fit: Fit, host: &HostClient) -> Result<Thumbnail, Phrase> {
        decode(Job::thumbnail(self.file(host).await?, fit), host).await
    }

    async fn file(&self, host: &HostClient) -> Result<Vec<u8>, Phrase> {
        let file = match self.clone() {
            Self::Stored(entry) => host.read(move |store| store.picture_file(&entry.source)).await,
            Self::File(file) => host.read_picture(file.location).await,
        };
        file.map_err(|cause| describe_cause(&cause))
    }
}

/// The art of a stored picture, framed as `entry` says.
pub async fn reframed(
    entry: PictureEntry,
    stored: StoredPicture,
    host: &HostClient,
) -> Result<Art, Phrase> {
    let file = stored.png.to_vec();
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
pub async fn decode<T>(
    job: TypedJob<Result<T, DecodeError>>,
    host: &HostClient,
) -> Result<T, Phrase>
where
    Result<T, DecodeError>: TryFrom<Answer>,
{
    host.work(job).await?.map_err(|error| describe_decoding(&error))
}

/// A page's worker reads only PNG, so a file that the browser has not decoded is converted first.
/// That copy is small, but a sent puzzle can still be read from it.
async fn readable(file: Vec<u8>, host: &HostClient) -> Result<Vec<u8>, Phrase> {
    if picture::HAS_FORMATS || !picture::needs_formats(&file) {
        return Ok(file);
    }
    Ok(decode(Job::import(file), host).await?.png.to_vec())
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
