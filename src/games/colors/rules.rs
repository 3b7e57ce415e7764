//! The numbers that define a game, and the four classic levels.

use super::{Code, Color, Feedback};
use crate::games::dealer::Dice;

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
        Rules { colors: self.0 + 3, pegs: 4, guesses: 10 }
    }
}

/// What a round is played under.
pub type Stage = Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    colors: u8,
    pegs: u8,
    guesses: u8,
}

impl Rules {
    /// The colors that a secret may contain.
    pub fn colors(self) -> &'static [Color] {
        &Color::ALL[..usize::from(self.colors)]
    }

    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    pub fn guesses(self) -> usize {
        self.guesses.into()
    }

    pub fn allows_secret(self, code: &Code) -> bool {
        code.len() == self.pegs() && code.iter().all(|color| self.colors().contains(color))
    }

    pub fn judge(self, guess: &Code, secret: &Code) -> Feedback {
        Feedback { exact: guess.exact_matches(secret), misplaced: 0 }
    }

    /// Draws a secret, each as likely as any other.
    pub(super) fn draw_secret(self, dice: &mut Dice) -> Code {
        let colors = self.colors();
        (0..self.pegs).map(|_| colors[dice.roll(colors.len())]).collect()
    }
}
