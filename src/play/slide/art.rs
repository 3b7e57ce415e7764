//! The pictures of the puzzle and of its modes. Each is drawn on black, in `CARD_PICTURE`'s size.

use crate::pc::bgi::PutMode;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::{Canvas, icons};

const TILE: i32 = 32;

/// A boat on the bay at sunset, in tiles, with one tile on the move.
pub fn puzzle(canvas: &mut Canvas, area: Rect) {
    let scene = area.centered(4 * TILE, 3 * TILE);
    let at = |(dx, dy)| scene.top_left().shifted(dx, dy);
    for (top, color) in [(0, MAGENTA), (22, PINK), (40, LIGHT_RED)] {
        canvas.fill(scene.row(top, 30), color);
    }
    canvas.disc(at((98, 52)), 17, YELLOW);
    canvas.polygon(&[(0, 66), (4, 30), (14, 22), (24, 44), (30, 66)].map(at), GREEN, BLACK);
    canvas.fill(scene.row(66, 30), BLUE);
    canvas.polygon(&[(58, 8), (80, 22), (84, 64), (58, 64)].map(at), RED, BLACK);
    canvas.polygon(&[(53, 24), (53, 64), (34, 64), (38, 36)].map(at), RED, BLACK);
    canvas.polygon(&[(26, 66), (94, 66), (82, 80), (38, 80)].map(at), BROWN, BLACK);
    let tile = |at: Point| scene.row(at.y * TILE, TILE).column(at.x * TILE, TILE);
    for at in Rect::sized(0, 0, 4, 3).points() {
        canvas.edges(tile(at), WHITE, BLACK);
    }
    let sliding = tile(Point::new(3, 1));
    let picture = canvas.bgi.get_image(sliding);
    canvas.fill(Rect { bottom: scene.bottom, ..sliding }, BLACK);
    canvas.bgi.put_image(sliding.top_left().shifted(0, 14), &picture, PutMode::Copy);
}

/// Three boards, each larger than the one before.
pub fn auto(canvas: &mut Canvas, area: Rect) {
    for (left, side, color) in [(0, 3, LIGHT_GREEN), (44, 4, YELLOW), (101, 5, LIGHT_RED)] {
        let board = area.column(left, side * 13).row(80 - side * 13, side * 13);
        tiles(canvas, board, side, |_| color);
    }
}

/// A smiling sun.
pub fn gentle(canvas: &mut Canvas, area: Rect) {
    let middle = area.center();
    canvas.fill(area.centered(128, 92), LIGHT_BLUE);
    for ray in 0..12 {
        let corner = |turn: f32, reach: f32| {
            let angle = std::f32::consts::TAU * (ray as f32 + turn) / 12.0;
            middle.shifted((reach * angle.cos()) as i32, (reach * angle.sin()) as i32)
        };
        canvas.polygon(&[corner(-0.3, 30.0), corner(0.0, 44.0), corner(0.3, 30.0)], YELLOW, YELLOW);
    }
    canvas.disc(middle, 27, YELLOW);
    for side in [-1, 1] {
        canvas.disc(middle.shifted(10 * side, -7), 3, BLACK);
    }
    for dy in 0..2 {
        canvas.bgi.ellipse(middle.shifted(0, 3 + dy), 200, 340, 15, 12);
    }
}

/// A stopwatch, beside tiles in the colors of a speed solve.
pub fn speed(canvas: &mut Canvas, area: Rect) {
    let color =
        |cell: Point| [LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN][cell.x.min(cell.y) as usize];
    tiles(canvas, area.column(0, 80).centered(80, 80), 4, color);
    let dial = area.top_left().shifted(128, 54);
    canvas.fill(Rect::sized(dial.x - 7, dial.y - 46, 15, 14), LIGHT_GRAY);
    canvas.disc(dial, 36, LIGHT_GRAY);
    canvas.disc(dial, 31, WHITE);
    canvas.polygon(&[(-3, 1), (16, -22), (3, 3)].map(|(dx, dy)| dial.shifted(dx, dy)), RED, RED);
    canvas.disc(dial, 3, BLACK);
}

/// A board on which one tile is led home.
pub fn learn(canvas: &mut Canvas, area: Rect) {
    let board = area.centered(93, 93);
    let led = Point::new(1, 0);
    tiles(canvas, board, 3, |cell| if cell == led { YELLOW } else { CYAN });
    canvas.write(board.top_left().shifted(39, 8), "1", BLACK, 2);
    let home = board.row(0, 30).column(0, 30);
    canvas.fill(home, BLACK);
    canvas.stamp_enlarged(home, icons::LEFT, WHITE, 2);
    let last = board.row(62, 30).column(62, 30);
    canvas.fill(last, CYAN);
    canvas.edges(last, WHITE, DARK_GRAY);
}

/// Draws a square board of `side` tiles each way, with a gap in its last cell.
fn tiles(canvas: &mut Canvas, board: Rect, side: i32, color: impl Fn(Point) -> PaletteIndex) {
    let pitch = board.width() / side;
    for cell in Rect::sized(0, 0, side, side).points().take((side * side - 1) as usize) {
        let tile = board.row(cell.y * pitch, pitch - 1).column(cell.x * pitch, pitch - 1);
        canvas.fill(tile, color(cell));
        canvas.edges(tile, WHITE, DARK_GRAY);
    }
}
