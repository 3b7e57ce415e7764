//! How a color looks, as a peg, a swatch or a count.

use super::shapes::shape;
use crate::games::colors::{Color, Feedback, Row, Rules};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Chip, Form, Ink};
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
    Chip {
        form: Form::Ball,
        face: Some((body, highlight)),
        ink,
        shape: Some(shape(color)),
        ..Chip::default()
    }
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
    canvas.chip(area, &Chip { form: Form::Ball, is_sunken: true, ..Chip::default() });
}

/// The number of exact matches, in green when that is all of them.
pub fn count(canvas: &mut Canvas, area: Rect, exact: u8, pegs: usize) {
    let color = if usize::from(exact) == pegs { LIGHT_GREEN } else { YELLOW };
    if !canvas.theme().is_night {
        canvas.well(area);
    }
    let size = if area.height() >= 28 { 3 } else { 2 };
    canvas.label(area.shifted(1, 1), exact.to_string(), Ink::centered(color).size(size));
}

/// The result of a guess. Under Mastermind's rules, the pegs that are right are counted on a black
/// plate, and those in the wrong place on a white one.
pub fn feedback(canvas: &mut Canvas, area: Rect, feedback: Feedback, rules: Rules) {
    if !rules.tells_misplaced() {
        return count(canvas, area.centered(24, area.height()), feedback.exact, rules.pegs());
    }
    for (place, chip) in plates(feedback).iter().enumerate() {
        let half = area.share(place, 2, 2);
        canvas.chip(half.centered(half.width(), half.height().min(half.width())), chip);
    }
}

/// Mastermind's two counts.
pub fn plates(Feedback { exact, misplaced }: Feedback) -> [Chip; 2] {
    [(exact, BLACK, YELLOW), (misplaced, WHITE, BLACK)].map(|(count, body, ink)| Chip {
        face: Some((body, LIGHT_GRAY)),
        ink,
        text: count.to_string(),
        ..Chip::default()
    })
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
