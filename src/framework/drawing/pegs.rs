//! How a color looks, as a peg, a swatch or a count.

use super::shapes::shape;
use crate::games::colors::{Color, Feedback, Row, Rules};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Chip, Ink, Relief};
use crate::words::{Phrase, phrase};

/// The palette entries for one color.
pub struct Paint {
    pub body: PaletteIndex,
    pub highlight: PaletteIndex,
    /// The color of any writing on the peg's body.
    pub ink: PaletteIndex,
}

pub fn name_of(color: Color) -> Phrase {
    phrase!("color-name", color = color.name())
}

pub fn names_of(colors: &[Color]) -> Phrase {
    Phrase::list(colors.iter().copied().map(name_of))
}

/// A guess and its counts, in words.
pub fn row_in_words(number: usize, row: &Row, rules: Rules) -> Phrase {
    let Feedback { exact, misplaced } = row.feedback;
    phrase!(
        "spoken-row",
        row = number + 1,
        colors = names_of(&row.guess),
        exact,
        misplaced,
        both = rules.tells_misplaced()
    )
}

pub fn paint(color: Color) -> Paint {
    let (body, highlight, ink) = match color {
        Color::Red => (RED, LIGHT_RED, WHITE),
        Color::Blue => (BLUE, LIGHT_BLUE, WHITE),
        Color::Green => (GREEN, LIGHT_GREEN, BLACK),
        Color::Yellow => (YELLOW, WHITE, BLACK),
        Color::Cyan => (CYAN, LIGHT_CYAN, BLACK),
        Color::Magenta => (MAGENTA, PINK, WHITE),
        Color::White => (WHITE, WHITE, BLACK),
        Color::Brown => (BROWN, YELLOW, WHITE),
        Color::Pink => (PINK, WHITE, BLACK),
        Color::Black => (BLACK, DARK_GRAY, WHITE),
    };
    Paint { body, highlight, ink }
}

pub fn chip(color: Color) -> Chip {
    let Paint { body, highlight, ink } = paint(color);
    // A pale peg gets a dark edge, or else it could not be told from the panel.
    let lit = if highlight == WHITE && color != Color::Pink { DARK_GRAY } else { highlight };
    Chip { face: Some((body, lit)), ink, shape: Some(shape(color)), ..Chip::default() }
}

pub fn peg(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.chip(area, &chip(color));
}

/// In color-blind mode, draws the color's shape, as large as fits.
pub fn shape_on(canvas: &mut Canvas, area: Rect, color: Color) {
    if canvas.scene.shows_shapes {
        let size = if area.width().min(area.height()) >= 26 { 2 } else { 1 };
        canvas.stamp_enlarged(area, shape(color), paint(color).ink, size);
    }
}

/// A peg in a frame, to stand on the black desktop.
pub fn swatch(canvas: &mut Canvas, area: Rect, color: Color) {
    canvas.fill(area, canvas.theme().face);
    peg(canvas, area.inset(2), color);
}

/// Draws the empty place where a peg will go.
pub fn hole(canvas: &mut Canvas, area: Rect) {
    canvas.bevel(area, Relief::Sunken, 1);
}

/// The number of exact matches, in green when that is all of them.
pub fn count(canvas: &mut Canvas, area: Rect, exact: u8, pegs: usize) {
    let color = if usize::from(exact) == pegs { LIGHT_GREEN } else { YELLOW };
    canvas.well(area);
    canvas.label(area.shifted(1, 1), exact.to_string(), Ink::centered(color).size(2));
}

/// The answer to a guess: a figure, or under Mastermind's rules key pegs and their two counts.
pub fn feedback(canvas: &mut Canvas, area: Rect, feedback: Feedback, rules: Rules) {
    if rules.tells_misplaced() {
        key_pegs(canvas, area.column(0, 21), feedback, rules.pegs());
        let counts = [(22, feedback.exact, BLACK, WHITE), (32, feedback.misplaced, WHITE, BLACK)];
        for (left, number, plate, ink) in counts {
            let area = area.column(left, 10).centered(10, 14);
            canvas.fill(area, plate);
            canvas.label(area, number.to_string(), Ink::centered(ink));
        }
    } else {
        count(canvas, area.centered(24, area.height()), feedback.exact, rules.pegs());
    }
}

/// Draws a black key peg for each exact match, and a white one for each misplaced color.
fn key_pegs(canvas: &mut Canvas, area: Rect, Feedback { exact, misplaced }: Feedback, pegs: usize) {
    let columns = pegs.div_ceil(2) as i32;
    let side = (area.width() / columns).min(area.height() / 2).min(10);
    let tray = area.centered(side * columns, side * 2);
    for key in 0..pegs as u8 {
        let hole = tray
            .row(i32::from(key) / columns * side, side - 1)
            .column(i32::from(key) % columns * side, side - 1);
        let mut disc = |area: Rect, color| {
            [area.padded(1, 0), area.padded(0, 1)].map(|bar| canvas.fill(bar, color))
        };
        if key >= exact + misplaced {
            canvas.fill(hole.centered(2, 2), DARK_GRAY);
            continue;
        }
        disc(hole, BLACK);
        disc(hole.inset(1), if key < exact { BLACK } else { WHITE });
    }
}

/// Draws pegs side by side from the left of `area`, and returns the room that is left after them.
pub fn row(canvas: &mut Canvas, area: Rect, colors: &[Color]) -> Rect {
    let pitch = (area.width() / colors.len() as i32).min(area.height() + 4);
    let side = (pitch - pitch / 10).min(area.height());
    for (place, &color) in (0..).zip(colors) {
        peg(canvas, area.column(place * pitch, side).centered(side, side), color);
    }
    Rect { left: area.left + pitch * colors.len() as i32, ..area }
}
