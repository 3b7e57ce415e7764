//! Reasons from the exact counts. Some rows are added and others subtracted, and the places must
//! make up the resulting total. This one calculation covers a single row, a pair of rows and a sum.

use super::fact::Fact;
use super::knowledge::Knowledge;
use crate::colors::{Color, Pegs, Row};

/// The bit that stands for a sum of 0. The bits below it stand for negative sums.
const ZERO: i8 = 32;

pub struct Matches<'a> {
    known: &'a Knowledge,
    total: i8,
    /// What each color would add to the total, in each place.
    worth: [[i8; Color::ALL.len()]; Pegs::MOST],
}

impl<'a> Matches<'a> {
    /// Each row comes with 1 if it is added, or -1 if it is subtracted.
    pub fn new(terms: impl IntoIterator<Item = (Row, i8)>, known: &'a Knowledge) -> Self {
        let mut matches = Self { known, total: 0, worth: Default::default() };
        for (row, sign) in terms {
            matches.total += sign * row.feedback.exact as i8;
            for (place, color) in row.guess.iter().enumerate() {
                matches.worth[place][color.index()] += sign;
            }
        }
        matches
    }

    pub fn worth(&self, place: usize, color: Color) -> i8 {
        self.worth[place][color.index()]
    }

    /// The most that a place can add.
    pub fn most(&self, place: usize) -> i8 {
        self.known.options(place).map(|color| self.worth(place, color)).max().unwrap_or(0)
    }

    /// How far the highest possible sum exceeds the total. Below 0, the total is out of reach.
    pub fn slack(&self) -> i8 {
        self.places().map(|place| self.most(place)).sum::<i8>() - self.total
    }

    /// Rules out each color that would leave the total out of reach.
    pub fn facts(&self) -> Vec<Fact> {
        let slack = self.slack();
        let facts_at = |place| {
            let least = self.most(place) - slack;
            self.keeping(place, |color| self.worth(place, color) >= least)
        };
        self.places().flat_map(facts_at).collect()
    }

    /// Rules out each color with which the other places could not make the total exactly.
    pub fn exact_facts(&self) -> Vec<Fact> {
        let facts_at = |place| {
            let others = self.sums(self.places().filter(|&other| other != place));
            self.keeping(place, |color| has_sum(others, self.total - self.worth(place, color)))
        };
        self.places().flat_map(facts_at).collect()
    }

    /// Whether the places could make `total`, whatever the rows' own counts say.
    pub fn can_make(&self, total: i8) -> bool {
        has_sum(self.sums(self.places()), total)
    }

    /// A bit for each sum that these places can make.
    fn sums(&self, places: impl Iterator<Item = usize>) -> u64 {
        places.fold(1 << ZERO, |sums, place| {
            let with = |color| sums.rotate_left(self.worth(place, color).rem_euclid(64) as u32);
            self.known.options(place).map(with).fold(0, |all, sums| all | sums)
        })
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.known.rules().pegs()
    }

    /// The facts that keep only some colors in a place. If the one color kept adds to the total,
    /// the fact says that this color is there. Otherwise the facts rule out the other colors.
    fn keeping(&self, place: usize, is_kept: impl Fn(Color) -> bool) -> Vec<Fact> {
        let options = self.known.options(place);
        let gone = options.clone().filter(|&color| !is_kept(color));
        let mut kept = options.filter(|&color| is_kept(color));
        match (kept.next(), kept.next()) {
            (Some(only), None) if self.worth(place, only) > 0 && gone.clone().next().is_some() => {
                vec![Fact::Is(place, only)]
            }
            _ => gone.map(|color| Fact::IsNot(place, color)).collect(),
        }
    }
}

fn has_sum(sums: u64, sum: i8) -> bool {
    sums >> (ZERO + sum) & 1 == 1
}
