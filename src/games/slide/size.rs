//! The shape of a board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Direction;

/// A board's width and height, in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a size from 2 to 10, or a width and a height such as 4x3")]
pub struct SizeError;

impl Size {
    pub const SIDES: RangeInclusive<usize> = 2..=10;
    pub const MOST_CELLS: usize = Self::SIDES.end().pow(2);
    pub const EASY: Self = Self { width: 3, height: 3 };
    pub const MEDIUM: Self = Self { width: 4, height: 4 };
    pub const HARD: Self = Self { width: 5, height: 5 };
    /// The original's three difficulties.
    pub const ORIGINAL: [Self; 3] = [Self::EASY, Self::MEDIUM, Self::HARD];

    pub fn new(width: usize, height: usize) -> Option<Self> {
        (Self::SIDES.contains(&width) && Self::SIDES.contains(&height))
            .then_some(Self { width: width as u8, height: height as u8 })
    }

    /// The square size that has exactly `cells` cells, if there is such a size.
    pub fn square_of(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt(), cells.isqrt()).filter(|size| size.cells() == cells)
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// This size's index in [`Self::ORIGINAL`]. `None` for any other size.
    pub fn difficulty(self) -> Option<usize> {
        Self::ORIGINAL.iter().position(|&size| size == self)
    }

    /// The moves that a tile needs between two cells if nothing is in its way (Manhattan distance).
    pub const fn distance(self, from: usize, to: usize) -> usize {
        let width = self.width();
        (from / width).abs_diff(to / width) + (from % width).abs_diff(to % width)
    }

    /// The cell whose tile would slide into `gap` by moving in `direction`.
    pub const fn cell_behind(self, gap: usize, direction: Direction) -> Option<usize> {
        let width = self.width();
        let row = gap / self.width();
        let column = gap % self.width();
        match direction {
            Direction::Up if row + 1 < self.height() => Some(gap + width),
            Direction::Down if row > 0 => Some(gap - width),
            Direction::Left if column + 1 < width => Some(gap + 1),
            Direction::Right if column > 0 => Some(gap - 1),
            _ => None,
        }
    }

    /// For each place of the gap, the moves that can be made and the cells that they empty.
    pub(super) fn neighbors(self) -> Vec<Vec<(Direction, usize)>> {
        let around = |gap| {
            let behind = |direction| Some((direction, self.cell_behind(gap, direction)?));
            Direction::ALL.into_iter().filter_map(behind).collect()
        };
        (0..self.cells()).map(around).collect()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

impl TryFrom<String> for Size {
    type Error = SizeError;

    fn try_from(text: String) -> Result<Self, SizeError> {
        text.parse()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?).ok_or(SizeError)
    }
}
