//! Each grade's technique, shown on a few rows of its own.

use crate::framework::drawing::{HelpPage, chips};
use crate::games::colors::Color::{self, Blue, Cyan, Green, Red, Yellow};
use crate::games::colors::{Feedback, Row};
use crate::games::riddle::Grade;
use crate::ui::{Block, Theme, Tone};
use crate::words::phrase;

fn rows(grade: Grade) -> &'static [([Color; 4], u8)] {
    match grade {
        Grade::Easy => &[([Red, Red, Blue, Blue], 0), ([Red, Red, Blue, Green], 1)],
        Grade::Medium => &[([Red, Blue, Green, Yellow], 1), ([Red, Blue, Green, Cyan], 2)],
        Grade::Hard => &[([Red, Blue, Blue, Blue], 2), ([Red, Green, Green, Green], 3)],
        Grade::Expert => &[
            ([Red, Green, Green, Green], 1),
            ([Red, Yellow, Yellow, Yellow], 1),
            ([Blue, Green, Yellow, Green], 2),
        ],
    }
}

/// A grade's example: its rows, with pegs of `side` pixels, and then its explanation.
pub fn blocks<A>(grade: Grade, side: i32) -> [Block<'static, A>; 2] {
    let line = |(number, &(guess, exact)): (usize, &([Color; 4], u8))| {
        let row =
            Row { guess: guess.into_iter().collect(), feedback: Feedback { exact, misplaced: 0 } };
        Block::row([chips::guess(number, &row, grade.rules(), side)]).centered()
    };
    [
        Block::column(rows(grade).iter().enumerate().map(line)).gap(1).class("sample"),
        Block::text(phrase!("riddle-example", grade = grade.name())).tone(Tone::Accent),
    ]
}

pub fn help(grade: Grade) -> HelpPage {
    HelpPage::new(Theme::NIGHT, move || {
        let closing = [phrase!("colors-help-notes"), phrase!("riddle-help-stars")].map(Block::text);
        [Block::text(phrase!("riddle-help"))]
            .into_iter()
            .chain(blocks(grade, 24))
            .chain(closing)
            .collect()
    })
}
