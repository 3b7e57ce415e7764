//! One thing that can be known of a secret.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::colors::{Color, Mark, Pegs};

/// A statement about the secret. Places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Fact {
    Is(usize, Color),
    IsNot(usize, Color),
    /// The secret has more than this number of pegs of the color.
    MoreThan(Color, u8),
    FewerThan(Color, u8),
}

impl Fact {
    pub fn holds_for(self, secret: &Pegs) -> bool {
        let uses = |color| secret.iter().filter(|&&peg| peg == color).count() as u8;
        match self {
            Self::Is(place, color) => secret[place] == color,
            Self::IsNot(place, color) => secret[place] != color,
            Self::MoreThan(color, times) => uses(color) > times,
            Self::FewerThan(color, times) => uses(color) < times,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Is(place, color) => Self::IsNot(place, color),
            Self::IsNot(place, color) => Self::Is(place, color),
            Self::MoreThan(color, times) => Self::FewerThan(color, times + 1),
            Self::FewerThan(color, times) => Self::MoreThan(color, times - 1),
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Is(_, color)
            | Self::IsNot(_, color)
            | Self::MoreThan(color, _)
            | Self::FewerThan(color, _) => color,
        }
    }

    /// The place that the fact is about. `None` for a fact about how often a color is used, which
    /// the notes have no cell for.
    pub fn place(self) -> Option<usize> {
        match self {
            Self::Is(place, _) | Self::IsNot(place, _) => Some(place),
            Self::MoreThan(..) | Self::FewerThan(..) => None,
        }
    }

    /// The fact that a note states. `None` for a blank cell.
    pub fn of_mark(place: usize, color: Color, mark: Mark) -> Option<Self> {
        match mark {
            Mark::Blank => None,
            Mark::CrossedOff => Some(Self::IsNot(place, color)),
            Mark::Ringed => Some(Self::Is(place, color)),
        }
    }
}

/// Writes the fact as `solve colors --explain` prints it.
impl fmt::Display for Fact {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = self.color().digit();
        match self {
            Self::Is(place, _) => write!(out, "{}={digit}", place + 1),
            Self::IsNot(place, _) => write!(out, "{}!{digit}", place + 1),
            Self::MoreThan(_, times) => write!(out, "{digit}>{times}"),
            Self::FewerThan(_, times) => write!(out, "{digit}<{times}"),
        }
    }
}
