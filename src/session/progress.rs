//! Which game, and how far it has come.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

/// A game gets its id when it is dealt, and keeps that id through every retry, reset and level.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "String", try_from = "String")]
pub struct GameId(pub u64);

impl GameId {
    /// An id that is the same on every device that makes it from this text.
    pub fn derived(text: &str) -> Self {
        Self(XxHash3_64::oneshot(text.as_bytes()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse()
    }
}

/// How far a game has come. Comparing two tells whether one copy of a game grew out of the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub round: u32,
    /// The round's code, and then a word for each move.
    pub moves: String,
}

impl Progress {
    /// Whether this progress has the deal and the moves of `earlier`, and perhaps more moves. The
    /// round may be a later one, because a reset that is undone still counts as a round.
    pub fn continues(&self, earlier: &Self) -> bool {
        let rest = self.moves.strip_prefix(&earlier.moves);
        self.round >= earlier.round
            && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    }
}
