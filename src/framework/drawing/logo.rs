//! The game's name in lights.

use super::pegs;
use crate::games::colors::Level;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::Canvas;
use crate::words::Phrase;

/// Draws each letter in another color. As `hop` goes from 0 to 1, a wave runs through the letters
/// twice.
pub fn logo(canvas: &mut Canvas, area: Rect, words: Phrase, hop: f32) {
    const SIZE: i32 = 5;
    let name = canvas.say(words).to_uppercase();
    let count = name.chars().count() as i32;
    let cells = area.centered(count * 8 * SIZE, 8 * SIZE);
    let colors = Level::ALL[3].rules().colors().iter().cycle();
    for ((place, letter), &color) in (0..).zip(name.chars()).zip(colors) {
        let crest = (2.0 * hop).fract() * (count + 4) as f32 - 2.0;
        let lift = (10.0 - 5.0 * (crest - place as f32).abs()).max(0.0) as i32;
        let corner = cells.top_left().shifted(place * 8 * SIZE, -lift);
        let paint = pegs::paint(color);
        let (face, side) = match paint.body {
            YELLOW => (paint.body, BROWN),
            WHITE => (paint.body, DARK_GRAY),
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

    canvas.describe(cells, name.as_str());
    canvas.note_label(name, cells, area);
}
