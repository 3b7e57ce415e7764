//! Circles and ellipses, by the midpoint method.

use super::Bgi;
use crate::{Point, Rect};

impl Bgi {
    pub fn circle(&mut self, center: Point, radius: i32) {
        self.ellipse(center, 0, 360, radius, radius);
    }

    /// An arc from `start` to `end` degrees, anticlockwise from three o'clock, as measured
    /// before the circle is squashed.
    pub fn ellipse(&mut self, center: Point, start: i32, end: i32, rx: i32, ry: i32) {
        let sweep = if end - start >= 360 { 360 } else { (end - start).rem_euclid(360) };
        let is_on_arc = |dx: i32, dy: i32| {
            let angle = f64::from(-dy * rx.max(1)).atan2(f64::from(dx * ry.max(1))).to_degrees();
            (angle - f64::from(start)).rem_euclid(360.0) <= f64::from(sweep)
        };
        let spread = i32::from(self.pen.line.thick);
        for (x, y) in quadrant(rx, ry) {
            for (dx, dy) in [(x, y), (-x, y), (x, -y), (-x, -y)] {
                if sweep == 360 || is_on_arc(dx, dy) {
                    let dot = Rect::sized(center.x + dx, center.y + dy, 1, 1);
                    for point in dot.inset(-spread).points() {
                        self.put_pixel(point, self.pen.color);
                    }
                }
            }
        }
    }

    pub fn fill_ellipse(&mut self, center: Point, rx: i32, ry: i32) {
        for (x, y) in quadrant(rx, ry) {
            for row in [center.y - y, center.y + y] {
                self.bar(Rect::new(center.x - x, row, center.x + x, row));
            }
        }
        self.ellipse(center, 0, 360, rx, ry);
    }
}

/// A quarter of the outline, as distances from the center.
fn quadrant(rx: i32, ry: i32) -> Vec<(i32, i32)> {
    match (rx, ry) {
        (0, 0) => Vec::new(),
        _ if rx == ry => circle_quadrant(rx),
        _ => ellipse_quadrant(rx.into(), ry.into()),
    }
}

fn circle_quadrant(radius: i32) -> Vec<(i32, i32)> {
    let mut points = Vec::new();
    let mut x = 0;
    let mut y = radius;
    let mut error = 1 - radius;
    while x <= y {
        points.extend([(x, y), (y, x)]);
        if error >= 0 {
            y -= 1;
            error -= 2 * y;
        }
        x += 1;
        error += 2 * x + 1;
    }
    points
}

fn ellipse_quadrant(rx: i64, ry: i64) -> Vec<(i32, i32)> {
    // Coordinates are doubled here, so that midpoints are whole numbers.
    let is_inside = |x2: i64, y2: i64| (ry * x2).pow(2) + (rx * y2).pow(2) < (2 * rx * ry).pow(2);
    let mut points = Vec::new();
    let (mut x, mut y) = (0, ry);
    while ry * ry * x < rx * rx * y {
        points.push((x, y));
        y -= i64::from(!is_inside(2 * x + 2, 2 * y - 1));
        x += 1;
    }
    while y > 0 {
        points.push((x, y));
        x += i64::from(is_inside(2 * x + 1, 2 * y - 2));
        y -= 1;
    }
    // A very flat ellipse reaches `y = 0` before its tip, so the rest of that row is added.
    points.extend((x.min(rx)..=rx).map(|x| (x, 0)));
    points.into_iter().map(|(x, y)| (x as i32, y as i32)).collect()
}
