//! Reads facts from a picture file's structure that the decoders miss or get wrong.

use std::borrow::Cow;

use image::ImageFormat;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const PNG_END: &[u8] = b"\0\0\0\0IEND\xAE\x42\x60\x82";

/// The name of the file's format, if that is a known format that no build of the game reads.
pub fn unread_kind(file: &[u8]) -> Option<&'static str> {
    let starts: [(&[u8], _); 4] = [
        (b"\xFF\x0A", "JPEG XL"),
        (b"\0\0\0\x0CJXL ", "JPEG XL"),
        (b"\0\0\0\x0CjP  ", "JPEG 2000"),
        (b"8BPS", "Photoshop"),
    ];
    match jpeg_frame(file) {
        Some((0xC9..=0xCF, _)) => Some("arithmetic JPEG"),
        Some((0xC3..=0xC7, _)) => Some("lossless JPEG"),
        Some((_, 12)) => Some("12-bit JPEG"),
        _ if png_chunks(file).next().is_some_and(|(kind, _)| kind == b"CgBI") => {
            Some("Apple CgBI PNG")
        }
        _ if brands(file).any(|brand| brand.starts_with(b"avi")) => Some("AVIF"),
        _ => starts.into_iter().find(|(start, _)| file.starts_with(start)).map(|(_, kind)| kind),
    }
}

pub fn is_heic(file: &[u8]) -> bool {
    brands(file).any(|brand| matches!(brand, [b'h', b'e', ..] | b"mif1" | b"msf1"))
}

/// Whether a JPEG lacks its end marker. The decoder would silently fill in the missing part.
pub fn is_cut_short(file: &[u8]) -> bool {
    let pixels = jpeg_segments(file).find(|&(marker, _)| marker == 0xDA);
    pixels.is_some_and(|(_, rest)| !rest.windows(2).rev().any(|pair| pair == b"\xFF\xD9"))
}

pub fn is_progressive(file: &[u8]) -> bool {
    matches!(jpeg_frame(file), Some((0xC2, _)))
}

/// Adds the end chunk to a PNG that lacks it, since such a file may still have all its pixels.
pub fn with_end(file: &[u8]) -> Cow<'_, [u8]> {
    match png_chunks(file).last() {
        Some((kind, _)) if kind != b"IEND" => [file, PNG_END].concat().into(),
        _ => file.into(),
    }
}

/// A PNG's EXIF data. The decoder finds that data only if it comes before the pixels.
pub fn png_exif(file: &[u8]) -> Option<&[u8]> {
    png_chunks(file).find(|&(kind, _)| kind == b"eXIf").map(|(_, data)| data)
}

/// The color profile in a BMP with a version 5 header, which the decoder ignores.
pub fn bmp_profile(file: &[u8]) -> Option<&[u8]> {
    let header =
        file.get(14..).filter(|_| image::guess_format(file).ok() == Some(ImageFormat::Bmp))?;
    let field = |at: usize| Some(u32::from_le_bytes(*header.get(at..)?.first_chunk()?) as usize);
    let is_embedded = field(0)? == 124 && header.get(56..60)? == b"DEBM";
    header.get(field(112)?..)?.get(..field(116)?).filter(|_| is_embedded)
}

/// The four-letter names in the first box of a HEIF or AVIF file.
fn brands(file: &[u8]) -> impl Iterator<Item = &[u8; 4]> {
    let length = file
        .first_chunk()
        .filter(|_| file.get(4..8) == Some(b"ftyp"))
        .map_or(0, |&bytes| u32::from_be_bytes(bytes));
    file.get(8..file.len().min(length as usize)).unwrap_or_default().as_chunks().0.iter()
}

fn png_chunks(file: &[u8]) -> impl Iterator<Item = (&[u8; 4], &[u8])> {
    let mut rest = file.strip_prefix(PNG_SIGNATURE).unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, after) = rest.split_first_chunk()?;
        let (kind, after) = after.split_first_chunk()?;
        let (data, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        rest = after.get(4..)?;
        Some((kind, data))
    })
}

/// Each JPEG marker up to the pixel data, with the rest of the file after that marker's length
/// field.
fn jpeg_segments(file: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut rest = file.strip_prefix(b"\xFF\xD8").unwrap_or_default();
    std::iter::from_fn(move || {
        let padding = rest.iter().position(|&byte| byte != 0xFF).filter(|&count| count > 0)?;
        let (&[marker, high, low], after) = rest[padding..].split_first_chunk()?;
        let length = usize::from(u16::from_be_bytes([high, low])).checked_sub(2)?;
        rest = after.get(length..).filter(|_| marker != 0xDA).unwrap_or_default();
        Some((marker, after))
    })
}

/// The marker that names a JPEG's coding method, and the number of bits in each sample.
fn jpeg_frame(file: &[u8]) -> Option<(u8, u8)> {
    let is_frame = |marker| matches!(marker, 0xC0..=0xCF) && !matches!(marker, 0xC4 | 0xC8 | 0xCC);
    let (marker, rest) = jpeg_segments(file).find(|&(marker, _)| is_frame(marker))?;
    Some((marker, *rest.first()?))
}
