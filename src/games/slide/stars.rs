//! What a solved puzzle earns for the album.

use super::Board;
use super::coach::method;
use crate::record_blockers::{Reason, RecordBlockers};

pub const MOST: u8 = 3;

/// The teaching method's number of moves for a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Par(pub u32);

impl Par {
    pub fn of(shuffle: Board) -> Self {
        Self(method::solve(shuffle).len() as u32)
    }

    /// The most moves that earn two stars.
    pub fn and_a_half(self) -> u32 {
        self.0.saturating_add(self.0 / 2)
    }

    /// The stars for a puzzle that was solved in `moves` moves.
    pub fn stars(self, moves: u32, blockers: RecordBlockers) -> u8 {
        let has_any = |reasons: &[Reason]| reasons.iter().any(|&reason| blockers.has(reason));
        if has_any(&[Reason::Shown, Reason::Rehearsed]) {
            0
        } else if blockers.is_assisted()
            || has_any(&[Reason::Overtime, Reason::Gentle, Reason::SecondTry])
        {
            1
        } else {
            1 + u8::from(moves <= self.and_a_half()) + u8::from(moves <= self.0)
        }
    }
}
