//! The frame buffer: 640x480 palette indices, and the palette that they are shown with.

use super::{Palette, PaletteIndex, Point, Rect};
use crate::ega;

pub const WIDTH: usize = 640;
pub const HEIGHT: usize = 480;
pub const SCREEN: Rect = Rect::sized(0, 0, WIDTH as i32, HEIGHT as i32);

#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    pixels: Vec<PaletteIndex>,
    pub palette: Palette,
}

impl Default for Frame {
    fn default() -> Self {
        Self { pixels: vec![ega::BLACK; WIDTH * HEIGHT], palette: Palette::EGA }
    }
}

impl Frame {
    /// The pixel at `point`; black beyond the screen.
    pub fn pixel(&self, point: Point) -> PaletteIndex {
        offset(point).map_or(ega::BLACK, |at| self.pixels[at])
    }

    /// Sets a pixel, if it is on the screen.
    pub fn set_pixel(&mut self, point: Point, color: PaletteIndex) {
        if let Some(at) = offset(point) {
            self.pixels[at] = color;
        }
    }

    pub fn row(&self, y: usize) -> &[PaletteIndex] {
        &self.pixels[y * WIDTH..][..WIDTH]
    }

    /// Row `y` of a box that lies on the screen.
    pub(super) fn span_mut(&mut self, area: Rect, y: i32) -> &mut [PaletteIndex] {
        &mut self.pixels[y as usize * WIDTH..][area.left as usize..=area.right as usize]
    }

    /// Writes the frame, unscaled, as four bytes a pixel.
    pub fn write_rgba(&self, bytes: &mut [u8]) {
        self.write_corner_rgba(WIDTH, bytes);
    }

    /// Like [`Self::write_rgba`], for the first `width` columns and as many rows as `bytes` holds.
    pub fn write_corner_rgba(&self, width: usize, bytes: &mut [u8]) {
        let colors = self.palette.colors().map(|[red, green, blue]| [red, green, blue, 0xFF]);
        let rows = bytes.as_chunks_mut().0.chunks_exact_mut(width.max(1));
        for (y, row) in rows.take(HEIGHT).enumerate() {
            for (target, index) in row.iter_mut().zip(self.row(y)) {
                *target = colors[usize::from(index.bits() & 0x0F)];
            }
        }
    }

    /// The screen as an indexed PNG file with its 16-color palette.
    pub fn to_png(&self) -> Vec<u8> {
        self.encode().expect("a whole frame can always be encoded into memory")
    }

    fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.colors().as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
        let indices: Vec<u8> = self.pixels.iter().map(|pixel| pixel.bits()).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&indices)?;
        writer.finish()?;
        Ok(file)
    }
}

fn offset(point: Point) -> Option<usize> {
    SCREEN.contains(point).then(|| point.y as usize * WIDTH + point.x as usize)
}
