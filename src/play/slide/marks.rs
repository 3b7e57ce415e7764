//! What the coach draws over the tiles. Each mark has both black and white in it, so that it shows on
//! any picture.

use super::board::{cell_area, cell_side};
use crate::games::slide::{Board, Direction, Size};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::ui::Canvas;

pub fn ring(canvas: &mut Canvas, area: Rect) {
    let colors = [BLACK, BLACK, WHITE, PINK, PINK, PINK, PINK, WHITE, BLACK, BLACK];
    // On a small tile, a ring as thick as that would hide the picture.
    let step = if area.width() < 70 { 2 } else { 1 };
    for (ring, color) in (0..).zip(colors.into_iter().step_by(step)) {
        canvas.outline(area.inset(ring - 3), color);
    }
}

pub fn dashes(canvas: &mut Canvas, area: Rect) {
    let inside = area.inset(3);
    for point in area.inset(-1).points().filter(|&point| !inside.contains(point)) {
        canvas.bgi.put_pixel(point, if (point.x + point.y) / 8 % 2 == 0 { BLACK } else { WHITE });
    }
}

/// Draws an arrow on the tile that is to move, pointing the way that the tile goes.
pub fn arrow(canvas: &mut Canvas, board: &Board, direction: Direction) {
    let Some(cell) = board.size().cell_behind(board.gap(), direction) else { return };
    let unit = (cell_side(board.size()) / 14).clamp(3, 9);
    let middle = cell_area(board.size(), cell).center().shifted(0, unit / 2);
    let outline = [(-4, -1), (0, -1), (0, -3), (4, 0), (0, 3), (0, 1), (-4, 1)];
    outlined(
        canvas,
        &outline.map(|(along, aside)| turned(middle, direction.step(), along * unit, aside * unit)),
    );
}

/// Draws a loop through the cells whose tiles go round, with heads that point the way.
pub fn round(canvas: &mut Canvas, size: Size, cells: &[usize]) {
    let middle = |number: usize| cell_area(size, cells[number % cells.len()]).center();
    let sides = || (0..cells.len()).map(|number| (middle(number), middle(number + 1)));
    for (color, half) in [(BLACK, 3), (WHITE, 1)] {
        for (from, to) in sides() {
            canvas.fill(Rect::spanning(from, to).inset(-half), color);
        }
    }
    let unit = (cell_side(size) / 14).clamp(4, 8);
    for (from, to) in sides() {
        let way = ((to.x - from.x).signum(), (to.y - from.y).signum());
        let halfway = Rect::spanning(from, to).center();
        let head = [(-1, -1), (1, 0), (-1, 1)];
        canvas.polygon(
            &head.map(|(along, aside)| turned(halfway, way, along * unit, aside * unit)),
            WHITE,
            BLACK,
        );
    }
}

/// The point that lies `along` a way from `origin`, and `aside` from that way.
fn turned(origin: Point, (dx, dy): (i32, i32), along: i32, aside: i32) -> Point {
    origin.shifted(dx * along - dy * aside, dy * along + dx * aside)
}

fn outlined(canvas: &mut Canvas, corners: &[Point]) {
    for (dx, dy) in [(-2, -2), (2, -2), (-2, 2), (2, 2)] {
        let shifted: Vec<Point> = corners.iter().map(|corner| corner.shifted(dx, dy)).collect();
        canvas.polygon(&shifted, BLACK, BLACK);
    }
    canvas.polygon(corners, PINK, WHITE);
}
