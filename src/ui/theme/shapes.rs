//! The night's frames, balls and stars.

use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::Canvas;

/// Half of the pixels are black, which makes the shaded side of a ball.
const SHADE: FillPattern = FillPattern([0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55]);

impl Canvas<'_> {
    /// Draws a dark panel in a gold frame, which gives text a solid ground.
    pub fn card(&mut self, area: Rect, ground: PaletteIndex) {
        self.description.cards.push(area);
        self.fill(area, ground);
        self.edges(area, YELLOW, BROWN);
        self.outline(area.inset(1), BROWN);
    }

    /// Draws a ball that is lit from the upper left. `shine` is the color of its bright patch.
    pub fn ball(&mut self, area: Rect, body: PaletteIndex, shine: PaletteIndex) {
        let (middle, radius) = (area.center(), (area.width().min(area.height()) - 1) / 2);
        // The rim is what shows a black ball on a black ground, and a pale ball on a pale one.
        let rim = match body {
            BLACK => LIGHT_GRAY,
            WHITE => DARK_GRAY,
            YELLOW => BROWN,
            _ => body,
        };
        self.bgi.set_color(rim);
        self.bgi.set_fill_style(SHADE, body);
        self.bgi.fill_ellipse(middle, radius, radius);
        let lift = (radius + 4) / 10;
        self.disc(middle.shifted(-lift, -lift), radius - lift - lift / 2 - 1, body);
        // A shape for color-blind players is drawn over the ball, and needs a plain ground.
        if !self.scene.shows_shapes {
            let patch = middle.shifted(-radius / 3, -radius / 3);
            self.disc(patch, radius / 3, shine);
            self.disc(patch.shifted(-lift, -lift), radius / 9, WHITE);
        }
    }

    /// Covers every other pixel of `area`, so that what is drawn there seems to fade into `ground`.
    pub fn veil(&mut self, area: Rect, ground: PaletteIndex) {
        for point in area.points().filter(|point| (point.x + point.y) % 2 == 0) {
            self.bgi.put_pixel(point, ground);
        }
    }

    pub fn disc(&mut self, middle: Point, radius: i32, color: PaletteIndex) {
        self.bgi.set_color(color);
        self.bgi.set_fill_style(FillPattern::SOLID, color);
        self.bgi.fill_ellipse(middle, radius, radius);
    }

    /// Draws the largest circle that fits in `area`.
    pub fn ring(&mut self, area: Rect, color: PaletteIndex) {
        self.bgi.set_color(color);
        self.bgi.circle(area.center(), (area.width().min(area.height()) - 1) / 2);
    }

    /// Draws the largest five-pointed star that fits in `area`.
    pub fn star(&mut self, area: Rect, color: PaletteIndex) {
        let reach = area.width().min(area.height()) as f32 / 2.0;
        let middle = area.center().shifted(0, area.height() / 16);
        let corner = |number: i32| {
            let angle = std::f32::consts::PI * number as f32 / 5.0;
            let reach = if number % 2 == 0 { reach } else { reach * 0.45 };
            middle.shifted(
                (reach * angle.sin()).round() as i32,
                (-reach * angle.cos()).round() as i32,
            )
        };
        let edge = if color == YELLOW { BROWN } else { color };
        self.polygon(&(0..10).map(corner).collect::<Vec<_>>(), color, edge);
    }

    pub fn polygon(&mut self, corners: &[Point], color: PaletteIndex, edge: PaletteIndex) {
        self.bgi.set_color(edge);
        self.bgi.set_fill_style(FillPattern::SOLID, color);
        self.bgi.fill_poly(corners);
    }
}
