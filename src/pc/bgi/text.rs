//! Text in the default bitmap font.

use super::Bgi;
use crate::font::{CELL, Face, HEADROOM};
use crate::{Point, Rect};

/// Where text is placed relative to the point that it is drawn at, along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Justify {
    /// The left or the top.
    Start,
    Center,
    /// The right or the bottom.
    End,
}

impl Justify {
    /// How much of `extent` lies before the point.
    pub fn lead(self, extent: i32) -> i32 {
        match self {
            Self::Start => 0,
            Self::Center => extent / 2,
            Self::End => extent,
        }
    }
}

impl Bgi {
    /// Each dot of the font becomes a block of `size` by `size` pixels.
    pub fn set_text_size(&mut self, size: i32) {
        self.pen.text_size = size.max(1);
    }

    pub fn set_text_face(&mut self, face: Face) {
        self.pen.face = face;
    }

    pub fn set_text_justify(&mut self, across: Justify, down: Justify) {
        self.pen.justify = (across, down);
    }

    /// Draws text, leaving its background as it is. Accents rise above the 8x8 cells.
    pub fn out_text_xy(&mut self, at: Point, text: &str) {
        let (size, (across, down)) = (self.pen.text_size, self.pen.justify);
        let width = text.chars().count() as i32 * CELL * size;
        let corner = at.shifted(-across.lead(width), -down.lead(CELL * size));
        for (place, character) in (0..).zip(text.chars()) {
            let glyph = self.pen.face.glyph(character, size);
            for (row, mut dots) in (-HEADROOM..).zip(glyph.map(u32::from)) {
                while dots != 0 {
                    let start = dots.trailing_zeros();
                    let run = (dots >> start).trailing_ones();
                    let left = corner.x + (place * CELL + start as i32) * size;
                    self.ink(Rect::sized(left, corner.y + row * size, run as i32 * size, size));
                    dots &= u32::MAX << (start + run);
                }
            }
        }
    }

    fn ink(&mut self, block: Rect) {
        let Some(block) = self.visible_area(block) else { return };
        for y in block.top..=block.bottom {
            self.frame.span_mut(block, y).fill(self.pen.color);
        }
    }
}
