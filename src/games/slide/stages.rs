//! A solution cut into the method's stages: each row, and then the last two rows together.

use std::ops::Range;

use super::coach::method;
use super::{Board, Direction};

/// The part of a solution that finishes the first row that was not finished yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub start: Board,
    /// The indices of this stage's moves within the solution.
    pub moves: Range<usize>,
    /// How many moves the teaching method takes from the same board.
    pub par: usize,
}

impl Stage {
    /// The row that this stage finishes, counting from 0. `None` for the last two rows.
    pub fn row(&self) -> Option<usize> {
        open_row(self.start)
    }

    /// How many more moves than par the stage took. Negative if the stage beat par.
    pub fn waste(&self) -> isize {
        self.moves.len() as isize - self.par as isize
    }
}

/// The stages that these moves finish. If one move finishes two rows, the rows share a stage.
pub fn of(mut start: Board, moves: &[Direction]) -> Vec<Stage> {
    let mut stages = Vec::new();
    let mut done = 0;
    while let Some(count) = moves_to_finish(start, &moves[done..]).filter(|&count| count > 0) {
        stages.push(Stage { start, moves: done..done + count, par: par(start) });
        start = start.after_all(&moves[done..done + count]);
        done += count;
    }
    stages
}

/// How many tiles must be in order to finish the stage that begins at `board`.
pub fn target(board: Board) -> usize {
    let size = board.size();
    open_row(board).map_or(size.cells() - 1, |row| (row + 1) * size.width())
}

/// How many moves the teaching method takes for the stage that begins at `board`.
pub fn par(board: Board) -> usize {
    moves_to_finish(board, &method::solve(board)).unwrap_or(0)
}

fn open_row(board: Board) -> Option<usize> {
    let size = board.size();
    Some(board.tiles_in_order() / size.width()).filter(|row| row + 2 < size.height())
}

fn moves_to_finish(start: Board, moves: &[Direction]) -> Option<usize> {
    let target = target(start);
    let later = moves.iter().scan(start, |board, &direction| {
        *board = board.after(direction)?;
        Some(*board)
    });
    [start].into_iter().chain(later).position(|board| board.tiles_in_order() >= target)
}
