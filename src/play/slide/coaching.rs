//! Hints, and playing the solution on the board.

use std::time::Duration;

use crate::framework::client::Task;
use crate::framework::runtime::Context;
use crate::games::slide::coach::{Plan, Quality, Tip};
use crate::games::slide::{Board, Direction, Size};
use crate::words::{Phrase, phrase};
use crate::work::Job;

/// If a search takes longer than this, a quick solution is shown meanwhile. No time passes in a
/// script while a search runs, so a script never sees a quick solution.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Coaching {
    plan: Option<Plan>,
    search: Task<Result<Plan, Phrase>>,
    /// The board that the latest search set out from.
    searched: Option<Board>,
    /// Until this time the hint waits for its search. After that, a quick solution is shown.
    patient_until: Option<Duration>,
    pub wanted: HelpKind,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum HelpKind {
    #[default]
    Nothing,
    Hint,
    /// In Gentle, the next tile wiggles. That is not help.
    Nudge,
    /// The whole solution is being played, and its next move is due at this time.
    Demonstration(Duration),
}

impl Coaching {
    pub fn ask(&mut self, wanted: HelpKind, board: Board, context: &mut Context) {
        if wanted != HelpKind::Hint && self.is_quick_plan(board) {
            // Show me plays every move, so it waits for a better solution than the quick one.
            self.plan = None;
        }
        if wanted != self.wanted {
            self.patient_until = (wanted == HelpKind::Hint).then(|| context.now() + PATIENCE);
            self.searched = self.searched.filter(|_| self.search.is_waiting());
        }
        self.wanted = wanted;
        self.update(board, context);
    }

    /// Withdraws the hint, and cancels any search for one. A search that is already slow enough to
    /// have needed a quick solution goes on, since it may be building the next hint's tables.
    pub fn dismiss(&mut self) {
        let is_showing_all = matches!(self.wanted, HelpKind::Demonstration(_));
        if self.patient_until.take().is_some() || is_showing_all {
            self.search = Task::default();
        }
        self.wanted = HelpKind::Nothing;
    }

    pub fn dismiss_nudge(&mut self) {
        if self.wanted == HelpKind::Nudge {
            self.dismiss();
        }
    }

    /// Stops Show me, and returns whether it was running.
    pub fn stop_demonstration(&mut self) -> bool {
        let was_running = matches!(self.wanted, HelpKind::Demonstration(_));
        if was_running {
            self.dismiss();
        }
        was_running
    }

    pub fn update(&mut self, board: Board, context: &mut Context) {
        match self.search.take() {
            Some(Ok(found)) => self.adopt(found, board),
            Some(Err(cause)) if self.tip(board).is_none() => {
                self.dismiss();
                context.tell(phrase!("no-answer", cause));
            }
            Some(Err(_)) | None => {}
        }
        let is_settled = self.planned(board).is_some() && !self.is_quick_plan(board);
        if is_settled || self.wanted == HelpKind::Nothing {
            self.patient_until = None;
            return;
        }
        if self.patient_until.take_if(|until| *until <= context.now()).is_some()
            && !self.is_quick_plan(board)
        {
            self.plan = Some(Plan::quick(board));
        }
        // The move on show must not change, so the search starts from the board after that move.
        let from = self.tip(board).map_or(board, |tip| board.after_all(&[tip.direction]));
        if !self.search.is_waiting() && self.searched.replace(from) != Some(from) {
            self.search = context.spawn(async move |host| {
                Ok(Plan::searched(from, &host.work(Job::solve(from)).await?))
            });
        }
    }

    /// When [`Self::update`] must next be called, even if nothing happens.
    pub fn wakes_at(&self) -> Option<Duration> {
        self.patient_until
    }

    fn adopt(&mut self, found: Plan, board: Board) {
        let is_shown = self.wanted == HelpKind::Hint && self.tip(board).is_some();
        match &mut self.plan {
            Some(plan) if plan.tip(board).is_some() => plan.improve(&found, board, is_shown),
            _ => self.plan = Some(found),
        }
    }

    /// The hint in words. `None` unless the player has asked for help.
    pub fn advice(&self, board: Board, has_numbers: bool) -> Option<Phrase> {
        let hint = self.tip(board).map_or(phrase!("thinking"), |tip| {
            let way = way_of(board, tip.direction, has_numbers);
            phrase!(
                "slide-hint",
                way,
                moves = tip.moves_left,
                optimal = tip.quality == Quality::Optimal
            )
        });

        self.was_asked().then_some(hint)
    }

    /// Just the hint's move, in words.
    pub fn next_move(&self, board: Board, has_numbers: bool) -> Option<Phrase> {
        let tip = self.tip(board).filter(|_| self.was_asked())?;
        Some(way_of(board, tip.direction, has_numbers))
    }

    fn was_asked(&self) -> bool {
        !matches!(self.wanted, HelpKind::Nothing | HelpKind::Nudge)
    }

    /// What to do on this board, once that can be shown.
    pub fn tip(&self, board: Board) -> Option<Tip> {
        self.planned(board).filter(|_| self.patient_until.is_none())
    }

    fn planned(&self, board: Board) -> Option<Tip> {
        self.plan.as_ref()?.tip(board)
    }

    fn is_quick_plan(&self, board: Board) -> bool {
        self.planned(board).is_some_and(|tip| tip.quality == Quality::Quick)
    }
}

/// Words a move. The tile is named by its number only if the numbers are on show.
pub fn way_of(board: Board, direction: Direction, has_numbers: bool) -> Phrase {
    let tile =
        board.size().cell_behind(board.gap(), direction).map_or(0, |cell| board.tiles()[cell]);
    phrase!("tile-and-way", tile, direction = direction.name(), numbered = has_numbers)
}

/// The time between two moves of a demonstration or a replay.
pub fn beat(size: Size) -> Duration {
    Duration::from_millis(if size.cells() > Size::HARD.cells() { 80 } else { 240 })
}
