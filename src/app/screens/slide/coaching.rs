//! Hints, and playing the solution on the board.

use std::time::Duration;

use crate::app::client::Task;
use crate::app::runtime::Context;
use crate::games::slide::coach::Solution;
use crate::games::slide::{Board, Direction, Size};
use crate::words::{Phrase, phrase};
use crate::work::Job;

#[derive(Default)]
pub struct Coaching {
    /// Kept from one hint to the next: two near answers need not agree, and a player who
    /// followed each in turn might go round in circles.
    plan: Option<(Board, Solution)>,
    search: Task<Result<(Board, Solution), Phrase>>,

    pub wanted: HelpKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum HelpKind {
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
    pub fn ask(&mut self, wanted: HelpKind, board: Board, context: &mut Context) {
        self.wanted = wanted;

        if self.tip(board).is_none() && !self.search.is_waiting() {
            self.search =
                context.spawn(async move |host| Ok((board, host.work(Job::solve(board)).await?)));
        }
    }

    /// Withdraws the hint, and cancels any search for one.
    pub fn dismiss(&mut self) {
        *self = Self { plan: self.plan.take(), ..Self::default() };
    }

    /// Returns whether there was one to stop.
    pub fn stop_demonstration(&mut self) -> bool {
        let was_running = matches!(self.wanted, HelpKind::Demonstration(_));
        if was_running {
            self.dismiss();
        }
        was_running
    }

    pub fn update(&mut self, context: &mut Context) {
        match self.search.take() {
            Some(Ok(plan)) => self.plan = Some(plan),
            Some(Err(cause)) => {
                self.dismiss();
                context.tell(phrase!("no-answer", cause));
            }
            None => {}
        }
    }

    /// The hint in words, while one is wished for.
    pub fn advice(&self, board: Board, has_numbers: bool) -> Option<Phrase> {
        let hint = self.tip(board).map_or(phrase!("thinking"), |tip| {
            let way = way_of(board, tip.direction, has_numbers);
            phrase!("slide-hint", way, moves = tip.moves_left, optimal = tip.is_optimal)
        });

        (self.wanted != HelpKind::Nothing).then_some(hint)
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

/// A tile is named by its number only where the player can see that.
pub fn way_of(board: Board, direction: Direction, has_numbers: bool) -> Phrase {
    let tile =
        board.size().cell_behind(board.gap(), direction).map_or(0, |cell| board.tiles()[cell]);
    phrase!("tile-and-way", tile, direction = direction.name(), numbered = has_numbers)
}

/// The time between two moves of a demonstration or a replay.
pub fn beat(size: Size) -> Duration {
    Duration::from_millis(if size.cells() > Size::HARD.cells() { 80 } else { 240 })
}
