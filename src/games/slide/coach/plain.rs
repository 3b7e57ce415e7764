//! For the sizes that have no tables: IDA* on the tiles' Manhattan distances, as far as it can go.

use super::{Solution, method};
use crate::budget::Budget;
use crate::slide::{Board, Direction, Size};

/// How many positions are visited between two checks of the budget. A board that is a few moves
/// from solved needs fewer, so it is solved even with no budget.
const REPORT_EVERY: u64 = 1 << 16;
/// A board further than this from solved is given up at the first check of the budget.
const HOPELESS_DISTANCE: usize = 44;
/// Each attempt to shorten the teaching method's solution starts this many moves further back.
const STRIDE: usize = 12;

/// The shortest solution if the search finds it. Otherwise, the teaching method's solution, with as
/// much of its ending shortened as the budget allows.
pub fn search(board: Board, budget: &dyn Budget) -> Solution {
    let size = board.size();
    let mut search = Search::new(size, budget);
    if let Some(moves) = search.shortest(board, 0.7) {
        return Solution { moves, is_optimal: true };
    }
    let mut moves = method::solve(board);
    for kept in (1..moves.len()).rev().step_by(STRIDE) {
        let Some(ending) = search.shortest(board.after_all(&moves[..kept]), 1.0) else { break };
        moves.splice(kept.., ending);
    }
    Solution { moves, is_optimal: false }
}

struct Search<'a> {
    neighbors: Vec<Vec<(Direction, usize)>>,
    /// For each tile, how far each cell is from its home.
    distances: Vec<Vec<usize>>,
    tiles: Vec<u8>,
    /// The moves of the solution, last move first.
    ending: Vec<Direction>,
    budget: &'a dyn Budget,
    work: u64,
    /// The share of the budget at which to give up.
    share: f32,
}

impl<'a> Search<'a> {
    fn new(size: Size, budget: &'a dyn Budget) -> Self {
        let cells = || 0..size.cells();
        let from_home = |tile: usize| {
            cells()
                .map(|cell| tile.checked_sub(1).map_or(0, |home| size.distance(home, cell)))
                .collect()
        };
        let (distances, (tiles, ending)) = (cells().map(from_home).collect(), Default::default());
        Self { neighbors: size.neighbors(), distances, tiles, ending, budget, work: 0, share: 0.0 }
    }

    fn shortest(&mut self, board: Board, share: f32) -> Option<Vec<Direction>> {
        self.tiles = board.tiles().to_vec();
        let cells = self.tiles.iter().enumerate();
        let distance = cells.map(|(cell, &tile)| self.distances[usize::from(tile)][cell]).sum();
        self.share = if distance > HOPELESS_DISTANCE { 0.0 } else { share };
        // Every solution's length differs from the distance by an even number, so the limit rises
        // by 2.
        let mut limit = distance;
        while !self.search_from(board.gap(), None, distance, limit)? {
            limit += 2;
        }
        Some(self.ending.drain(..).rev().collect())
    }

    /// Whether `moves_left` moves can solve the board. `None` if the budget runs out.
    fn search_from(
        &mut self,
        gap: usize,
        came_from: Option<usize>,
        distance: usize,
        moves_left: usize,
    ) -> Option<bool> {
        if distance == 0 {
            return Some(true);
        }
        self.work += 1;
        if self.work.is_multiple_of(REPORT_EVERY) && self.budget.spent(self.work) >= self.share {
            return None;
        }
        for choice in 0..self.neighbors[gap].len() {
            let (direction, cell) = self.neighbors[gap][choice];
            let from_home = &self.distances[usize::from(self.tiles[cell])];
            let after = distance + from_home[gap] - from_home[cell];
            if after < moves_left && Some(cell) != came_from {
                self.tiles.swap(gap, cell);
                if self.search_from(cell, Some(gap), after, moves_left - 1)? {
                    self.ending.push(direction);
                    return Some(true);
                }
                self.tiles.swap(gap, cell);
            }
        }
        Some(false)
    }
}
