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

/// What the notes of a whole place come to, for one of its colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// The color is crossed off, or another color is ringed.
    Out,
    /// The color is ringed, or is the last one left.
    In,
}

/// How a row stands with the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowStanding {
    Open,
    /// The notes settle every peg of the row, so the row has nothing more to tell.
    Spent,
    /// The notes leave the row too many pegs right, or too few.
    Broken,
}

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

    pub fn has_ring(&self, place: usize) -> bool {
        self.0[place].contains(&Mark::Ringed)
    }

    /// The colors that the notes still allow in a place.
    pub fn colors_left(&self, place: usize, rules: Rules) -> impl Iterator<Item = Color> {
        let left = if self.has_ring(place) { Mark::Ringed } else { Mark::Blank };
        rules.colors().iter().copied().filter(move |&color| self.mark(place, color) == left)
    }

    /// The color of a place, if the notes allow just one.
    pub fn answer_at(&self, place: usize, rules: Rules) -> Option<Color> {
        let mut left = self.colors_left(place, rules);
        left.next().filter(|_| left.next().is_none())
    }

    /// The secret, if the notes settle every place.
    pub fn answer(&self, rules: Rules) -> Option<Pegs> {
        (0..rules.pegs()).map(|place| self.answer_at(place, rules)).collect()
    }

    pub fn standing(&self, place: usize, color: Color, rules: Rules) -> Standing {
        if self.mark(place, color) == Mark::Ringed || self.answer_at(place, rules) == Some(color) {
            Standing::In
        } else if self.colors_left(place, rules).any(|left| left == color) {
            Standing::Open
        } else {
            Standing::Out
        }
    }

    /// Whether both notes leave the same colors in every place, however they are marked.
    pub fn allows_the_same_as(&self, other: &Self, rules: Rules) -> bool {
        (0..rules.pegs())
            .all(|place| self.colors_left(place, rules).eq(other.colors_left(place, rules)))
    }

    pub fn row_standing(&self, row: &Row, rules: Rules) -> RowStanding {
        let count = |wanted| {
            let pegs = row.guess.iter().enumerate();
            pegs.filter(|&(place, &color)| self.standing(place, color, rules) == wanted).count()
        };
        let (right, open) = (count(Standing::In), count(Standing::Open));
        if !(right..=right + open).contains(&row.feedback.exact.into()) {
            RowStanding::Broken
        } else if open == 0 && !rules.tells_misplaced() {
            RowStanding::Spent
        } else {
            RowStanding::Open
        }
    }

    /// Rings one color in a place. The place's crosses are kept, so that they show again if the
    /// ring is taken away.
    pub fn choose(&mut self, place: usize, color: Color) {
        self.remove_ring(place);
        self.set(place, color, Mark::Ringed);
    }

    pub fn remove_ring(&mut self, place: usize) {
        for mark in self.0[place].iter_mut().filter(|mark| **mark == Mark::Ringed) {
            *mark = Mark::Blank;
        }
    }

    /// Crosses a color off. If the color is out already, chooses it, and if it is chosen, clears it.
    pub fn cycle(&mut self, place: usize, color: Color, rules: Rules) {
        match (self.mark(place, color), self.standing(place, color, rules)) {
            (Mark::Ringed, _) => self.set(place, color, Mark::Blank),
            (_, Standing::Out) => self.choose(place, color),
            _ => self.set(place, color, Mark::CrossedOff),
        }
    }
}
