//! A sliding puzzle with its picture.

mod moves;
pub mod save;

use super::mode::{Goal, SlideMode};
use crate::games::slide::drill::Drill;
use crate::games::slide::stars::Par;
use crate::games::slide::{Puzzle, Size, stages};
use crate::games::{Challenge, Reason, RecordBlockers, Round, Run, Verdict};
use crate::session::{
    Deal, Game, GameFields, Identity, Mode, RoundResult, RunResult, StartedFrom, Table,
};
use crate::store::PictureEntry;
pub use moves::Move;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlideGame {
    pub identity: Identity,
    pub mode: SlideMode,
    pub run: Run<Puzzle>,
    pub picture: PictureEntry,
    /// The player's choice of numbers on the tiles. `None` leaves that to the setting.
    pub numbers: Option<bool>,
    pub is_paused: bool,
    pub is_teaching: bool,
    /// Whether there are moves that no named save holds.
    pub has_unsaved_moves: bool,
    /// Whether a friend sent the picture, and the player has neither solved it nor peeked.
    pub is_covered: bool,
    pub sender: Option<Sender>,
}

/// How the friend who sent a puzzle did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::From)]
#[serde(into = "(u32, u32, bool)", from = "(u32, u32, bool)")]
pub struct Sender {
    pub moves: u32,
    pub seconds: u32,
    pub assisted: bool,
}

impl From<Sender> for (u32, u32, bool) {
    fn from(Sender { moves, seconds, assisted }: Sender) -> Self {
        (moves, seconds, assisted)
    }
}

impl SlideGame {
    pub fn new(
        identity: Identity,
        mode: SlideMode,
        mut run: Run<Puzzle>,
        picture: PictureEntry,
    ) -> Self {
        run.add_reason(RecordBlockers::from_iter(mode.rules().mode.blocker));
        Self {
            identity,
            mode,
            run,
            picture,
            numbers: None,
            is_paused: false,
            is_teaching: false,
            has_unsaved_moves: false,
            is_covered: false,
            sender: None,
        }
    }

    pub fn drill(&self) -> Option<Drill> {
        (self.mode.rules().goal == Goal::Drills)
            .then(|| Drill::starting_at(self.run.round.start()))?
    }

    /// Whether this is a drill or a rehearsal whose few tiles are now in order.
    pub fn has_met_target(&self) -> bool {
        let puzzle = &self.run.round;
        let of_stage =
            (self.mode.rules().goal == Goal::OneStage).then(|| stages::target(puzzle.start()));
        let target = self.drill().map(Drill::target).or(of_stage);
        target.is_some_and(|target| puzzle.board().tiles_in_order() >= target)
    }

    /// Whether this is a daily that has had its clock and moves back: by Reset, by being deleted
    /// and dealt again, or by being played again.
    pub fn is_second_try(&self) -> bool {
        self.run.daily.is_some() && self.run.blockers().is_repeat()
    }

    /// The mode that the Auto switch leads to. A daily is always one board, so it has no such
    /// switch.
    pub fn mode_after_switching_auto(&self) -> Option<SlideMode> {
        self.mode.rules().when_auto_is_switched.filter(|_| self.run.daily.is_none())
    }
}

/// The table of a size. Each size is counted apart.
pub fn table_of(size: Size) -> Table {
    Table::new(size)
}

/// The puzzle's code, or the tiles of a board that has no code.
pub fn code_of(puzzle: &Puzzle) -> String {
    Challenge::of_puzzle(puzzle)
        .map_or_else(|| puzzle.start().to_string().replace(' ', ","), |code| code.to_string())
}

/// The puzzle's code, and then a word for each turn.
pub fn moves_of(puzzle: &Puzzle) -> String {
    code_of(puzzle) + puzzle.turn_words()
}

impl Game for SlideGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn mode(&self) -> Mode {
        self.mode.into()
    }

    fn is_unfinished(&self) -> bool {
        if self.drill().is_some() {
            true
        } else if self.run.round.is_solved() {
            self.mode.is_auto() && self.run.daily.is_none() && !self.run.is_complete()
        } else {
            self.run.is_unfinished()
                || self.is_teaching
                || matches!(self.identity.started_from, StartedFrom::Friend(_))
        }
    }

    fn round(&self) -> u32 {
        self.run.round_number()
    }

    fn is_round_over(&self) -> bool {
        self.run.round.verdict() != Verdict::Open
    }

    fn moves(&self) -> String {
        moves_of(&self.run.round)
    }

    fn save(&self) -> GameFields {
        save::fields_of(self)
    }

    fn deal(&self) -> Option<Deal> {
        let table = table_of(self.run.round.size());
        let is_whole = self.mode.rules().goal != Goal::OneStage && self.drill().is_none();
        is_whole.then(|| {
            Deal::of(
                &self.run,
                code_of(&self.run.round),
                table,
                self.run.reasons.has(Reason::Chosen),
            )
        })
    }

    fn result(&self) -> Option<RoundResult> {
        let run = &self.run;
        let puzzle = &self.run.round;
        let deal = self.deal().filter(|_| self.is_round_over())?;
        Some(RoundResult {
            is_solved: puzzle.is_solved(),
            effort: puzzle.moves(),

            milliseconds: Some(puzzle.elapsed().as_millis().try_into().unwrap_or(u32::MAX)),
            picture: Some(self.picture.source.key()),
            par: Some(Par::of(puzzle.start()).0),
            run: Some(RunResult {
                score: run.score().unwrap_or(0),
                retries: 0,
                blockers: self.blockers(),
            }),
            ..RoundResult::new(self.mode(), deal, self.moves(), self.blockers())
        })
    }

    fn blockers(&self) -> RecordBlockers {
        let blockers = self.run.blockers();
        if self.is_second_try() { blockers.and(Reason::SecondTry) } else { blockers }
    }

    fn add_reasons(&mut self, reasons: RecordBlockers) {
        self.run.add_reason(reasons);
    }

    fn elapsed(&self) -> Duration {
        self.run.round.elapsed()
    }
}
