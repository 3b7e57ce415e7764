//! Rectangles of pixels, taken from the screen and put back.

use super::Bgi;
use crate::{PaletteIndex, Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    area: Rect,
    pixels: Vec<PaletteIndex>,
}

impl Image {
    pub fn from_fn(width: i32, height: i32, color_at: impl FnMut(Point) -> PaletteIndex) -> Self {
        let area = Rect::sized(0, 0, width, height);
        Self { area, pixels: area.points().map(color_at).collect() }
    }

    /// An image of this width, from its pixels' indices, row by row.
    pub fn from_indices(width: i32, indices: &[u8]) -> Self {
        let area = Rect::sized(0, 0, width, indices.len() as i32 / width.max(1));
        Self { area, pixels: indices.iter().map(|&index| PaletteIndex::new(index)).collect() }
    }

    pub fn width(&self) -> i32 {
        self.area.width()
    }

    pub fn height(&self) -> i32 {
        self.area.height()
    }
}

/// How an image's pixels combine with those on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PutMode {
    Copy,
    Xor,
    Or,
    And,
    Not,
}

impl Bgi {
    pub fn get_image(&self, area: Rect) -> Image {
        Image::from_fn(area.width(), area.height(), |point| {
            self.frame.pixel(self.on_screen(point.shifted(area.left, area.top)))
        })
    }

    pub fn put_image(&mut self, corner: Point, image: &Image, mode: PutMode) {
        let Some(visible) = self.visible_area(image.area.shifted(corner.x, corner.y)) else {
            return;
        };
        let corner = self.on_screen(corner);
        for y in visible.top..=visible.bottom {
            let start = (y - corner.y) * image.area.width() + visible.left - corner.x;
            let source = &image.pixels[start as usize..][..visible.width() as usize];
            let target = self.frame.span_mut(visible, y);
            match mode {
                PutMode::Copy => target.copy_from_slice(source),
                PutMode::Xor => combine(target, source, |old, new| old ^ new),
                PutMode::Or => combine(target, source, |old, new| old | new),
                PutMode::And => combine(target, source, |old, new| old & new),
                PutMode::Not => combine(target, source, |_, new| !new),
            }
        }
    }
}

fn combine(target: &mut [PaletteIndex], source: &[PaletteIndex], rule: impl Fn(u8, u8) -> u8) {
    for (old, new) in target.iter_mut().zip(source) {
        *old = PaletteIndex::new(rule(old.bits(), new.bits()));
    }
}
