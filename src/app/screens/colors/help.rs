//! Teaches the count by a drawn example.

use super::page::PAGE;
use crate::app::drawing::{HelpPage, pegs};
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::{Color, Level, Pegs, Rules};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Canvas, Ink};
use crate::words::{Phrase, phrase};

const SECRET: [Color; 4] = [Red, Blue, Green, Red];
const GUESSES: [([Color; 4], Phrase); 3] = [
    ([Red, Yellow, Green, Blue], phrase!("colors-help-two-right")),
    ([Blue, Red, Red, Green], phrase!("colors-help-none-right")),
    (SECRET, phrase!("colors-help-all-right")),
];

const MASTERMIND_GUESSES: [([Color; 4], Phrase); 3] = [
    ([Red, Green, Yellow, Yellow], phrase!("mastermind-help-one-each")),
    ([Blue, Blue, Blue, Yellow], phrase!("mastermind-help-once")),
    (SECRET, phrase!("mastermind-help-all")),
];

pub fn help(rules: Rules) -> HelpPage {
    HelpPage {
        presentation: PAGE,
        contents: Box::new(move |canvas, room| contents(canvas, room, rules)),
    }
}

fn contents(canvas: &mut Canvas, room: Rect, rules: Rules) -> Rect {
    let ink = Ink::left(canvas.theme().text);
    let is_classic = Level::ALL.iter().any(|level| level.rules() == rules);
    let pegs = rules.pegs();
    let guesses = rules.guesses();
    let repeats = rules.recipe().repeats;
    let goal = if is_classic {
        phrase!("colors-help-goal")
    } else {
        phrase!("custom-help-goal", pegs, guesses, repeats, keys = rules.tells_misplaced())
    };
    let room = canvas.paragraph(room, goal, ink);
    let room = example(canvas, room, rules.tells_misplaced());
    let making = match rules.needs_confirming() {
        true => phrase!("editing-help"),
        false if is_classic => phrase!("colors-help-rules"),
        false => phrase!("picks-are-final"),
    };
    let room = canvas.paragraph(room, making, ink);
    let room =
        if canvas.is_touch() || rules.needs_confirming() { room } else { keys(canvas, room, ink) };
    let room = canvas.paragraph(room, phrase!("colors-help-notes"), ink);
    canvas.paragraph(room, phrase!("colors-help-coach"), ink)
}

/// Lists the key of each color, and returns the room left.
fn keys(canvas: &mut Canvas, room: Rect, ink: Ink) -> Rect {
    let room = canvas.paragraph(room, phrase!("colors-help-keys"), ink);
    let colors = Level::ALL[3].rules().colors();
    for &color in colors {
        let cell = room.row(0, 20).share(color.index(), colors.len(), 0);
        pegs::peg(canvas, cell.column(0, 20), color);
        canvas.guide.figures.push(cell);
        canvas.label(cell.column(26, 56), format!("{} {}", color.letter(), color.digit()), ink);
    }
    Rect { top: room.top + 24, ..room }
}

/// Draws a secret and three guesses at it, with a frame round each match. Returns the room left.
fn example(canvas: &mut Canvas, room: Rect, has_keys: bool) -> Rect {
    let (rules, guesses) = if has_keys {
        (Rules::MASTERMIND, MASTERMIND_GUESSES)
    } else {
        (Level::FIRST.rules(), GUESSES)
    };
    let peg = |row: Rect, place: usize| row.column(8 + 30 * place as i32, 20);
    let caption = |row: Rect| Rect { left: row.left + 172, ..row };
    let secret = Pegs::from_iter(SECRET);
    let row = room.row(4, 20);
    canvas.guide.figures.extend([4, 36, 63, 90].map(|top| room.row(top - 4, 28).column(0, 168)));
    for (place, &color) in SECRET.iter().enumerate() {
        pegs::peg(canvas, peg(row, place), color);
    }
    canvas.label(caption(row), phrase!("help-secret"), Ink::left(BLUE));
    canvas.groove(room.left, room.right, row.bottom + 5);
    for (number, (guess, lesson)) in (0..).zip(guesses) {
        let row = room.row(36 + 27 * number, 20);
        for (place, color) in guess.into_iter().enumerate() {
            pegs::peg(canvas, peg(row, place), color);
            if color == SECRET[place] {
                canvas.outline(peg(row, place).inset(-2), BLACK);
                canvas.outline(peg(row, place).inset(-3), BLACK);
            }
        }
        pegs::feedback(
            canvas,
            row.column(124, 42),
            rules.judge(&Pegs::from_iter(guess), &secret),
            rules,
        );
        canvas.label(caption(row), lesson, Ink::left(BLUE));
    }
    Rect { top: room.top + 118, ..room }
}
