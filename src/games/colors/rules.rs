//! The numbers that define a game, and the four classic levels.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Color, Feedback, Pegs};
use crate::dealer::Dice;

/// One of the classic game's four levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub const fn rules(self) -> Rules {
        Rules(RuleOptions { colors: self.0 + 3, ..RuleOptions::CLASSIC })
    }
}

/// Which game a round is: a classic level, or a game with custom rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Classic(Level),
    Custom(Rules),
}

impl Variant {
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic(level) => level.rules(),
            Self::Custom(rules) => rules,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Classic(level) => Some(level),
            Self::Custom(_) => None,
        }
    }
}

impl From<Level> for Variant {
    fn from(level: Level) -> Self {
        Self::Classic(level)
    }
}

/// The settings that a player asks for, not yet checked. [`Rules::new`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleOptions {
    pub colors: u8,
    pub pegs: u8,
    pub guesses: u8,
    /// Whether a color may be in the secret more than once. A guess may always repeat a color.
    pub repeats: bool,
    /// A guess is also told its right colors in wrong places, as in Mastermind.
    pub misplaced: bool,
    /// A row can be edited, and is submitted only when confirmed.
    pub confirm: bool,
}

impl RuleOptions {
    pub const COLORS: RangeInclusive<u8> = 2..=Color::ALL.len() as u8;
    pub const PEGS: RangeInclusive<u8> = 3..=Pegs::MOST as u8;
    pub const GUESSES: RangeInclusive<u8> = 6..=15;

    pub const CLASSIC: Self =
        Self { colors: 4, pegs: 4, guesses: 10, repeats: true, misplaced: false, confirm: false };
    pub const MASTERMIND: Self =
        Self { colors: 6, misplaced: true, confirm: true, ..Self::CLASSIC };
}

/// A [`RuleOptions`] that has been checked, and so makes a playable game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules(RuleOptions);

impl Default for Rules {
    fn default() -> Self {
        Self::MASTERMIND
    }
}

impl Rules {
    pub const MASTERMIND: Self = Self(RuleOptions::MASTERMIND);

    pub fn new(options: RuleOptions) -> Option<Self> {
        let is_in_range = RuleOptions::COLORS.contains(&options.colors)
            && RuleOptions::PEGS.contains(&options.pegs)
            && RuleOptions::GUESSES.contains(&options.guesses);
        (is_in_range && (options.repeats || options.colors >= options.pegs))
            .then_some(Self(options))
    }

    pub fn options(self) -> RuleOptions {
        self.0
    }

    /// The colors that a secret may contain.
    pub fn colors(self) -> &'static [Color] {
        &Color::ALL[..usize::from(self.0.colors)]
    }

    pub fn pegs(self) -> usize {
        self.0.pegs.into()
    }

    pub fn guesses(self) -> usize {
        self.0.guesses.into()
    }

    pub fn tells_misplaced(self) -> bool {
        self.0.misplaced
    }

    pub fn needs_confirming(self) -> bool {
        self.0.confirm
    }

    pub fn secret_count(self) -> usize {
        (0..self.pegs())
            .map(|used| self.colors().len() - if self.0.repeats { 0 } else { used })
            .product()
    }

    pub fn allows_secret(self, secret: &Pegs) -> bool {
        let is_allowed = |(place, color): (usize, &Color)| {
            color.index() < self.colors().len()
                && (self.0.repeats || !secret[..place].contains(color))
        };
        secret.len() == self.pegs() && secret.iter().enumerate().all(is_allowed)
    }

    pub fn secrets(self) -> impl Iterator<Item = Pegs> {
        let first = self.completion(Pegs::default(), 0);
        let rows = std::iter::successors(Some(first), move |row| row.next(self.colors().len()));
        rows.filter(move |row| self.0.repeats || self.allows_secret(row))
    }

    /// The answer that `secret` gives to `guess`.
    #[inline(always)]
    pub fn judge(self, guess: &Pegs, secret: &Pegs) -> Feedback {
        let exact = guess.exact_matches(secret);
        Feedback {
            exact,
            misplaced: if self.0.misplaced { guess.shared_colors(secret) - exact } else { 0 },
        }
    }

    /// Whether an answer is in range: its counts fit in a row, and it has a second count only if
    /// the rules tell one.
    pub fn admits(self, Feedback { exact, misplaced }: Feedback) -> bool {
        usize::from(exact) + usize::from(misplaced) <= self.pegs()
            && (self.0.misplaced || misplaced == 0)
    }

    /// How many full rows begin with `picks` and go on with colors that the rules allow.
    pub(super) fn completion_count(self, picks: Pegs) -> usize {
        self.colors().len().pow((self.pegs() - picks.len()) as u32)
    }

    /// The full row with this `number`, counting only the rows that begin with `picks`.
    pub(super) fn completion(self, picks: Pegs, mut number: usize) -> Pegs {
        let colors = self.colors();
        let next_peg = |_| {
            let color = colors[number % colors.len()];
            number /= colors.len();
            color
        };
        picks.iter().copied().chain((picks.len()..self.pegs()).map(next_peg)).collect()
    }

    /// Draws a secret at random. Every secret is equally likely.
    pub(super) fn draw_secret(self, dice: &mut Dice) -> Pegs {
        let mut bag = self.colors().to_vec();
        let draw = |_| {
            let choice = dice.roll(bag.len());
            if self.0.repeats { bag[choice] } else { bag.remove(choice) }
        };
        (0..self.pegs()).map(draw).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_misplaced_peg_is_told_only_under_mastermind_and_is_paired_once() {
        let guess = "DDXX".parse().unwrap();
        let secret = "DXGD".parse().unwrap();
        assert_eq!(
            Level::FIRST.rules().judge(&guess, &secret),
            Feedback { exact: 1, misplaced: 0 }
        );
        assert_eq!(Rules::MASTERMIND.judge(&guess, &secret), Feedback { exact: 1, misplaced: 2 });
    }

    #[test]
    fn without_repeats_each_peg_needs_a_color_of_its_own() {
        let with_colors =
            |colors| Rules::new(RuleOptions { colors, repeats: false, ..RuleOptions::CLASSIC });
        assert_eq!(with_colors(3), None);
        let rules = with_colors(6).unwrap();
        assert_eq!(rules.secret_count(), 360);
        assert!(!rules.allows_secret(&"DXGD".parse().unwrap()));
    }
}
