//! Follows a player through the method, and knows what to ask for next.

use super::method::{self, Step};
use crate::slide::Board;

pub struct Teacher {
    board: Board,
    /// The planned steps. They are kept while the player follows them, because a plan made in
    /// mid-step might begin by undoing that step.
    steps: Vec<Step>,
}

impl Teacher {
    pub fn new(board: Board) -> Self {
        Self { board, steps: method::next_steps(board) }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// The step in hand, with the moves that are left of it. `None` once the board is solved.
    pub fn step(&self) -> Option<&Step> {
        self.steps.first()
    }

    /// Keeps up with the board, whatever has been done to it.
    pub fn follow(&mut self, board: Board) {
        while self.board != board
            && let Some(step) = self.steps.first_mut()
        {
            self.board = self.board.after_all(&[step.moves.remove(0)]);
            self.steps.retain(|step| !step.moves.is_empty());
        }
        if self.steps.is_empty() {
            *self = Self::new(board);
        }
    }
}
