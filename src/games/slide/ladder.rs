//! Gentle's ladder. A child's first board is two moves from solved, and each win leads a little higher.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Board, Direction, Size};
use crate::Dice;

const LOWEST: u32 = 2;
/// On the top rung, the last two rows are fully shuffled. Such 3x3 boards need a median of this
/// many moves.
const TOP: u32 = 14;

/// How many moves from solved a child's boards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Rung(u32);

impl Default for Rung {
    fn default() -> Self {
        Self(LOWEST)
    }
}

impl From<u32> for Rung {
    fn from(moves: u32) -> Self {
        Self(moves.clamp(LOWEST, TOP))
    }
}

impl Rung {
    pub fn is_top(self) -> bool {
        self.0 == TOP
    }

    /// The height of this rung, on a scale from 1 to `levels`.
    pub fn height(self, levels: u32) -> u32 {
        1 + (self.0 - LOWEST) * (levels - 1) / (TOP - LOWEST)
    }

    /// Four times the fewest moves is a struggle. Six more are allowed, since even a short board
    /// takes a few tries.
    fn is_struggle(self, moves: u32) -> bool {
        moves > 4 * self.0 + 6
    }

    /// The rung after a win. A quick win with no hint climbs twice as far.
    pub fn after_win(self, moves: u32, had_help: bool) -> Self {
        match moves {
            _ if self.is_struggle(moves) => self.0.saturating_sub(2),
            _ if moves <= self.0 + 2 && !had_help => self.0 + 2,
            _ => self.0 + 1,
        }
        .into()
    }

    /// The rung after a board that was left unsolved.
    pub fn after_giving_up(self, moves: u32) -> Self {
        if moves > 2 * self.0 { self.0.saturating_sub(2).into() } else { self }
    }

    /// A board whose last two rows need just this many moves, or as many as the size allows.
    pub fn deal(self, size: Size, dice: &mut Dice) -> Board {
        let first_cell = size.cells() - 2 * size.width();
        let mut layer = vec![Board::solved(size)];
        let mut seen: HashSet<Board> = layer.iter().copied().collect();
        for _ in 0..self.0 {
            let moved = layer
                .iter()
                .flat_map(|board| Direction::ALL.map(|direction| board.after(direction)))
                .flatten();
            let next: Vec<Board> =
                moved.filter(|&board| board.gap() >= first_cell && seen.insert(board)).collect();
            if !next.is_empty() {
                layer = next;
            }
        }
        layer[dice.roll(layer.len())]
    }
}
