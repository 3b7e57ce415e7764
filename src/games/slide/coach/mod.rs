//! Solves sliding puzzles: by a table up to ten cells, by IDA* at 4x4, by a beam search at 5x5,
//! and otherwise with no tables.
//! `docs/coach.md` has the reasons and the figures.

mod beam;
mod ida;

pub mod method;
mod pattern;
mod plain;
mod plan;
mod position;
mod small;
mod step;
pub mod teacher;

pub use plan::{Plan, Quality, Tip};
use position::Patterns;
use serde::{Deserialize, Serialize};

use super::{Board, Direction, Size};
use crate::budget::{Budget, Threads};

/// The beam's width for a 4x4 board on which IDA* ran out of time. That beam takes about 30 ms.
const LAST_RESORT_WIDTH: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The way that each tile moves, one tile at a time.
    pub moves: Vec<Direction>,
    /// Whether the search proved that no solution is shorter.
    pub is_optimal: bool,
}

/// Solves boards of one size, and holds the lookup tables for that size.
pub struct Solver {
    size: Size,
    table: Vec<u8>,
}

impl Solver {
    /// Changes whenever the tables do, so that an old cache is not used.
    pub const TABLE_VERSION: u32 = 1;

    pub fn build(size: Size, threads: &dyn Threads) -> Self {
        let table =
            if is_small(size) { small::distances(size) } else { pattern::build(size, threads) };
        Self { size, table }
    }

    /// Rebuilds a solver from the bytes that [`Self::table`] gave. `None` if their length is wrong.
    pub fn from_table(size: Size, table: Vec<u8>) -> Option<Self> {
        let length =
            if is_small(size) { small::table_length(size) } else { pattern::table_length(size) };
        (table.len() == length).then_some(Self { size, table })
    }

    pub fn table(&self) -> &[u8] {
        &self.table
    }

    /// Always finds a solution. If `budget` runs out, the solution may not be the shortest.
    pub fn solve(&self, board: Board, budget: &dyn Budget, threads: &dyn Threads) -> Solution {
        assert_eq!(board.size(), self.size, "a solver is for one size");
        if is_small(self.size) {
            return Solution { moves: small::descend(&self.table, board), is_optimal: true };
        } else if self.table.is_empty() {
            return plain::search(board, budget);
        }
        let patterns = Patterns::new(self.size, &self.table);
        let start = patterns.position(&board);
        let found = if self.size == Size::HARD {
            beam::search(&patterns, &start, budget)
        } else if let Some(moves) = ida::search(&patterns, &start, budget, threads) {
            Solution { moves, is_optimal: true }
        } else {
            Solution {
                moves: beam::at_least(LAST_RESORT_WIDTH, &patterns, &start),
                is_optimal: false,
            }
        };
        let taught = (!found.is_optimal).then(|| method::solve(board));
        match taught.filter(|moves| moves.len() < found.moves.len()) {
            Some(moves) => Solution { moves, is_optimal: false },
            None => found,
        }
    }
}

/// A reasonably short solution, found in a few milliseconds with no tables.
fn quick_solution(board: Board) -> Vec<Direction> {
    let taught = method::solve(board);
    if pattern::groups(board.size()).is_empty() {
        return taught;
    }
    let patterns = Patterns::without_tables(board.size());
    let mut moves = beam::quick(&patterns, &patterns.position(&board), taught.len());
    // With no tables the beam often stops at a few tiles that block each other, so the teaching
    // method finishes the board.
    moves.extend(method::solve(board.after_all(&moves)));
    if moves.len() < taught.len() { moves } else { taught }
}

fn is_small(size: Size) -> bool {
    size.cells() <= small::MOST_CELLS
}
