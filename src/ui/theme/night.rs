//! The backdrop: a night sky over the old town of Hội An, and its river.

use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::effects::pseudo_random;
use crate::ui::{Canvas, DESKTOP};

const RIVER: Rect = Rect { top: 418, ..DESKTOP };
const SKY: Rect = Rect { bottom: RIVER.top - 1, ..DESKTOP };
/// The sky's bands from top to bottom. Each pattern lights more pixels than the one before.
const GLOW: [[u8; 4]; 6] = [
    [0x88, 0x00, 0x00, 0x00],
    [0x88, 0x00, 0x22, 0x00],
    [0xAA, 0x00, 0xAA, 0x00],
    [0xAA, 0x55, 0xAA, 0x55],
    [0xFF, 0x55, 0xFF, 0x55],
    [0xFF, 0xFF, 0xFF, 0xFF],
];
const LIGHTS: [PaletteIndex; 4] = [YELLOW, LIGHT_RED, YELLOW, PINK];
const HOUSE_WIDTH: i32 = 64;

impl Canvas<'_> {
    /// Clears all that lies between the two bars.
    pub fn backdrop(&mut self) {
        self.fill(DESKTOP, BLACK);
        // A small display draws the night with its style sheet.
        if self.theme().is_night && !self.scene.is_compact {
            sky(self);
            town(self);
            river(self);
            self.lantern_string(SKY.row(0, 56));
        }
    }
}

fn sky(canvas: &mut Canvas) {
    let height = SKY.height() / GLOW.len() as i32 + 1;
    for (band, rows) in (0..).zip(GLOW) {
        let pattern = FillPattern(std::array::from_fn(|row| rows[row % rows.len()]));
        canvas.fill_pattern(SKY.row(band * height, height), pattern, BLUE);
    }
    for star in 0..70 {
        let at = Point::new(somewhere(star, 0, SKY.width()), SKY.top + somewhere(star, 1, 300));
        canvas.bgi.put_pixel(at, if star % 3 == 0 { WHITE } else { LIGHT_CYAN });
    }
}

/// Houses with wide, upturned roofs, seen against the sky.
fn town(canvas: &mut Canvas) {
    for house in 0..(SKY.width() / HOUSE_WIDTH) as u32 {
        let height = 30 + somewhere(house, 2, 30);
        let wall = Rect::sized(house as i32 * HOUSE_WIDTH + 3, RIVER.top - height, 58, height);
        canvas.fill(wall, BLACK);
        let roof = [(-7, -6), (2, -4), (13, -15), (44, -15), (55, -4), (64, -6), (59, 1), (-2, 1)];
        canvas.polygon(&roof.map(|(dx, dy)| wall.top_left().shifted(dx, dy)), BLACK, BLACK);
        for window in 0..4 {
            let light = LIGHTS[(house + window) as usize % LIGHTS.len()];
            if pseudo_random(4 * house + window, 3) < 0.7 {
                canvas.fill(wall.row(9, 9).column(7 + 13 * window as i32, 5), light);
            }
        }
    }
}

fn river(canvas: &mut Canvas) {
    canvas.fill(RIVER, BLACK);
    for ripple in 0..150 {
        let line = RIVER.row(2 + 2 * somewhere(ripple, 1, RIVER.height() / 2 - 1), 1);
        let line = line.column(somewhere(ripple, 0, RIVER.width()), 5 + somewhere(ripple, 2, 14));
        canvas.fill(line, if ripple % 4 == 0 { LIGHTS[ripple as usize / 4 % 4] } else { BLUE });
    }
}

/// A number below `limit` that looks random, but is always the same for a thing and a property.
fn somewhere(thing: u32, property: u32, limit: i32) -> i32 {
    (pseudo_random(thing, property) * limit as f32) as i32
}
