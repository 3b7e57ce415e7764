//! The riddle book: a chapter of twelve riddles for each technique.
//!
//! `tests/properties/book.rs` states the measure by which the riddles were chosen. Players' progress
//! is counted by the riddles' codes, so this list must never change.

use std::fmt;
use std::str::FromStr;

use super::{Grade, RiddleSeed};

pub const CHAPTER_LENGTH: usize = 12;

/// The number that deals each riddle, with a line for each difficulty.
const SEEDS: [[u32; CHAPTER_LENGTH]; Grade::ALL.len()] = [
    [3, 1554, 252, 105, 48, 1498, 6, 1351, 1309, 46, 993, 25],
    [1507, 2599, 1516, 174, 1064, 1024, 703, 1608, 125, 2341, 641, 798],
    [221, 1421, 146, 81, 17, 1352, 1657, 1835, 2036, 1314, 270, 1675],
    [63, 978, 2175, 1189, 2570, 903, 66, 2135, 172, 25, 1717, 2329],
];

/// One of the book's riddles. It is written and read as its number, from 1 to 48.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BookRiddle {
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a riddle of the book, from 1 to {}", BookRiddle::COUNT)]
pub struct NotInBook;

impl BookRiddle {
    pub const COUNT: usize = CHAPTER_LENGTH * Grade::ALL.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|index| Self { index })
    }

    pub fn chapter(grade: Grade) -> impl Iterator<Item = Self> {
        Self::all().filter(move |riddle| riddle.grade() == grade)
    }

    pub fn with_seed(seed: RiddleSeed) -> Option<Self> {
        Self::chapter(seed.grade).find(|riddle| riddle.seed() == seed)
    }

    pub fn number(self) -> usize {
        self.index + 1
    }

    pub fn grade(self) -> Grade {
        Grade::ALL[self.index / CHAPTER_LENGTH]
    }

    pub fn seed(self) -> RiddleSeed {
        RiddleSeed { grade: self.grade(), number: SEEDS.as_flattened()[self.index] }
    }

    pub fn opens_chapter(self) -> bool {
        self.index.is_multiple_of(CHAPTER_LENGTH)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.index + 1)
    }
}

impl fmt::Display for BookRiddle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(out)
    }
}

impl FromStr for BookRiddle {
    type Err = NotInBook;

    fn from_str(text: &str) -> Result<Self, NotInBook> {
        let number: usize = text.parse().map_err(|_| NotInBook)?;
        Self::all().find(|riddle| riddle.number() == number).ok_or(NotInBook)
    }
}
