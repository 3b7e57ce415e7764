//! Solves boards of up to ten cells, with a table of every board's distance from the goal.

use super::pattern::rank_of;
use crate::slide::{Board, Direction, Size};

pub const MOST_CELLS: usize = 10;

/// The tiles, and where the gap is.
type Arrangement = ([u8; MOST_CELLS], u8);

pub fn table_length(size: Size) -> usize {
    (1..=size.cells()).product()
}

pub fn distances(size: Size) -> Vec<u8> {
    let cells = size.cells();
    let neighbors = size.neighbors();
    let mut goal = [0; MOST_CELLS];
    goal[..cells].copy_from_slice(Board::solved(size).tiles());
    let mut distances = vec![u8::MAX; table_length(size)];
    distances[rank_of(&goal[..cells])] = 0;
    let mut layer = vec![(goal, cells as u8 - 1)];
    let mut distance = 0;
    while !layer.is_empty() {
        distance += 1;
        layer = next_layer(&layer, &neighbors, distance, &mut distances);
    }
    distances
}

/// This is never inlined, because a browser switches to a function's optimized code only at the
/// next call.
#[inline(never)]
fn next_layer(
    layer: &[Arrangement],
    neighbors: &[Vec<(Direction, usize)>],
    distance: u8,
    distances: &mut [u8],
) -> Vec<Arrangement> {
    let mut next = Vec::new();
    for &(tiles, gap) in layer {
        for &(_, cell) in &neighbors[usize::from(gap)] {
            let mut tiles = tiles;
            tiles.swap(gap.into(), cell);
            let known = &mut distances[rank_of(&tiles[..neighbors.len()])];
            if *known == u8::MAX {
                *known = distance;
                next.push((tiles, cell as u8));
            }
        }
    }
    next
}

/// A shortest solution, found by always making a move that lowers the distance in the table.
pub fn descend(distances: &[u8], mut board: Board) -> Vec<Direction> {
    let distance = |board: &Board| distances[rank_of(board.tiles())];
    std::iter::from_fn(|| {
        let mut steps = Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, board.after(direction)?)));
        let (direction, next) = steps.find(|(_, next)| distance(next) < distance(&board))?;
        board = next;
        Some(direction)
    })
    .collect()
}
