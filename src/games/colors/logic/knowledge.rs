//! All the facts known so far, with what follows from them at a glance.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use crate::colors::{Color, Mark, Notes, Pegs, Rules};

const COLORS: usize = Color::ALL.len();

/// Which colors each place may have, and how often each color may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    rules: Rules,
    /// For each place, a bit for each color that may be there.
    possible: [u16; Pegs::MOST],
    /// How often each color is used, at least and at most.
    least: [u8; COLORS],
    most: [u8; COLORS],
}

fn bit(color: Color) -> u16 {
    1 << color.index()
}

impl Knowledge {
    /// What the rules alone say.
    pub fn new(rules: Rules) -> Self {
        let most = if rules.options().repeats { rules.pegs() as u8 } else { 1 };
        let open = Self {
            rules,
            possible: [rules.colors().iter().copied().map(bit).sum(); Pegs::MOST],
            least: [0; COLORS],
            most: std::array::from_fn(|color| if color < rules.colors().len() { most } else { 0 }),
        };
        open.with([]).expect("rules allow some secret")
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn may_be(&self, place: usize, color: Color) -> bool {
        self.possible[place] & bit(color) != 0
    }

    pub fn options(&self, place: usize) -> impl Iterator<Item = Color> + Clone + use<> {
        let possible = self.possible[place];
        self.rules.colors().iter().copied().filter(move |&color| possible & bit(color) != 0)
    }

    /// The least and the most pegs of `color` that the secret may have.
    pub fn uses(&self, color: Color) -> RangeInclusive<u8> {
        self.least[color.index()]..=self.most[color.index()]
    }

    pub fn has(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(place, color) => self.possible[place] == bit(color),
            Fact::IsNot(place, color) => !self.may_be(place, color),
            Fact::MoreThan(color, times) => self.least[color.index()] > times,
            Fact::FewerThan(color, times) => self.most[color.index()] < times,
        }
    }

    /// Adds the facts and their direct consequences. `None` if the facts cannot all be true.
    pub fn with(mut self, facts: impl IntoIterator<Item = Fact>) -> Option<Self> {
        for fact in facts {
            let index = fact.color().index();
            match fact {
                Fact::Is(place, color) => self.possible[place] &= bit(color),
                Fact::IsNot(place, color) => self.possible[place] &= !bit(color),
                Fact::MoreThan(_, times) => self.least[index] = self.least[index].max(times + 1),
                Fact::FewerThan(_, times) => self.most[index] = self.most[index].min(times - 1),
            }
        }
        // Under the classic rules, how often a color is used can never settle a place.
        let counts_matter = self.rules.tells_misplaced() || !self.rules.options().repeats;
        let mut before = None;
        while counts_matter && before.replace(self) != Some(self) {
            for &color in self.rules.colors() {
                self.reconcile(color)?;
            }
        }
        (!self.possible.contains(&0)).then_some(self)
    }

    /// The facts that are known here but not in `earlier`. Once a place's color is known, the
    /// colors ruled out there are not listed.
    pub fn beyond(&self, earlier: &Self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for place in self.places().filter(|&place| self.possible[place] != earlier.possible[place])
        {
            if self.possible[place].is_power_of_two() {
                facts.extend(self.options(place).map(|color| Fact::Is(place, color)));
            } else {
                let gone = earlier.options(place).filter(|&color| !self.may_be(place, color));
                facts.extend(gone.map(|color| Fact::IsNot(place, color)));
            }
        }
        for &color in self.counted_colors() {
            let index = color.index();
            if self.least[index] > earlier.least[index] {
                facts.push(Fact::MoreThan(color, self.least[index] - 1));
            }
            if self.most[index] < earlier.most[index] {
                facts.push(Fact::FewerThan(color, self.most[index] + 1));
            }
        }
        facts
    }

    /// The facts that are neither proved nor disproved. [`Fact::Is`] is never listed, because a
    /// place's color becomes known when its other colors are ruled out.
    pub fn open_facts(&self) -> Vec<Fact> {
        let mut facts = Vec::new();
        for place in self.places().filter(|&place| !self.possible[place].is_power_of_two()) {
            facts.extend(self.options(place).map(|color| Fact::IsNot(place, color)));
        }
        for &color in self.counted_colors() {
            for times in self.least[color.index()]..self.most[color.index()] {
                facts.extend([Fact::MoreThan(color, times), Fact::FewerThan(color, times + 1)]);
            }
        }
        facts
    }

    pub fn is_complete(&self) -> bool {
        self.places().all(|place| self.possible[place].is_power_of_two())
    }

    /// Ticks and crosses off every known fact in `notes`, and leaves the other notes alone.
    pub fn write_in(&self, notes: &mut Notes) {
        for place in self.places() {
            for &color in self.rules.colors() {
                if self.has(Fact::Is(place, color)) {
                    notes.set(place, color, Mark::Ringed);
                } else if !self.may_be(place, color) {
                    notes.set(place, color, Mark::CrossedOff);
                }
            }
        }
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.rules.pegs()
    }

    /// The colors whose number of uses is worth stating. Only Mastermind's rules have any.
    fn counted_colors(&self) -> &'static [Color] {
        if self.rules.tells_misplaced() { self.rules.colors() } else { &[] }
    }

    /// Makes a color's possible places agree with its number of uses. `None` if they cannot agree.
    fn reconcile(&mut self, color: Color) -> Option<()> {
        let index = color.index();
        let pegs = self.rules.pegs() as u8;
        let others = |bounds: [u8; COLORS]| bounds.iter().sum::<u8>() - bounds[index];
        let places = &mut self.possible[..usize::from(pegs)];
        let sure = places.iter().filter(|&&possible| possible == bit(color)).count() as u8;
        let open = places.iter().filter(|&&possible| possible & bit(color) != 0).count() as u8;
        let least = self.least[index].max(sure).max(pegs.saturating_sub(others(self.most)));
        let most = self.most[index].min(open).min(pegs.checked_sub(others(self.least))?);
        if least > most {
            return None;
        }
        for possible in places.iter_mut().filter(|possible| **possible & bit(color) != 0) {
            if least == open {
                *possible = bit(color);
            } else if most == sure && *possible != bit(color) {
                *possible &= !bit(color);
            }
        }
        self.least[index] = least;
        self.most[index] = most;
        Some(())
    }
}
