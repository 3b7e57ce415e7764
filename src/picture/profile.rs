//! Brings a picture from its own color space into sRGB.

use image::RgbImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

const PROBES: [u8; 15] = [220, 30, 30, 30, 160, 40, 30, 60, 210, 128, 128, 128, 40, 40, 40];

/// Converts a picture to sRGB. `None` if the profile is sRGB already or cannot be used, and the
/// picture should then be used unchanged.
pub fn in_srgb(picture: &RgbImage, profile: &[u8]) -> Option<RgbImage> {
    let profile = ColorProfile::new_from_slice(profile).ok()?;
    let (layout, step) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgb, 1),
        DataColorSpace::Gray => (Layout::Gray, 3),
        _ => return None,
    };
    let transform = profile
        .create_transform_8bit(
            layout,
            &ColorProfile::new_srgb(),
            Layout::Rgb,
            TransformOptions::default(),
        )
        .ok()?;
    let convert = |levels: &[u8]| {
        let (source, mut result): (Vec<u8>, _) =
            (levels.iter().copied().step_by(step).collect(), vec![0; levels.len()]);
        transform.transform(&source, &mut result).ok().map(|()| result)
    };
    // A picture's id is a hash of its pixels, so a profile that is nearly sRGB must not change
    // them.
    let is_same = convert(&PROBES)?
        .iter()
        .zip(PROBES)
        .step_by(step)
        .all(|(level, probe)| level.abs_diff(probe) <= 1);
    if is_same {
        None
    } else {
        RgbImage::from_raw(picture.width(), picture.height(), convert(picture)?)
    }
}
