//! Hints, and playing the solution on the board.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::jobs::Task;
use crate::games::slide::coach::Solution;
use crate::games::slide::{Board, Direction, Size};

/// The time between two moves of a demonstration or a replay.
pub const BEAT: Duration = Duration::from_millis(240);

/// Starts a search whose limit is counted in positions, so that its answer is the same on any
/// machine: about two seconds at 4x4, which few boards need, and half a second at 5x5.
pub fn solve(board: Board, context: &mut Context) -> Task<Solution> {
    let store = context.store.clone();
    let allowance = if board.size() == Size::Hard { 4_000_000 } else { 150_000_000 };
    context.spawn(move |signals| {
        Some(store.solver(board.size()).solve(board, &signals.allowing(allowance)))
    })
}

#[derive(Default)]
pub struct Coaching {
    /// Kept from one hint to the next: two near answers need not agree, and a player who
    /// followed each in turn might go round in circles.
    plan: Option<(Board, Solution)>,
    search: Option<(Board, Task<Solution>)>,
    pub wish: Wish,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Wish {
    #[default]
    Nothing,
    Hint,
    /// To be shown the whole solution, with the next move at this time.
    Demonstration(Duration),
}

/// The next move of the plan.
#[derive(Clone, Copy)]
pub struct Tip {
    pub direction: Direction,
    pub moves_left: usize,
    pub is_optimal: bool,
}

impl Coaching {
    pub fn ask(&mut self, wish: Wish, board: Board, context: &mut Context) {
        self.wish = wish;
        if self.tip(board).is_none() && self.search.is_none() {
            self.search = Some((board, solve(board, context)));
        }
    }

    /// Withdraws the hint, and cancels any search for one.
    pub fn dismiss(&mut self) {
        (self.wish, self.search) = (Wish::Nothing, None);
    }

    pub fn poll(&mut self) {
        if let Some(plan) =
            self.search.as_ref().and_then(|(board, task)| Some((*board, task.take()?)))
        {
            (self.plan, self.search) = (Some(plan), None);
        }
    }

    /// What to do on this board, if it lies anywhere along the plan.
    pub fn tip(&self, board: Board) -> Option<Tip> {
        let (start, Solution { moves, is_optimal }) = self.plan.as_ref()?;
        let boards = moves.iter().scan(*start, |board, &direction| {
            Some(std::mem::replace(board, board.after(direction)?))
        });
        let done = boards.enumerate().filter(|(_, along)| *along == board).last()?.0;
        Some(Tip {
            direction: moves[done],
            moves_left: moves.len() - done,
            is_optimal: *is_optimal,
        })
    }
}
