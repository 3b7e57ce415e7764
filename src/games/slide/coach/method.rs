//! The method that people use: row by row, and then the last two rows column by column.
//!
//! Each step has one aim that can be said in a sentence, and reaches it in the fewest moves.

use std::collections::VecDeque;

use crate::slide::{Board, Direction};

pub use super::step::{Aim, Part, Step};

pub fn solve(mut board: Board) -> Vec<Direction> {
    let mut moves = Vec::new();
    while !board.is_solved() {
        for step in whole_steps(board) {
            board = board.after_all(&step.moves);
            moves.extend(step.moves);
        }
    }
    moves
}

/// The steps that bring the next tile home, or the last two of a line. A solved board has none.
pub fn next_steps(mut board: Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for step in whole_steps(board) {
        let start = board;
        board = board.after_all(&step.moves);
        steps.extend(step.split(start));
    }
    steps
}

fn whole_steps(board: Board) -> Vec<Step> {
    let width = board.size().width();
    let cells = board.size().cells();
    let last_rows = cells - 2 * width;
    let mut plan =
        StepPlanner { board, is_fixed: vec![false; cells], steps: Vec::new(), is_column: false };
    for first in (0..last_rows).step_by(width) {
        let last = first + width - 1;
        if (first..last - 1).any(|cell| plan.bring_home(cell))
            || plan.end_line(last - 1, last, width)
        {
            return plan.steps;
        }
    }
    plan.is_column = true;
    let corner = cells - width - 2;
    if !(last_rows..corner).any(|top| plan.end_line(top, top + width, 1)) {
        let tile = corner as u8 + 1;
        let moves = plan.route([tile], |_| true, |gap, at| gap == cells - 1 && at == [corner]);
        // The step names the tile that moves last, since the other two are home before the end.
        if let Some(last) =
            moves.last().and_then(|last| board.size().cell_behind(cells - 1, last.opposite()))
        {
            plan.take(Aim::Finish, [last as u8 + 1; 2], last, moves);
        }
    }
    plan.steps
}

struct StepPlanner {
    board: Board,
    /// For each cell, whether its tile must stay.
    is_fixed: Vec<bool>,
    steps: Vec<Step>,
    is_column: bool,
}

impl StepPlanner {
    /// Plans the moves that bring this cell's tile home. Returns whether any move was needed.
    fn bring_home(&mut self, cell: usize) -> bool {
        let tile = cell as u8 + 1;
        self.bring(Aim::Home, [tile; 2], cell);
        self.is_fixed[cell] = true;
        !self.steps.is_empty()
    }

    /// Plans the moves for the last two cells of a row or column, and returns whether any move was
    /// needed. Adding `inward` to a cell's index steps from that line into the unsolved part.
    fn end_line(&mut self, first: usize, last: usize, inward: usize) -> bool {
        let pair = [first, last].map(|cell| cell as u8 + 1);
        let beside = last + inward;
        let is_near = |cell: usize| {
            (0..3).any(|far| [first, last].map(|end| end + far * inward).contains(&cell))
        };
        let places = pair.map(|tile| self.board.cell_of(tile));
        let start = self.board;
        let is_turning = places == [first, beside] && self.board.gap() == last;
        if places != [first, last] && !is_turning {
            self.bring(Aim::Park, pair, last);
            self.is_fixed[last] = true;
            let is_paired = self.bring(Aim::Pair, [pair[1], pair[0]], beside);
            self.is_fixed[last] = false;
            if !is_paired {
                let moves = self.route(pair, is_near, |_, at| at == [last, beside]);
                self.take(Aim::Untangle, [pair[1], pair[0]], beside, moves);
            }
        }
        if places != [first, last] {
            let moves = self.route(pair, is_near, |_, at| at == [first, last]);
            self.take(Aim::TurnIn, pair, first, moves);
            self.stop_when_home(start, pair);
        }
        (self.is_fixed[first], self.is_fixed[last]) = (true, true);
        !self.steps.is_empty()
    }

    /// Drops the moves after both tiles of `pair` are home, since that can happen early by chance.
    fn stop_when_home(&mut self, mut board: Board, pair: [u8; 2]) {
        let mut is_over = false;
        for step in &mut self.steps {
            step.moves.retain(|&direction| {
                board = board.after_all(&[direction]);
                let are_home =
                    pair.iter().all(|&tile| board.tiles()[usize::from(tile) - 1] == tile);
                let is_needed = !is_over;
                is_over |= are_home;
                is_needed
            });
        }
        self.steps.retain(|step| !step.moves.is_empty());
        if let [only @ Step { aim: Aim::Park, .. }] = &mut self.steps[..] {
            only.aim = Aim::Home;
            only.place = usize::from(only.tile) - 1;
        }
    }

    /// Plans the moves that bring `tiles[0]` to `place`. Returns whether the tile gets there.
    fn bring(&mut self, aim: Aim, tiles: [u8; 2], place: usize) -> bool {
        if self.board.cell_of(tiles[0]) != place {
            let moves = self.route([tiles[0]], |_| true, |_, at| at == [place]);
            self.take(aim, tiles, place, moves);
        }
        self.board.cell_of(tiles[0]) == place
    }

    fn take(&mut self, aim: Aim, [tile, partner]: [u8; 2], place: usize, moves: Vec<Direction>) {
        if !moves.is_empty() {
            self.board = self.board.after_all(&moves);
            let (home, width) = (usize::from(tile) - 1, self.board.size().width());
            let part = match aim {
                Aim::Finish => Part::LastThree,
                _ if self.is_column => Part::Column(home % width),
                _ => Part::Row(home / width),
            };
            self.steps.push(Step { aim, tile, place, partner, part, round: Vec::new(), moves });
        }
    }

    /// The fewest moves to a goal, or no moves if the goal is out of reach. This breadth-first
    /// search tracks only the gap and `tiles`, and those tiles may enter only the `allowed` cells.
    fn route<const N: usize>(
        &self,
        tiles: [u8; N],
        allowed: impl Fn(usize) -> bool,
        is_goal: impl Fn(usize, [usize; N]) -> bool,
    ) -> Vec<Direction> {
        let size = self.board.size();
        let neighbors = self.board.size().neighbors();
        let number =
            |gap, at: [usize; N]| at.iter().fold(gap, |sum, cell| sum * size.cells() + cell);
        let slide = |gap: usize, from: usize, at: [usize; N]| {
            (from, at.map(|cell| if cell == from { gap } else { cell }))
        };
        let start = (self.board.gap(), tiles.map(|tile| self.board.cell_of(tile)));
        let mut reached_by = vec![None; size.cells().pow(N as u32 + 1)];
        let mut frontier = VecDeque::from([start]);
        while let Some((mut gap, mut at)) = frontier.pop_front() {
            if is_goal(gap, at) {
                let mut moves: Vec<Direction> = std::iter::from_fn(|| {
                    let last: Direction =
                        reached_by[number(gap, at)].filter(|_| (gap, at) != start)?;
                    (gap, at) = slide(gap, size.cell_behind(gap, last.opposite())?, at);
                    Some(last)
                })
                .collect();
                moves.reverse();
                return moves;
            }
            for &(direction, from) in &neighbors[gap] {
                let next = slide(gap, from, at);
                let is_free = !self.is_fixed[from] && (!at.contains(&from) || allowed(gap));
                if is_free && reached_by[number(next.0, next.1)].is_none() {
                    reached_by[number(next.0, next.1)] = Some(direction);
                    frontier.push_back(next);
                }
            }
        }
        Vec::new()
    }
}
