//! Each game's picture on the menu.

use crate::app::drawing::pegs;
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::Pegs;
use crate::pc::bgi::{FillPattern, PutMode};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::ui::{Canvas, Relief};

const TILE: i32 = 40;
/// The corners of a star, from its center.
const STAR: [(i32, i32); 10] = [
    (0, -39),
    (9, -12),
    (37, -12),
    (14, 5),
    (23, 32),
    (0, 15),
    (-23, 32),
    (-14, 5),
    (-37, -12),
    (-9, -12),
];

/// A game in three guesses.
pub fn colors(canvas: &mut Canvas, area: Rect) {
    let rows = [[Red, Red, Blue, Blue], [Red, Green, Yellow, Red], [Red, Yellow, Green, Blue]]
        .map(Pegs::from_iter);
    let board = area.centered(208, 128);
    canvas.bevel(board, Relief::Sunken, 2);
    for (number, guess) in (0..).zip(rows) {
        let row = board.inset(10).row(number * 38, 32);
        for (place, &color) in (0..).zip(guess.iter()) {
            pegs::peg(canvas, row.column(place * 38, 32), color);
        }
        pegs::count(canvas, row.column(158, 30), guess.exact_matches(&rows[2]), guess.len());
    }
}

/// The flag in tiles, one of them on the move.
pub fn slide(canvas: &mut Canvas, area: Rect) {
    let flag = area.centered(4 * TILE, 3 * TILE);
    canvas.well(flag.inset(-4));
    canvas.fill(flag, RED);
    canvas.bgi.set_color(YELLOW);
    canvas.bgi.set_fill_style(FillPattern::SOLID, YELLOW);
    canvas.bgi.fill_poly(&STAR.map(|(dx, dy)| flag.center().shifted(dx, dy + 3)));
    let tile = |at: Point| Rect::sized(flag.left + at.x * TILE, flag.top + at.y * TILE, TILE, TILE);
    for at in Rect::sized(0, 0, 4, 3).points() {
        canvas.edges(tile(at), LIGHT_RED, BLACK);
    }
    let sliding = tile(Point::new(3, 1));
    let picture = canvas.bgi.get_image(sliding);
    canvas.fill(Rect { bottom: flag.bottom, ..sliding }, BLACK);
    canvas.bgi.put_image(sliding.top_left().shifted(0, 18), &picture, PutMode::Copy);
}
