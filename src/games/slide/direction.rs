//! The ways in which tiles move.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// The way that a tile moves. The gap goes the other way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub const fn letter(self) -> char {
        b"UDLR"[self as usize] as char
    }

    /// The name that the message files use for this direction.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// One step this way, in columns and rows.
    pub const fn step(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }
}

/// A line of tiles that moves one cell toward the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shove {
    pub direction: Direction,
    pub tiles: u8,
}

impl Shove {
    pub fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

impl From<Direction> for Shove {
    fn from(direction: Direction) -> Self {
        Self { direction, tiles: 1 }
    }
}
