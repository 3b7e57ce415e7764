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

/// The answer to a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Feedback {
    /// Pegs of the right color in the right place.
    pub exact: u8,
    /// Pegs of a right color in a wrong place. Always 0 under rules that do not tell this count.
    pub misplaced: u8,
}

impl Feedback {
    /// Every answer's number is below this.
    pub const NUMBERS: usize = 64;

    /// A number for this answer, to index tables with. The numbers sort as the answers do.
    pub fn number(self) -> usize {
        usize::from(self.exact * 8 + self.misplaced) % Self::NUMBERS
    }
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

    /// The next row when counting through all rows of `colors` colors. The first peg changes
    /// fastest.
    pub(super) fn next(mut self, colors: usize) -> Option<Self> {
        for peg in &mut self.pegs[..usize::from(self.length)] {
            let next = peg.index() + 1;
            *peg = Color::ALL[if next < colors { next } else { 0 }];
            if next < colors {
                return Some(self);
            }
        }
        None
    }

    // One hint calls `exact_matches` and `shared_colors` millions of times, so both work on a whole
    // row at once.

    #[inline(always)]
    pub fn exact_matches(&self, other: &Self) -> u8 {
        let length = self.length.min(other.length);
        let is_match = |place: u8| {
            (self.pegs[usize::from(place)] == other.pegs[usize::from(place)]) & (place < length)
        };
        (0..Self::MOST as u8).map(|place| u8::from(is_match(place))).sum()
    }

    /// How many pegs could be paired by color, wherever they stand.
    #[inline(always)]
    pub fn shared_colors(&self, other: &Self) -> u8 {
        self.tally().shared_with(other.tally())
    }

    #[inline(always)]
    fn tally(&self) -> Tally {
        let one_of =
            |(place, color): (u8, Color)| u64::from(place < self.length) << (4 * color.index());
        Tally((0..).zip(self.pegs).map(one_of).sum())
    }

    pub fn digits(&self) -> String {
        self.iter().map(|color| color.digit()).collect()
    }
}

/// How many pegs a row has of each color, with four bits for each color.
#[derive(Clone, Copy)]
struct Tally(u64);

impl Tally {
    #[inline(always)]
    fn shared_with(self, other: Self) -> u8 {
        const ONES: u64 = 0x1111_1111_1111_1111;
        // No count reaches 8, so bit 3 of a digit survives the subtraction exactly where `self` has
        // at least as many pegs as `other`.
        let has_enough = (((self.0 | ONES << 3) - other.0) >> 3 & ONES) * 0xF;
        let fewer = other.0 & has_enough | self.0 & !has_enough;
        // Multiplying by `ONES` adds up all the hexadecimal digits in the highest digit.
        (fewer.wrapping_mul(ONES) >> 60) as u8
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
