//! The 8x8 ROM font, on a line tall enough for accents.

mod european;
mod vietnamese;

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};

/// The width and the height of a character cell.
pub const CELL: i32 = 8;
/// Rows above the cell that accents may use.
pub const HEADROOM: i32 = 5;
/// The headroom, the cell, and one row below it.
pub const LINE_HEIGHT: i32 = 14;

/// One byte for each row of a line. Bit 0 is the leftmost dot.
pub type Glyph = [u8; LINE_HEIGHT as usize];

/// Stands in for a character that the font lacks.
pub const MISSING: Glyph = on_line([0x7E, 0x42, 0x42, 0x42, 0x42, 0x42, 0x7E, 0x00]);

pub fn glyph(character: char) -> Option<Glyph> {
    if character.is_control() {
        return None;
    }
    plain(character)
        .or_else(|| vietnamese::compose(character))
        .or_else(|| LATIN_FONTS.get(character).map(on_line))
        .or_else(|| european::compose(character))
}

/// Which glyphs to draw. `Clear` redraws V, v and 0, because the ROM's V looks like a U, and its
/// slashed zero turns into a blob when enlarged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Rom,
    Clear,
}

impl Face {
    pub fn glyph(self, character: char, size: i32) -> Glyph {
        match (self, character) {
            (Self::Clear, 'V') => on_line([0x63, 0x63, 0x36, 0x36, 0x1C, 0x1C, 0x08, 0x00]),
            (Self::Clear, 'v') => on_line([0x00, 0x00, 0x63, 0x63, 0x36, 0x1C, 0x08, 0x00]),
            (Self::Clear, '0') if size > 1 => {
                on_line([0x1E, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1E, 0x00])
            }
            (Self::Clear, '0') => on_line([0x1C, 0x36, 0x63, 0x6B, 0x63, 0x36, 0x1C, 0x00]),
            _ => glyph(character).unwrap_or(MISSING),
        }
    }
}

fn plain(character: char) -> Option<Glyph> {
    BASIC_FONTS.get(character).map(on_line)
}

const fn on_line([a, b, c, d, e, f, g, h]: [u8; 8]) -> Glyph {
    [0, 0, 0, 0, 0, a, b, c, d, e, f, g, h, 0]
}
