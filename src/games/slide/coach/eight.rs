//! The 3x3 puzzle is small enough to know every board's distance from the goal.

use std::collections::VecDeque;

use super::pattern::rank_of;
use crate::games::slide::{Board, Direction, Size};

pub const ARRANGEMENTS: usize = 362_880;

pub fn distances() -> Vec<u8> {
    let goal = Board::solved(Size::Easy);
    let mut distances = vec![u8::MAX; ARRANGEMENTS];
    distances[rank_of(goal.tiles())] = 0;
    let mut frontier = VecDeque::from([(goal, 0)]);
    while let Some((board, distance)) = frontier.pop_front() {
        for next in Direction::ALL.into_iter().filter_map(|direction| board.after(direction)) {
            let known = &mut distances[rank_of(next.tiles())];
            if *known == u8::MAX {
                *known = distance + 1;
                frontier.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Takes a step that lowers the distance, for as long as there is one.
pub fn descend(distances: &[u8], mut board: Board) -> Vec<Direction> {
    let distance = |board: &Board| distances[rank_of(board.tiles())];
    std::iter::from_fn(|| {
        let steps = Direction::ALL
            .into_iter()
            .filter_map(|direction| Some((direction, board.after(direction)?)));
        let (direction, next) =
            steps.into_iter().find(|(_, next)| distance(next) < distance(&board))?;
        board = next;
        Some(direction)
    })
    .collect()
}
