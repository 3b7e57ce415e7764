//! The small picture of a mode that is played with pegs.

use crate::framework::drawing::pegs;
use crate::games::colors::Color;
use crate::pc::Rect;
use crate::ui::Canvas;

/// Four pegs. Each `number` gives other colors.
pub fn draw(canvas: &mut Canvas, area: Rect, number: usize) {
    for place in 0..4 {
        let color = Color::ALL[(3 * number + place * (number % 3 + 1)) % 7];
        pegs::peg(
            canvas,
            area.row(place as i32 / 2 * 18, 16).column(place as i32 % 2 * 18, 16),
            color,
        );
    }
}
