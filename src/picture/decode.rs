//! Reads picture files, whatever they are named.

use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};

use image::buffer::ConvertBuffer;
use image::metadata::Orientation;
use image::{
    ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, imageops,
};

use super::error::{DecodeError, MOST_MEGAPIXELS, reserve};
use super::{container, ground};

pub const MOST_BYTES: u64 = 200_000_000;
/// Whether this build reads the files that [`needs_formats`] picks out.
pub const HAS_FORMATS: bool = cfg!(feature = "formats");

/// How much of a picture's resolution to decode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// Enough for a preview. A large picture then takes a fraction of the time and memory.
    Reduced,
    /// Only the preview that a camera has put into a HEIC file. A HEIC file with none is refused.
    OwnPreview,
}

/// A decoded picture. The caller applies the orientation and the color profile, because both cost
/// far less after shrinking.
pub struct Decoded {
    /// The pixels, with any transparent parts filled in.
    pub pixels: RgbImage,
    pub orientation: Orientation,
    pub profile: Option<Vec<u8>>,
}

/// Whether `file` is a picture that only a build with the `formats` feature can read.
pub fn needs_formats(file: &[u8]) -> bool {
    use ImageFormat::{Bmp, Gif, Jpeg, Tiff, WebP};
    let is_known = matches!(image::guess_format(file), Ok(Jpeg | WebP | Bmp | Gif | Tiff));
    (is_known || container::is_heic(file)) && container::unread_kind(file).is_none()
}

pub fn decode(file: &[u8], detail: Detail) -> Result<Decoded, DecodeError> {
    if file.is_empty() {
        return Err(DecodeError::Empty);
    } else if let Some(kind) = container::unread_kind(file) {
        return Err(DecodeError::Unread(kind.to_owned()));
    }
    let read = || {
        if container::is_heic(file) {
            read_heic(file, detail)
        } else {
            read(&container::with_end(file), detail)
        }
    };
    // A panic in a decoder must only fail this picture, and not end the game.
    panic::catch_unwind(AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err(DecodeError::Damaged("the decoder failed".to_owned())))
}

#[cfg(feature = "heic")]
fn read_heic(file: &[u8], detail: Detail) -> Result<Decoded, DecodeError> {
    let picture = match detail {
        Detail::Full => super::heic::decode(file)?,
        Detail::Reduced => super::heic::own_preview(file).or_else(|_| super::heic::decode(file))?,
        Detail::OwnPreview => super::heic::own_preview(file)?,
    };
    let (pixels, profile) = (opaque(picture.pixels.into()), picture.profile);
    Ok(Decoded { pixels, orientation: Orientation::NoTransforms, profile })
}

#[cfg(not(feature = "heic"))]
fn read_heic(_: &[u8], _: Detail) -> Result<Decoded, DecodeError> {
    Err(DecodeError::Unread("HEIC".to_owned()))
}

#[cfg_attr(not(feature = "formats"), expect(unused_variables))]
fn read(file: &[u8], detail: Detail) -> Result<Decoded, DecodeError> {
    let format = image::guess_format(file)
        .ok()
        .filter(ImageFormat::reading_enabled)
        .ok_or(DecodeError::NotAPicture)?;
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    // The number of pixels is limited below; this limit is for the decoders' own buffers.
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_MEGAPIXELS * 1_000_000 * 16);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width == 0 || height == 0 {
        return Err(DecodeError::Damaged("it has no pixels".to_owned()));
    }
    DecodeError::limit(width, height)?;
    let exif = decoder.exif_metadata().ok().flatten();
    // Some programs keep the `Exif` prefix, which belongs only in a JPEG.
    let exif = exif
        .as_deref()
        .or(container::png_exif(file))
        .map(|exif| exif.strip_prefix(b"Exif\0\0").unwrap_or(exif));
    let orientation = exif
        .and_then(Orientation::from_exif_chunk)
        .or_else(|| decoder.orientation().ok())
        .unwrap_or(Orientation::NoTransforms);
    let profile = match format {
        ImageFormat::Bmp => container::bmp_profile(file).map(Vec::from),
        // With limits set, the TIFF decoder drops a profile that is large for its picture, so a
        // second decoder without limits reads the profile.
        #[cfg(feature = "formats")]
        ImageFormat::Tiff => {
            image::codecs::tiff::TiffDecoder::new(Cursor::new(file))?.icc_profile()?
        }
        _ => decoder.icc_profile().ok().flatten(),
    };
    // The browser's build needs no reduced decoding, since the browser has shrunk the picture.
    #[cfg(feature = "formats")]
    if detail == Detail::Reduced
        && let Some(picture) = super::reduced::decode(file, width.min(height))
    {
        return Ok(Decoded { pixels: opaque(picture), orientation, profile });
    }
    // A streaming decoder needs the picture and a few rows more. Other decoders also hold the whole
    // picture in a second form.
    let is_streamed = matches!(format, ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Jpeg)
        && !container::is_progressive(file);
    let whole = decoder.total_bytes();
    reserve(if is_streamed { whole + 8 * (whole / u64::from(height)) } else { 3 * whole })?;
    Ok(Decoded { pixels: opaque(DynamicImage::from_decoder(decoder)?), orientation, profile })
}

/// Quickly shrinks a picture that would need too much memory later: a huge picture that must be
/// converted to RGB, or a picture with a side so long that the resizing filter would be huge.
fn shrunk_if_huge(picture: DynamicImage) -> DynamicImage {
    let (width, height) = (f64::from(picture.width()), f64::from(picture.height()));
    let needs_copy = !matches!(picture.color(), ColorType::Rgb8 | ColorType::Rgba8);
    if width.max(height) <= 65_536.0 && !(needs_copy && width * height > 16e6) {
        return picture;
    }
    let scale = (8e6 / (width * height)).sqrt().min(32_768.0 / width.max(height));
    let scaled = |length: f64| ((length * scale) as u32).max(1);
    match &picture {
        // The generic function is compiled in this crate, so it is optimized in every build. The
        // `thumbnail_exact` method is not.
        DynamicImage::ImageLuma8(gray) => {
            let small = imageops::thumbnail(gray, scaled(width), scaled(height));
            DynamicImage::ImageRgb8(small.convert())
        }
        #[cfg(feature = "formats")]
        _ => picture.thumbnail_exact(scaled(width), scaled(height)),
        // That method has code for ten kinds of pixel, which the page would have to download.
        #[cfg(not(feature = "formats"))]
        _ => imageops::thumbnail(&picture.into_rgba8(), scaled(width), scaled(height)).into(),
    }
}

fn opaque(picture: DynamicImage) -> RgbImage {
    let picture = shrunk_if_huge(picture);
    if picture.color().has_alpha() {
        ground::flattened(picture.into_rgba8())
    } else {
        picture.into_rgb8()
    }
}
