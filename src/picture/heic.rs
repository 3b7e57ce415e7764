//! Reads the format of an iPhone's photographs.

use heifer::heifer_isobmff::HeifFile;
use heifer::{Error, Options};
use image::{DynamicImage, RgbaImage};

use super::error::{DecodeError, MOST_MEGAPIXELS, reserve};

/// Decodes a HEIC file into an upright picture in sRGB.
pub fn decode(file: &[u8]) -> Result<DynamicImage, DecodeError> {
    let size = HeifFile::parse(file).and_then(|heif| heif.image_size(heif.primary_id));
    let (width, height) = size.map_err(Error::from)?.unwrap_or_default();
    DecodeError::limit(width, height)?;
    // The decoder holds three RGBA copies: the tiles, the whole picture, and the upright picture.
    reserve(u64::from(width) * u64::from(height) * 12)?;
    let options = Options { max_pixels: MOST_MEGAPIXELS * 1_000_000, ..Options::default() };
    let picture = match heifer::decode_srgb_rgba8(file, &options) {
        // The conversion to sRGB refuses HDR pictures. Without conversion they only look a little
        // flat.
        Err(Error::Unsupported(_)) => heifer::decode_rgba8(file, &options),
        converted => converted,
    }?;
    let pixels = RgbaImage::from_raw(picture.width, picture.height, picture.data);
    Ok(pixels.ok_or(Error::Invalid("too few pixels"))?.into())
}

impl From<Error> for DecodeError {
    fn from(error: Error) -> Self {
        match error {
            Error::Unsupported(_) => Self::Unusual("HEIF".to_owned()),
            other => Self::Damaged(other.to_string()),
        }
    }
}
