//! The small picture on each group of settings. Each is drawn on black.

use crate::framework::drawing::pegs;
use crate::games::colors::Color;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::Canvas;

pub const WIDTH: i32 = 72;
pub const HEIGHT: i32 = 34;

pub fn lanterns(canvas: &mut Canvas, area: Rect) {
    for (place, number) in [0, 3, 2].into_iter().enumerate() {
        canvas.lantern(area.share(place, 3, 0), number, true);
    }
}

/// These pegs show their shapes as soon as color-blind mode is on.
pub fn pegs(canvas: &mut Canvas, area: Rect) {
    for (place, color) in [Color::Red, Color::Blue, Color::Yellow].into_iter().enumerate() {
        canvas.chip(area.share(place, 3, 0).centered(23, 23), &pegs::chip(color));
    }
}

pub fn tiles(canvas: &mut Canvas, area: Rect) {
    const SIDE: i32 = 17;
    let board = area.centered(3 * SIDE, 2 * SIDE);
    for (number, cell) in (1..=5).zip(Rect::sized(0, 0, 3, 2).points()) {
        let tile = board.row(cell.y * SIDE, SIDE - 1).column(cell.x * SIDE, SIDE - 1);
        canvas.fill(tile, if cell.y == 0 { LIGHT_CYAN } else { YELLOW });
        canvas.edges(tile, WHITE, DARK_GRAY);
        canvas.write(tile.top_left().shifted(4, 4), &number.to_string(), BLACK, 1);
    }
}

pub fn monitor(canvas: &mut Canvas, area: Rect) {
    let case = area.centered(46, HEIGHT).row(0, HEIGHT - 5);
    canvas.fill(area.centered(30, HEIGHT).row(HEIGHT - 4, 4), LIGHT_GRAY);
    canvas.fill(case, LIGHT_GRAY);
    canvas.edges(case, WHITE, DARK_GRAY);
    canvas.fill(case.inset(3), BLUE);
    canvas.star(case.inset(5), YELLOW);
}
