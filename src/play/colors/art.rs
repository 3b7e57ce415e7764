//! The pictures of the color game and of its modes. Each is drawn on black, in `CARD_PICTURE`'s size.

use crate::framework::drawing::pegs;
use crate::games::colors::Color::{self, Blue, Cyan, Green, Magenta, Red, Yellow};
use crate::games::colors::Pegs;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::Canvas;

/// A game that is won in three guesses.
pub fn four_levels(canvas: &mut Canvas, area: Rect) {
    let rows = [[Red, Red, Blue, Blue], [Red, Green, Yellow, Red], [Red, Yellow, Green, Blue]]
        .map(Pegs::from_iter);
    for (number, guess) in (0..).zip(rows) {
        let row = area.row(number * 32, 30);
        pegs::row(canvas, row.column(0, 136), &guess);
        let right = guess.exact_matches(&rows[2]).to_string();
        canvas.write(row.top_left().shifted(142, 4), &right, YELLOW, 3);
    }
}

/// A blackboard.
pub fn lesson(canvas: &mut Canvas, area: Rect) {
    let frame = area.padded(8, 4);
    canvas.fill(frame, BROWN);
    canvas.fill(frame.inset(5), GREEN);
    canvas.write(frame.top_left().shifted(36, 16), "1+1=?", WHITE, 2);
    pegs::row(canvas, frame.row(42, 27).padded(14, 0), &[Red, Red, Yellow, Blue]);
    canvas.fill(frame.row(frame.height() - 8, 3).column(110, 20), WHITE);
}

/// The wooden board, with its black and white marks.
pub fn mastermind(canvas: &mut Canvas, area: Rect) {
    let board = area.padded(6, 2);
    canvas.fill(board, BROWN);
    canvas.edges(board, YELLOW, DARK_GRAY);
    let rows: [([Color; 4], &[_]); 3] = [
        ([Red, Green, Blue, Yellow], &[BLACK, WHITE]),
        ([Cyan, Red, Magenta, Yellow], &[BLACK, BLACK, WHITE]),
        ([Red, Cyan, Blue, Yellow], &[BLACK, BLACK, BLACK, WHITE]),
    ];
    for (number, (guess, marks)) in (0..).zip(rows) {
        let row = board.row(5 + number * 29, 25).padded(6, 0);
        pegs::row(canvas, row.column(0, 116), &guess);
        for (place, &mark) in (0..).zip(marks) {
            canvas.disc(row.top_left().shifted(124 + place % 2 * 12, 6 + place / 2 * 12), 4, mark);
        }
    }
}

/// Two pawns that face each other.
pub fn two_players(canvas: &mut Canvas, area: Rect) {
    for (left, color) in [(14, Red), (104, Cyan)] {
        let pawn = area.column(left, 50).padded(0, 6);
        let paint = pegs::paint(color);
        let body = [(18, 30), (32, 30), (49, 83), (0, 83)];
        canvas.polygon(
            &body.map(|(dx, dy)| pawn.top_left().shifted(dx, dy)),
            paint.body,
            paint.highlight,
        );
        pegs::peg(canvas, pawn.row(0, 39).centered(39, 39), color);
    }
    canvas.write(area.center().shifted(-15, -12), "VS", YELLOW, 2);
}

/// A sealed letter.
pub fn send_secret(canvas: &mut Canvas, area: Rect) {
    let letter = area.centered(128, 80);
    canvas.fill(letter, WHITE);
    let flap = [(0, 0), (127, 0), (64, 50)].map(|(dx, dy)| letter.top_left().shifted(dx, dy));
    canvas.polygon(&flap, LIGHT_GRAY, DARK_GRAY);
    pegs::peg(canvas, letter.row(34, 29).centered(29, 29), Red);
}

/// A PC that asks a question.
pub fn computer(canvas: &mut Canvas, area: Rect) {
    let monitor = area.row(2, 72).centered(104, 72);
    canvas.panel(monitor);
    canvas.fill(monitor.inset(8), BLUE);
    canvas.write(monitor.top_left().shifted(20, 28), "C:>?", LIGHT_GREEN, 2);
    let case = area.row(77, 17).centered(128, 17);
    canvas.panel(case);
    canvas.fill(case.row(7, 3).column(80, 36), BLACK);
}

/// Three sliders, with pegs for their knobs.
pub fn own_rules(canvas: &mut Canvas, area: Rect) {
    for (number, (along, color)) in (0..).zip([(18, Red), (56, Green), (98, Yellow)]) {
        let row = area.row(4 + number * 31, 27).padded(14, 0);
        canvas.fill(row.row(12, 4), DARK_GRAY);
        canvas.fill(row.row(12, 4).column(0, along), LIGHT_GRAY);
        pegs::peg(canvas, row.column(along, 27), color);
    }
}
