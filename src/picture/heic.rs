//! Reads the format of an iPhone's photographs.

use heifer::heifer_isobmff::HeifFile;
use heifer::{Error, Options};
use image::RgbaImage;

use super::error::{DecodeError, MOST_MEGAPIXELS, reserve};

/// An upright picture.
pub struct Upright {
    pub pixels: RgbaImage,
    /// With no color profile, the pixels are in sRGB.
    pub profile: Option<Vec<u8>>,
}

pub fn decode(file: &[u8]) -> Result<Upright, DecodeError> {
    let heif = HeifFile::parse(file).map_err(Error::from)?;
    let (width, height) =
        heif.image_size(heif.primary_id).map_err(Error::from)?.unwrap_or_default();
    DecodeError::limit(width, height)?;
    // The decoder holds three RGBA copies: the tiles, the whole picture, and the upright picture.
    reserve(u64::from(width) * u64::from(height) * 12)?;
    let options = Options { max_pixels: MOST_MEGAPIXELS * 1_000_000, ..Options::default() };
    // Converting after shrinking would be quicker, but would change the ids of stored pictures.
    let picture = match heifer::decode_srgb_rgba8(file, &options) {
        // The conversion to sRGB refuses HDR pictures. Without conversion they only look a little
        // flat.
        Err(Error::Unsupported(_)) => heifer::decode_rgba8(file, &options),
        converted => converted,
    }?;
    upright(picture.width, picture.height, picture.data, None)
}

/// The small preview that a camera puts beside the picture.
pub fn own_preview(file: &[u8]) -> Result<Upright, DecodeError> {
    let preview = heifer::decode_thumbnail(file)?.ok_or(Error::Invalid("no preview"))?;
    let heif = HeifFile::parse(file).map_err(Error::from)?;
    let profile = heif.icc_profile(heif.primary_id).ok().flatten().map(Vec::from);
    upright(preview.width, preview.height, preview.to_rgba8(), profile)
}

fn upright(
    width: u32,
    height: u32,
    rgba: Vec<u8>,
    profile: Option<Vec<u8>>,
) -> Result<Upright, DecodeError> {
    let pixels =
        RgbaImage::from_raw(width, height, rgba).ok_or(Error::Invalid("too few pixels"))?;
    Ok(Upright { pixels, profile })
}

impl From<Error> for DecodeError {
    fn from(error: Error) -> Self {
        match error {
            Error::Unsupported(_) => Self::Unusual("HEIF".to_owned()),
            other => Self::Damaged(other.to_string()),
        }
    }
}
