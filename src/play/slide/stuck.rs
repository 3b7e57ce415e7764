//! Notices a player who has stopped getting anywhere, so that Teach me can be offered.

use std::time::Duration;

use crate::games::slide::Puzzle;

/// A player is stuck who has put no further tile in order for this long, or for this many moves for
/// each cell of the board.
const LONG_TIME: Duration = Duration::from_secs(60);
const MOVES_FOR_EACH_CELL: u32 = 5;

/// The best that the player has reached, and when.
#[derive(Clone, Copy)]
pub struct Headway {
    tiles_in_order: usize,
    moves: u32,
    elapsed: Duration,
}

impl Headway {
    pub fn at(puzzle: &Puzzle) -> Self {
        Self {
            tiles_in_order: puzzle.board().tiles_in_order(),
            moves: puzzle.moves(),
            elapsed: puzzle.elapsed(),
        }
    }

    /// Takes note of a move, which may have set a new best.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        if puzzle.board().tiles_in_order() > self.tiles_in_order {
            *self = Self::at(puzzle);
        }
    }

    pub fn is_stuck(&self, puzzle: &Puzzle) -> bool {
        let moves = puzzle.moves().saturating_sub(self.moves);
        moves >= MOVES_FOR_EACH_CELL * puzzle.size().cells() as u32
            || (moves > 0 && puzzle.elapsed() >= self.elapsed + LONG_TIME)
    }
}
