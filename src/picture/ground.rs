//! Puts a picture with transparent parts on a background against which the picture can be seen.

use image::{RgbImage, RgbaImage};

const WHITE: u8 = 0xFF;
/// Both white and black lines show on this gray, and every palette has it.
const DARK_GRAY: u8 = 0x55;
/// A color of this brightness or more is lost against white.
const PALE: u32 = 0xD0;

/// Fills the transparent parts with white, or with dark gray if the picture's outline is pale.
pub fn flattened(picture: RgbaImage) -> RgbImage {
    let is_opaque = picture.as_chunks::<4>().0.iter().all(|pixel| pixel[3] == u8::MAX);
    let ground =
        u32::from(if !is_opaque && has_pale_outline(&picture) { DARK_GRAY } else { WHITE });
    let (width, height) = picture.dimensions();
    // RGBA is packed into RGB in the same buffer, because a copy of a large picture may not fit.
    let mut bytes = picture.into_raw();
    for pixel in 0..bytes.len() / 4 {
        let [red, green, blue, alpha] = bytes.as_chunks().0[pixel];
        let mixed = |level: u8| {
            let alpha = u32::from(alpha);
            ((u32::from(level) * alpha + ground * (255 - alpha) + 127) / 255) as u8
        };
        bytes.as_chunks_mut().0[pixel] =
            if is_opaque { [red, green, blue] } else { [mixed(red), mixed(green), mixed(blue)] };
    }
    bytes.truncate(bytes.len() / 4 * 3);
    RgbImage::from_raw(width, height, bytes).expect("there are three bytes for each pixel")
}

/// Whether a quarter or more of the outline is pale. Only the outline counts, since white that
/// has a dark line around it shows well on white.
fn has_pale_outline(picture: &RgbaImage) -> bool {
    let pixels: &[[u8; 4]] = picture.as_chunks().0;
    let (mut pale, mut all) = (0, 0);
    for step in [1, picture.width() as usize] {
        let neighbors = pixels.iter().zip(pixels.iter().skip(step));
        for (a, b) in neighbors.filter(|(a, b)| a[3] != b[3]) {
            let [red, green, blue, _] = if a[3] > b[3] { a } else { b }.map(u32::from);
            let weight = u64::from(a[3].abs_diff(b[3]));
            all += weight;
            if (3 * red + 6 * green + blue) / 10 >= PALE {
                pale += weight;
            }
        }
    }
    pale > 0 && 4 * pale >= all
}
