//! Small views of the files in `pictures/`, so that each is decoded only once.

use twox_hash::XxHash3_64;

use super::pictures::PictureSource;
use super::{Error, Stamp, Store, WriteMode};

const MOST_BYTES: u64 = 1_000_000;

impl Store<'_> {
    /// The cached thumbnail. `None` if there is no thumbnail, or the picture has changed since.
    pub fn thumbnail(&self, source: &PictureSource) -> Option<Vec<u8>> {
        let (key, stamp) = self.thumbnail_place(source)?;
        Some(self.storage.read(&key, MOST_BYTES).ok()?.strip_suffix(&stamp[..])?.to_vec())
    }

    pub fn keep_thumbnail(&self, source: &PictureSource, png: &[u8]) -> Result<(), Error> {
        let Some((key, stamp)) = self.thumbnail_place(source) else { return Ok(()) };
        self.write(&key, &[png, &stamp].concat(), WriteMode::Quick)
    }

    /// The thumbnail's key, and the picture's current stamp. A thumbnail file ends with the stamp
    /// of the picture that it was made from.
    fn thumbnail_place(&self, source: &PictureSource) -> Option<(String, Vec<u8>)> {
        let PictureSource::Loose(name) = source else { return None };
        let Stamp { size, time } = self.storage.stamp(&format!("pictures/{name}"))?;
        let key = format!("cache/thumbnail-{:016x}.bin", XxHash3_64::oneshot(name.as_bytes()));
        Some((key, [size, time].map(u64::to_le_bytes).concat()))
    }
}
