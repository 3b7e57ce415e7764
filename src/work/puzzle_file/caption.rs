//! The words on a card. They come as glyphs, since a worker knows no font and no language.

use serde::{Deserialize, Serialize};

use super::sheet::Sheet;
use super::tiles::Rgb;

const GLYPH_WIDTH: usize = 8;
const GLYPH_HEIGHT: usize = 14;
const YELLOW: Rgb = [0xFF, 0xFF, 0x55];
const WHITE: Rgb = [0xFF; 3];
const GRAY: Rgb = [0xAA; 3];

/// Lines of glyphs. A glyph has a byte for each row, in which bit 0 is the leftmost dot.
pub type Lettering = Vec<Vec<[u8; GLYPH_HEIGHT]>>;

#[derive(Default, Serialize, Deserialize)]
pub struct Caption {
    pub title: Lettering,
    pub challenge: Lettering,
    /// Says how to play the puzzle, in letters half the size of the title's.
    pub advice: Lettering,
    /// Explains the tile beside the board, also in small letters.
    pub spare_tile: Lettering,
}

impl Caption {
    /// How many small letters fit on a line.
    pub const COLUMNS: usize = 27;
    pub(super) const WIDTH: usize = Self::COLUMNS * GLYPH_WIDTH;

    /// Draws the caption between `top` and the spare tile at `bottom`. Lines that do not fit are
    /// left out.
    pub(super) fn draw(&self, sheet: &mut Sheet, left: usize, top: usize, bottom: usize) {
        const GAP: usize = 12;
        let label_top = bottom.saturating_sub(self.spare_tile.len() * GLYPH_HEIGHT + 4);
        let mut y = top;
        for (lines, scale, color) in
            [(&self.title, 2, YELLOW), (&self.challenge, 2, WHITE), (&self.advice, 1, GRAY)]
        {
            y = write(sheet, lines, left, y..label_top, scale, color) + GAP;
        }
        write(sheet, &self.spare_tile, left, label_top..bottom, 1, GRAY);
    }
}

/// Draws each line centered, and returns the first row of pixels below the last line.
fn write(
    sheet: &mut Sheet,
    lines: &Lettering,
    left: usize,
    rows: std::ops::Range<usize>,
    scale: usize,
    color: Rgb,
) -> usize {
    let mut top = rows.start;
    for line in lines.iter().take(rows.len() / (GLYPH_HEIGHT * scale)) {
        let line = &line[..line.len().min(Caption::COLUMNS / scale)];
        let start = left + (Caption::WIDTH - line.len() * GLYPH_WIDTH * scale) / 2;
        for (column, glyph) in line.iter().enumerate() {
            for (y, row) in glyph.iter().enumerate() {
                for x in (0..GLYPH_WIDTH).filter(|x| row >> x & 1 == 1) {
                    let corner = (start + (column * GLYPH_WIDTH + x) * scale, top + y * scale);
                    sheet.fill(corner, (scale, scale), color);
                }
            }
        }
        top += GLYPH_HEIGHT * scale;
    }
    top
}
