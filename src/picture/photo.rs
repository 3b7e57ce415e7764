//! A picture in full color, upright and usually no larger than the board can use.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{ResizeOptions, Resizer};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::metadata::Orientation;
use image::{RgbImage, imageops};

use super::{DecodeError, Decoded, Detail, Framing, PINK, decode};

/// The width and height of the board, in pixels.
pub const SIDE: u32 = 420;
/// The limit on a photo's longer side. A long panorama is shrunk below [`SIDE`] in height to fit.
const LONGEST: u32 = 40 * SIDE;
/// The longer side of a detailed photo is at most this.
const DETAILED: u32 = 3000;
/// The shorter side of a large copy, at which the closest crop has a pixel for each of the board's.
const LARGE_SIDE: u32 = SIDE * *Framing::ZOOMS.end() as u32 / 100;
/// The limit on a large copy's longer side, which only a panorama reaches.
const LARGE_LONGEST: u32 = 4 * LARGE_SIDE;

const ENCODES: &str = "a picture can always be encoded into memory";

#[derive(Clone, PartialEq, Eq)]
pub struct Photo(RgbImage);

impl Photo {
    pub fn from_file(file: &[u8]) -> Result<Self, DecodeError> {
        Self::read(file, Detail::Full)
    }

    pub fn read(file: &[u8], detail: Detail) -> Result<Self, DecodeError> {
        Self::read_with(file, detail, Self::shrunk)
    }

    /// Reads a picture with far more pixels than the board uses, for a caller that needs only a
    /// part.
    pub fn detailed(file: &[u8]) -> Result<Self, DecodeError> {
        Self::read_with(file, Detail::Full, |photo| {
            let (width, height) = photo.size();
            if width.max(height) > DETAILED { photo.fitted(DETAILED, DETAILED) } else { photo }
        })
    }

    /// Reads a picture with as many pixels as `framing` can use.
    pub fn read_for(file: &[u8], framing: Framing) -> Result<Self, DecodeError> {
        if !framing.is_close() {
            return Self::from_file(file);
        }
        Self::read_with(file, Detail::Full, |photo| photo.within_large_size().unwrap_or(photo))
    }

    /// Reads a picture at the board's resolution, and also at the resolution of the closest crop.
    /// There is no large copy if the file has no more detail than the board can use.
    pub fn with_large_copy(file: &[u8]) -> Result<(Self, Option<Self>), DecodeError> {
        let Decoded { pixels, orientation, profile } = decode(file, Detail::Full)?;
        let whole = Self(pixels);
        let large = whole.within_large_size().unwrap_or_else(|| whole.clone());
        let small = whole.shrunk();
        let has_more_detail = large.0.width() > small.0.width();
        let finished = |photo: Self| photo.finished(orientation, profile.as_deref());
        Ok((finished(small), has_more_detail.then(|| finished(large))))
    }

    fn read_with(
        file: &[u8],
        detail: Detail,
        shrink: fn(Self) -> Self,
    ) -> Result<Self, DecodeError> {
        let Decoded { pixels, orientation, profile } = decode(file, detail)?;
        Ok(shrink(Self(pixels)).finished(orientation, profile.as_deref()))
    }

    /// Applies a file's color profile and orientation.
    #[cfg_attr(not(feature = "formats"), expect(unused_variables))]
    fn finished(self, orientation: Orientation, profile: Option<&[u8]>) -> Self {
        let pixels = self.0;
        // In the browser's build, the browser has already applied the profile.
        #[cfg(feature = "formats")]
        let pixels =
            profile.and_then(|profile| super::profile::in_srgb(&pixels, profile)).unwrap_or(pixels);
        // `DynamicImage` could do this, but it has code for ten kinds of pixel.
        let (turns, is_mirrored) = match orientation {
            Orientation::NoTransforms => return Self(pixels),
            Orientation::Rotate90 => (1, false),
            Orientation::Rotate180 => (2, false),
            Orientation::Rotate270 => (3, false),
            Orientation::FlipHorizontal => (0, true),
            Orientation::Rotate90FlipH => (1, true),
            Orientation::FlipVertical => (2, true),
            Orientation::Rotate270FlipH => (3, true),
        };
        let mut upright = Self(pixels).turned(turns);
        if is_mirrored {
            imageops::flip_horizontal_in_place(&mut upright.0);
        }
        upright
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        self.0.write_with_encoder(PngEncoder::new(&mut file)).expect(ENCODES);
        file
    }

    /// A much smaller PNG, with five bits to a channel. The other bits hold mostly a camera's
    /// noise, which does not compress and which sixteen colors cannot show.
    pub(super) fn into_compact_png(mut self) -> Vec<u8> {
        for level in self.0.iter_mut() {
            *level = *level & 0b1111_1000 | 0b100;
        }
        let mut file = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut file, CompressionType::Level(3), FilterType::Sub);
        self.0.write_with_encoder(encoder).expect(ENCODES);
        file
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    /// The pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 3]] {
        self.0.as_chunks().0
    }

    /// The square that `framing` selects, scaled to `side` pixels.
    pub fn framed(&self, framing: Framing, side: u32) -> Self {
        let turned = (framing.turns > 0).then(|| self.turned(framing.turns));
        let upright = turned.as_ref().unwrap_or(self);
        if framing.is_whole {
            let inner = upright.fitted(side, side).0;
            let mut square = upright.backdrop(side);
            let margin = |length: u32| i64::from((side - length) / 2);
            imageops::replace(&mut square, &inner, margin(inner.width()), margin(inner.height()));
            return Self(square);
        }
        let [left, top, used] = framing.square_in(upright.size());
        upright.resized([left, top, used, used], side, side)
    }

    /// The part between these edges, at a new size. `None` unless that part lies inside the photo.
    pub fn part(
        &self,
        [left, top, right, bottom]: [f64; 4],
        width: u32,
        height: u32,
    ) -> Option<Self> {
        let is_inside = |start: f64, end: f64, length: u32| {
            start >= 0.0 && end - start >= 1.0 && start + (end - start) <= f64::from(length)
        };
        (is_inside(left, right, self.0.width()) && is_inside(top, bottom, self.0.height()))
            .then(|| self.resized([left, top, right - left, bottom - top], width, height))
    }

    /// The photo after `turns` quarter turns clockwise.
    pub fn turned(&self, turns: u8) -> Self {
        Self((0..turns).fold(self.0.clone(), |image, _| imageops::rotate90(&image)))
    }

    /// The background for an uncropped picture. It is a blur of the picture under a color gradient,
    /// so that the tiles at the edges can be told apart.
    fn backdrop(&self, side: u32) -> RgbImage {
        const CORNERS: [[u8; 3]; 4] = [[0x10; 3], PINK, [0x90; 3], [0xFF; 3]];
        let (width, height) = self.size();
        let tiny = self.resized([0.0, 0.0, width.into(), height.into()], 6, 6);
        let mut blur = tiny.resized([0.0, 0.0, 6.0, 6.0], side, side).0;
        for (x, y, pixel) in blur.enumerate_pixels_mut() {
            let (x, y) = (x as f32 / side as f32, y as f32 / side as f32);
            let weights = [(1.0 - x) * (1.0 - y), x * (1.0 - y), (1.0 - x) * y, x * y];
            for (channel, level) in pixel.0.iter_mut().enumerate() {
                let parts = CORNERS.iter().zip(weights);
                let light: f32 =
                    parts.map(|(color, weight)| f32::from(color[channel]) * weight).sum();
                *level = (0.35 * f32::from(*level) + 0.65 * light) as u8;
            }
        }
        blur
    }

    /// A square photo from RGB bytes. `None` if there are too few bytes for that side.
    pub fn square(side: u32, pixels: Vec<u8>) -> Option<Self> {
        RgbImage::from_raw(side, side, pixels).map(Self)
    }

    /// All of the picture, as large as fits in a box.
    pub fn fitted(&self, box_width: u32, box_height: u32) -> Self {
        let (width, height) = (f64::from(self.0.width()), f64::from(self.0.height()));
        let scale = (f64::from(box_width) / width).min(f64::from(box_height) / height);
        let scaled = |length: f64| ((length * scale).round() as u32).max(1);
        self.resized([0.0, 0.0, width, height], scaled(width), scaled(height))
    }

    /// The photo shrunk to the size of a large copy. `None` if it is no larger than that.
    fn within_large_size(&self) -> Option<Self> {
        let (width, height) = self.size();
        let (most_width, most_height) =
            if width > height { (LARGE_LONGEST, LARGE_SIDE) } else { (LARGE_SIDE, LARGE_LONGEST) };
        (width > most_width || height > most_height).then(|| self.fitted(most_width, most_height))
    }

    /// Shrinks the photo until its shorter side is [`SIDE`].
    fn shrunk(self) -> Self {
        let (width, height) = self.size();
        let short = width.min(height);
        if short <= SIDE && width.max(height) <= LONGEST {
            return self;
        } else if width.max(height) / short >= LONGEST / SIDE {
            return self.fitted(LONGEST, LONGEST);
        }
        // Whole margins keep the centered square on whole pixels, so it is not resampled twice.
        let span = |length: u32| {
            let scaled = SIDE + 2 * ((length - short) * SIDE / short / 2);
            let used = (f64::from(scaled) * f64::from(short) / f64::from(SIDE)).min(length.into());
            ((f64::from(length) - used) / 2.0, used, scaled)
        };
        let ((left, used_width, new_width), (top, used_height, new_height)) =
            (span(width), span(height));
        self.resized([left, top, used_width, used_height], new_width, new_height)
    }

    pub(super) fn resized(
        &self,
        [left, top, used_width, used_height]: [f64; 4],
        width: u32,
        height: u32,
    ) -> Self {
        const FITS: &str = "the buffers match their sizes, and the part used lies inside";
        let mut result = RgbImage::new(width, height);
        let source = TypedImageRef::<U8x3>::from_buffer(self.0.width(), self.0.height(), &self.0)
            .expect(FITS);
        let mut target = TypedImage::<U8x3>::from_buffer(width, height, &mut result).expect(FITS);
        let options = ResizeOptions::new().crop(left, top, used_width, used_height);
        Resizer::new().resize_typed(&source, &mut target, &options).expect(FITS);
        Self(result)
    }
}
