//! The riddles' picture on the menu.

use crate::framework::drawing::pegs;
use crate::games::colors::Color::{Blue, Green, Magenta, Red, Yellow};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::Canvas;

/// Two given rows, over an answer that is still unknown.
pub fn riddle(canvas: &mut Canvas, area: Rect) {
    let rows = [([Blue, Magenta, Yellow, Green], "0"), ([Red, Magenta, Green, Blue], "2")];
    for (number, (guess, right)) in (0..).zip(rows) {
        let row = area.row(number * 32, 30);
        pegs::row(canvas, row.column(0, 136), &guess);
        canvas.write(row.top_left().shifted(142, 4), right, YELLOW, 3);
    }
    for place in 0..4 {
        let hole = area.row(64, 30).column(place * 34, 30);
        canvas.ring(hole, LIGHT_GRAY);
        canvas.write(hole.top_left().shifted(8, 8), "?", YELLOW, 2);
    }
}
