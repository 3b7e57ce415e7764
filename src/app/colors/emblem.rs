//! The game's name in lights, and its picture on the menu.

use super::pegs;
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::{Code, Level};
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Relief};
use crate::words::Phrase;

/// A game in three guesses.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let rows = [[Red, Red, Blue, Blue], [Red, Green, Yellow, Red], [Red, Yellow, Green, Blue]]
        .map(Code::from_iter);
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

/// The game's name, a letter in each color.
pub fn logo(canvas: &mut Canvas, area: Rect) {
    const SIZE: i32 = 5;
    let name = canvas.say(Phrase::ColorsTitle).to_uppercase();
    let cells = area.centered(name.len() as i32 * 8 * SIZE, 8 * SIZE);
    let colors = Level::ALL[3].rules().colors().iter().cycle();
    for ((place, letter), &color) in (0..).zip(name.chars()).zip(colors) {
        let (corner, paint) = (cells.top_left().shifted(place * 8 * SIZE, 0), pegs::paint(color));
        let (face, side) = match paint.body {
            PaletteIndex::YELLOW => (paint.body, PaletteIndex::BROWN),
            PaletteIndex::WHITE => (paint.body, PaletteIndex::DARK_GRAY),
            body => (paint.highlight, body),
        };
        for depth in (0..=3).rev() {
            canvas.write(
                corner.shifted(depth, depth),
                &letter.to_string(),
                if depth == 0 { face } else { side },
                SIZE,
            );
        }
    }
    canvas.note_label(name, cells, area);
}
