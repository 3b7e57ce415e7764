//! Silk lanterns, in the seven colors of the game.

use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::Canvas;

/// Each lantern's silk, and the glow at its middle.
const SILKS: [(PaletteIndex, PaletteIndex); 7] = [
    (RED, LIGHT_RED),
    (BLUE, LIGHT_BLUE),
    (GREEN, LIGHT_GREEN),
    (YELLOW, WHITE),
    (CYAN, LIGHT_CYAN),
    (MAGENTA, PINK),
    (LIGHT_GRAY, WHITE),
];

impl Canvas<'_> {
    /// Draws the lantern with this number, as tall as `area`. A lantern that is not lit is gray.
    pub fn lantern(&mut self, area: Rect, number: usize, is_lit: bool) {
        let (silk, glow) = if is_lit { SILKS[number % SILKS.len()] } else { (BLACK, BLACK) };
        let wood = if is_lit { BROWN } else { DARK_GRAY };
        let down = area.height() / 3;
        let across = (down * 9 / 10).min(area.width() / 2 - 1);
        let middle = Point::new(area.center().x, area.top + down + 2);
        for (radius, color, rib) in [(across, silk, wood), (across / 2, glow, wood)] {
            self.bgi.set_color(rib);
            self.bgi.set_fill_style(FillPattern::SOLID, color);
            self.bgi.fill_ellipse(middle, radius, down);
        }
        for top in [area.top, middle.y + down] {
            self.fill(Rect::sized(middle.x - across / 2, top, across + 1, 3), wood);
        }
        let tassel = Rect::new(middle.x - 1, middle.y + down + 3, middle.x + 1, area.bottom);
        self.fill(tassel, if is_lit { LIGHT_RED } else { DARK_GRAY });
    }

    /// Draws a cord that hangs across `area` in two loops, with lanterns on it.
    pub fn lantern_string(&mut self, area: Rect) {
        const COUNT: i32 = 8;
        const HEIGHT: i32 = 34;
        let on_cord = |step: i32| {
            let turn = std::f32::consts::PI * step as f32 / COUNT as f32;
            let sag = turn.sin().abs() * (area.height() - HEIGHT - 4) as f32;
            Point::new(area.left + area.width() * step / (2 * COUNT), area.top + sag as i32)
        };
        self.bgi.set_color(DARK_GRAY);
        self.bgi.draw_poly(&(0..=2 * COUNT).map(on_cord).collect::<Vec<_>>());
        for number in 0..COUNT {
            let hook = on_cord(2 * number + 1);
            self.lantern(Rect::sized(hook.x - 14, hook.y + 1, 28, HEIGHT), number as usize, true);
        }
    }
}
