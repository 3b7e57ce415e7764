//! A row of pegs, and how two rows compare.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Color;

/// Up to [`Pegs::MOST`] colors, left to right: a secret, a guess, or the start of one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Pegs {
    pegs: [Color; Self::MOST],
    length: u8,
}

/// What a guess is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feedback {
    /// Pegs of the right color in the right place.
    pub exact: u8,
    /// Pegs of a right color in a wrong place; 0 under rules that do not tell.
    pub misplaced: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PegsError {
    #[error("{0:?} is not a color; expected the letters D X G V L T W N H B or digits")]
    NotAColor(char),
    #[error("it has too many colors")]
    TooLong,
}

impl Pegs {
    pub const MOST: usize = 6;

    /// This row with one more peg, if there is room.
    pub fn with(mut self, color: Color) -> Option<Self> {
        *self.pegs.get_mut(usize::from(self.length))? = color;
        self.length += 1;
        Some(self)
    }

    pub fn exact_matches(&self, other: &Self) -> u8 {
        self.iter().zip(other.iter()).filter(|(ours, theirs)| ours == theirs).count() as u8
    }

    /// How many pegs could be paired by color, wherever they stand.
    pub fn shared_colors(&self, other: &Self) -> u8 {
        let mut unpaired = [0; Color::ALL.len()];
        for color in self.iter() {
            unpaired[color.index()] += 1;
        }
        let pairs_off = |color: &&Color| {
            unpaired[color.index()] -= 1;
            unpaired[color.index()] >= 0
        };
        other.iter().filter(pairs_off).count() as u8
    }

    pub fn digits(&self) -> String {
        self.iter().map(|color| color.digit()).collect()
    }
}

impl Deref for Pegs {
    type Target = [Color];

    fn deref(&self) -> &[Color] {
        &self.pegs[..usize::from(self.length)]
    }
}

impl FromIterator<Color> for Pegs {
    /// Takes as many colors as fit.
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors.into_iter().fold(Self::default(), |pegs, color| pegs.with(color).unwrap_or(pegs))
    }
}

impl fmt::Display for Pegs {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|color| write!(out, "{}", color.letter()))
    }
}

impl FromStr for Pegs {
    type Err = PegsError;

    /// Reads colors by their letters or digits.
    fn from_str(text: &str) -> Result<Self, PegsError> {
        text.chars().try_fold(Self::default(), |pegs, key| {
            pegs.with(Color::from_key(key).ok_or(PegsError::NotAColor(key))?)
                .ok_or(PegsError::TooLong)
        })
    }
}
