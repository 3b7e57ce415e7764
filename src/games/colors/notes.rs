//! The player's own notes on which color may be at which place. The rules never read them.

use serde::{Deserialize, Serialize};

use super::{Color, Pegs, Row, Rules};

/// The player's note on one color in one place. `Ringed` says that the color is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    #[default]
    Blank,
    CrossedOff,
    Ringed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes([[Mark; Color::ALL.len()]; Pegs::MOST]);

impl Notes {
    pub fn mark(&self, place: usize, color: Color) -> Mark {
        self.0[place][color.index()]
    }

    pub fn set(&mut self, place: usize, color: Color, mark: Mark) {
        self.0[place][color.index()] = mark;
    }

    /// Crosses off what a count of 0 rules out: each peg's color in that peg's place. If
    /// Mastermind's second count is 0 too, the row's colors are crossed off in every place.
    pub fn apply_zero(&mut self, row: &Row, rules: Rules) {
        let is_absent = rules.tells_misplaced() && row.feedback.misplaced == 0;
        for (place, &color) in row.guess.iter().enumerate().filter(|_| row.feedback.exact == 0) {
            for other in (0..rules.pegs()).filter(|&other| other == place || is_absent) {
                self.set(other, color, Mark::CrossedOff);
            }
        }
    }

    /// Blank becomes crossed off, then ringed, then blank again.
    pub fn cycle(&mut self, place: usize, color: Color) {
        let next = match self.mark(place, color) {
            Mark::Blank => Mark::CrossedOff,
            Mark::CrossedOff => Mark::Ringed,
            Mark::Ringed => Mark::Blank,
        };
        self.set(place, color, next);
    }
}
