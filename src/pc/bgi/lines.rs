//! Straight lines, and outlines made of them.

use super::Bgi;
use crate::{PaletteIndex, Point, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStyle {
    /// Step `i` of a line is drawn if bit `i % 16` is set.
    pub dashes: u16,
    /// Three pixels wide rather than one.
    pub thick: bool,
}

impl LineStyle {
    pub const SOLID: Self = Self { dashes: 0xFFFF, thick: false };
    /// Borland's styles 0 to 3: solid, dotted, center and dashed.
    pub const DASHES: [u16; 4] = [0xFFFF, 0xCCCC, 0xFC78, 0xF8F8];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    Copy,
    Xor,
}

impl Bgi {
    pub fn set_line_style(&mut self, style: LineStyle) {
        self.pen.line = style;
    }

    pub fn set_write_mode(&mut self, mode: WriteMode) {
        self.pen.write_mode = mode;
    }

    pub fn line(&mut self, from: Point, to: Point) {
        // Borland always draws downward. The direction decides rounding and where the dashes start.
        let (from, to) = if to.y < from.y { (to, from) } else { (from, to) };
        let across = (to.x - from.x).abs();
        let down = to.y - from.y;
        let long = across.max(down);
        let short = across.min(down);
        let heading = (to.x - from.x).signum();
        let is_level = across >= down;
        let mut aside = 0;
        let mut error = long;
        for step in 0..=long {
            if self.pen.line.dashes >> (step % 16) & 1 == 1 {
                let (dx, dy) = if is_level { (step, aside) } else { (aside, step) };
                self.stroke(from.shifted(dx * heading, dy), is_level);
            }
            error += 2 * short;
            if error >= 2 * long {
                aside += 1;
                error -= 2 * long;
            }
        }
    }

    pub fn rectangle(&mut self, area: Rect) {
        let Rect { left, top, right, bottom } = area;
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.draw_poly(&corners.map(|(x, y)| Point::new(x, y)));
    }

    /// Joins the points in order, without closing the figure.
    pub fn draw_poly(&mut self, points: &[Point]) {
        for ends in points.windows(2) {
            self.line(ends[0], ends[1]);
        }
    }

    /// One step of a line, widened across its direction if the pen is thick.
    fn stroke(&mut self, point: Point, is_level: bool) {
        self.plot(point);
        if self.pen.line.thick {
            let (dx, dy) = if is_level { (0, 1) } else { (1, 0) };
            self.plot(point.shifted(dx, dy));
            self.plot(point.shifted(-dx, -dy));
        }
    }

    fn plot(&mut self, point: Point) {
        let Some(point) = self.visible_point(point) else { return };
        let color = match self.pen.write_mode {
            WriteMode::Copy => self.pen.color,
            WriteMode::Xor => {
                PaletteIndex::new(self.frame.pixel(point).bits() ^ self.pen.color.bits())
            }
        };
        self.frame.set_pixel(point, color);
    }
}
