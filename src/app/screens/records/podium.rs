//! The picture over a best ten: three steps, with a cup on each step that has been won.

use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::Canvas;

pub const WIDTH: i32 = 240;
pub const HEIGHT: i32 = 96;
const STEP_WIDTH: i32 = 64;

/// The right half of a cup, from the middle of its foot.
const CUP: [(i32, i32); 7] =
    [(12, 0), (10, -4), (3, -7), (3, -14), (12, -21), (16, -30), (17, -41)];

/// `taken` is how many places of the table have a name.
pub fn draw(canvas: &mut Canvas, area: Rect, taken: usize) {
    let steps = area.centered(3 * STEP_WIDTH, HEIGHT);
    // Each step has its place, its height and its metal, from left to right.
    for (column, (place, height, metal)) in
        (0..).zip([(2, 34, WHITE), (1, 48, YELLOW), (3, 24, LIGHT_RED)])
    {
        let step = steps.column(column * STEP_WIDTH, STEP_WIDTH).row(HEIGHT - height, height);
        canvas.fill(step, RED);
        canvas.edges(step, YELLOW, BROWN);
        canvas.write(step.center().shifted(-7, -6), &place.to_string(), WHITE, 2);
        cup(canvas, Point::new(step.center().x, step.top - 1), (place <= taken).then_some(metal));
    }
    for (number, left) in [(0, area.left), (2, area.right - 21)] {
        canvas.lantern(Rect::sized(left, area.top + 2, 22, 34), number, true);
    }
}

/// A cup that has no `metal` is still to be won, and only its outline is drawn.
fn cup(canvas: &mut Canvas, foot: Point, metal: Option<PaletteIndex>) {
    let (body, edge) = metal.map_or((BLUE, LIGHT_CYAN), |metal| (metal, BROWN));
    for side in [-1, 1] {
        for size in [15, 17] {
            let handle =
                Rect::sized(foot.x + 16 * side - size / 2, foot.y - 31 - size / 2, size, size);
            canvas.ring(handle, metal.unwrap_or(edge));
        }
    }
    let half = |side: i32| CUP.map(|(dx, dy)| foot.shifted(side * dx, dy));
    let outline: Vec<_> = half(1).into_iter().chain(half(-1).into_iter().rev()).collect();
    canvas.polygon(&outline, body, edge);
    canvas.star(
        Rect::sized(foot.x - 8, foot.y - 38, 17, 17),
        if metal.is_some() { RED } else { LIGHT_BLUE },
    );
}
