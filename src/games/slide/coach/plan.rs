//! The solution that hints follow. A quick solution can be improved while the player follows it.

use std::collections::HashSet;

use super::{Solution, quick_solution};
use crate::slide::{Board, Direction};

/// The next move of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tip {
    pub direction: Direction,
    pub moves_left: usize,
    pub quality: Quality,
}

/// How close to the shortest solution a plan is known to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// The plan was found in a few milliseconds, and a full search would probably do better.
    Quick,
    Searched,
    Optimal,
}

/// Each board along a solution, with the move to make there.
///
/// Two searches that are not optimal may disagree, and a player who followed a new search at every
/// move might go round in circles. So a plan is kept between hints. An improvement never makes the
/// plan longer, and never leads back to an earlier board.
pub struct Plan(Vec<(Board, Tip)>);

impl Plan {
    /// A quick plan, which takes a few milliseconds and needs no tables.
    pub fn quick(board: Board) -> Self {
        Self::new(board, &quick_solution(board), Quality::Quick)
    }

    pub fn searched(board: Board, solution: &Solution) -> Self {
        let quality = if solution.is_optimal { Quality::Optimal } else { Quality::Searched };
        Self::new(board, &solution.moves, quality)
    }

    fn new(mut board: Board, moves: &[Direction], quality: Quality) -> Self {
        let mut steps = Vec::new();
        for (done, &direction) in moves.iter().enumerate() {
            steps.push((board, Tip { direction, moves_left: moves.len() - done, quality }));
            board = board.after_all(&[direction]);
        }
        Self(steps)
    }

    /// The move to make on `board`. `None` if the plan does not pass through that board.
    pub fn tip(&self, board: Board) -> Option<Tip> {
        Some(self.0[self.place_of(board)?].1)
    }

    /// Switches a quick plan over to `other`, from `board` onward. If the player has already been
    /// shown a move for `board` and `other` disagrees, the switch is tried one move later.
    pub fn improve(&mut self, other: &Self, board: Board, is_shown: bool) {
        let Some(tip) = self.tip(board).filter(|tip| tip.quality == Quality::Quick) else { return };
        let agrees = other.tip(board).is_some_and(|other| other.direction == tip.direction);
        let junction = if is_shown && !agrees { board.after_all(&[tip.direction]) } else { board };
        let Some((ours, theirs)) = self.place_of(junction).zip(other.place_of(junction)) else {
            return;
        };
        let (passed, ending) = (&self.0[..ours], &other.0[theirs..]);
        let met: HashSet<Board> = passed.iter().map(|&(board, _)| board).collect();
        let turns_back = ending.iter().any(|(board, _)| met.contains(board));
        if turns_back || ours + ending.len() > self.0.len() {
            return;
        }
        self.0.splice(ours.., ending.iter().copied());
        for (moves_left, (_, tip)) in (1..).zip(self.0.iter_mut().rev()) {
            tip.moves_left = moves_left;
        }
    }

    fn place_of(&self, board: Board) -> Option<usize> {
        self.0.iter().rposition(|&(along, _)| along == board)
    }
}
