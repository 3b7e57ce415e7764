//! Patterned areas: bars, polygons and flood fills.

use super::Bgi;
use crate::{HEIGHT, PaletteIndex, Point, Rect, SCREEN, WIDTH, ega};

/// Eight rows of eight dots, highest bit leftmost, tiled from the corner of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FillPattern(pub [u8; 8]);

impl FillPattern {
    pub const SOLID: Self = Self::STYLES[1];

    /// Borland's fill styles, by number.
    pub const STYLES: [Self; 12] = [
        Self([0x00; 8]),
        Self([0xFF; 8]),
        Self([0xFF, 0xFF, 0x00, 0x00, 0xFF, 0xFF, 0x00, 0x00]),
        Self([0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80]),
        Self([0xE0, 0xC1, 0x83, 0x07, 0x0E, 0x1C, 0x38, 0x70]),
        Self([0xF0, 0x78, 0x3C, 0x1E, 0x0F, 0x87, 0xC3, 0xE1]),
        Self([0xA5, 0xD2, 0x69, 0xB4, 0x5A, 0x2D, 0x96, 0x4B]),
        Self([0xFF, 0x88, 0x88, 0x88, 0xFF, 0x88, 0x88, 0x88]),
        Self([0x81, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x81]),
        Self([0xCC, 0x33, 0xCC, 0x33, 0xCC, 0x33, 0xCC, 0x33]),
        Self([0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00]),
        Self([0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00]),
    ];
}

impl Bgi {
    /// The pattern's set bits are drawn in `color`, and its clear bits in color 0.
    pub fn set_fill_style(&mut self, pattern: FillPattern, color: PaletteIndex) {
        self.pen.fill_pattern = pattern;
        self.pen.fill_color = color;
    }

    pub fn bar(&mut self, area: Rect) {
        if let Some(area) = self.visible_area(area) {
            self.fill_screen_area(area);
        }
    }

    /// An outlined bar, with a side that recedes by `depth` and perhaps a top.
    pub fn bar_3d(&mut self, area: Rect, depth: i32, has_top: bool) {
        self.bar(area);
        self.rectangle(area);
        if depth == 0 {
            return;
        }
        let behind = |corner: Point| corner.shifted(depth, -depth);
        let upper = Point::new(area.right, area.top);
        let lower = Point::new(area.right, area.bottom);
        self.draw_poly(&[lower, behind(lower), behind(upper)]);
        if has_top {
            self.draw_poly(&[area.top_left(), behind(area.top_left()), behind(upper), upper]);
        }
    }

    /// Closes the figure, fills it by the even-odd rule, and outlines it.
    pub fn fill_poly(&mut self, points: &[Point]) {
        let closed: Vec<Point> = points.iter().chain(points.first()).copied().collect();
        let rows = points.iter().map(|point| point.y);
        for y in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let mut crossings: Vec<i32> =
                closed.windows(2).filter_map(|edge| crossing(edge[0], edge[1], y)).collect();
            crossings.sort_unstable();
            for inside in crossings.chunks_exact(2) {
                self.bar(Rect::new(inside[0], y, inside[1], y));
            }
        }
        self.draw_poly(&closed);
    }

    /// Paints all that is joined to `start` and is not of the `border` color.
    pub fn flood_fill(&mut self, start: Point, border: PaletteIndex) {
        let Some(bounds) = self.pen.viewport.intersection(SCREEN) else { return };
        // Visited pixels are tracked separately, because the screen cannot tell which are painted.
        let mut visited = vec![false; WIDTH * HEIGHT];
        let mut frontier = vec![self.on_screen(start)];
        while let Some(point) = frontier.pop() {
            if !bounds.contains(point)
                || std::mem::replace(
                    &mut visited[point.y as usize * WIDTH + point.x as usize],
                    true,
                )
                || self.frame.pixel(point) == border
            {
                continue;
            }
            self.fill_screen_area(Rect::spanning(point, point));
            frontier
                .extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| point.shifted(dx, dy)));
        }
    }

    fn fill_screen_area(&mut self, area: Rect) {
        let color = self.pen.fill_color;
        for y in area.top..=area.bottom {
            let span = self.frame.span_mut(area, y);
            match self.pen.fill_pattern.0[y as usize % 8] {
                0xFF => span.fill(color),
                0x00 => span.fill(ega::BLACK),
                dots => {
                    let dots = dots.rotate_left(area.left as u32);
                    let tile: [_; 8] =
                        std::array::from_fn(|x| if dots << x >= 0x80 { color } else { ega::BLACK });
                    let (tiles, rest) = span.as_chunks_mut();
                    tiles.fill(tile);
                    rest.copy_from_slice(&tile[..rest.len()]);
                }
            }
        }
    }
}

/// Where an edge crosses row `y`. An edge includes its top row but not its bottom row.
fn crossing(a: Point, b: Point, y: i32) -> Option<i32> {
    let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
    (top.y..bottom.y)
        .contains(&y)
        .then(|| top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y))
}
