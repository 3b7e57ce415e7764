//! A sliding puzzle with its picture.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::identity::{Identity, Provenance};
use super::result::{Deal, RoundResult, RunResult};
use super::session::Session;
use crate::games::slide::drill::Drill;
use crate::games::slide::stars::Par;
use crate::games::slide::{Puzzle, Turn};
use crate::games::slide::{Timing, stages};
use crate::games::{Challenge, Reason, Round, Run, Standing, Verdict};
use crate::session::mode::{Mode, SlideMode};
use crate::session::table::Table;
use crate::store::PictureEntry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlideGame {
    pub identity: Identity,
    pub mode: SlideMode,
    pub run: Run<Puzzle>,
    pub picture: PictureEntry,
    /// Whether the player has switched the tiles' numbers on or off.
    pub numbers: Option<bool>,
    pub is_paused: bool,
    pub is_teaching: bool,
    /// Whether there are moves that no named save holds.
    pub has_unsaved_moves: bool,
    /// A friend sent the picture, and the player has neither solved it nor peeked.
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
        run: Run<Puzzle>,
        picture: PictureEntry,
    ) -> Self {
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

    /// Its code, or the tiles of a board that has none.
    pub fn code(&self) -> String {
        let puzzle = &self.run.round;
        Challenge::of_puzzle(puzzle)
            .map_or_else(|| puzzle.start().to_string().replace(' ', ","), |code| code.to_string())
    }

    pub fn drill(&self) -> Option<Drill> {
        (self.mode == SlideMode::Learn).then(|| Drill::starting_at(self.run.round.start()))?
    }

    /// Whether it is a drill or a rehearsal that has its few tiles in order.
    pub fn has_met_target(&self) -> bool {
        let puzzle = &self.run.round;
        let of_stage = (self.mode == SlideMode::Rehearsal).then(|| stages::target(puzzle.start()));
        let target = self.drill().map(Drill::target).or(of_stage);
        target.is_some_and(|target| puzzle.board().tiles_in_order() >= target)
    }

    /// Whether it is a daily that has had its clock and moves back: by Reset, from an older save,
    /// by being deleted and dealt again, or by being played again.
    pub fn is_second_try(&self) -> bool {
        self.run.daily.is_some() && self.run.standing().is_repeat()
    }

    /// Starts the same shuffle again.
    pub fn reset(&mut self) {
        self.run.reset();
        self.is_paused = false;
        self.has_unsaved_moves &= !self.run.scores.is_empty();
    }

    /// Goes on to the lesson's next board, or to Auto's next size. That one is no longer a day's,
    /// a code's or a friend's.
    pub fn advance(&mut self) {
        if let Some(drill) = self.drill() {
            self.run.round = Puzzle::new(drill.next_board(), Timing::Untimed);
            return self.run.scores.push(0);
        }
        self.run.advance();
        self.run.daily = None;
        self.sender = None;
        if !matches!(self.identity.provenance, Provenance::Link(_)) {
            self.identity.provenance = Provenance::Own;
        }
    }
}

impl Session for SlideGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn identity_mut(&mut self) -> &mut Identity {
        &mut self.identity
    }

    fn mode(&self) -> Mode {
        self.mode.into()
    }

    fn is_unfinished(&self) -> bool {
        if self.mode == SlideMode::Rehearsal {
            false
        } else if self.drill().is_some() {
            true
        } else if self.run.round.is_solved() {
            self.mode == SlideMode::Auto && !self.run.is_complete()
        } else {
            self.run.is_unfinished()
                || self.is_teaching
                || matches!(self.identity.provenance, Provenance::Friend(_))
        }
    }

    fn round(&self) -> u32 {
        self.run.round_number()
    }

    fn is_round_over(&self) -> bool {
        self.run.round.verdict() != Verdict::Open
    }

    fn moves(&self) -> String {
        let mut text = self.code().into_bytes();
        Turn::write_all(self.run.round.turns(), &mut text);
        String::from_utf8(text).unwrap_or_default()
    }

    fn deal(&self) -> Option<Deal> {
        let table = Table::Slide(self.run.round.size());
        let is_whole = self.mode != SlideMode::Rehearsal && self.drill().is_none();
        is_whole
            .then(|| Deal::of(&self.run, self.code(), table, self.run.reasons.has(Reason::Chosen)))
    }

    fn result(&self) -> Option<RoundResult> {
        let run = &self.run;
        let puzzle = &self.run.round;
        Some(RoundResult {
            mode: self.mode(),
            deal: self.deal().filter(|_| self.is_round_over())?,
            moves: self.moves(),
            standing: self.standing(),
            is_solved: puzzle.is_solved(),
            effort: puzzle.moves(),
            level: None,
            milliseconds: Some(puzzle.elapsed().as_millis().try_into().unwrap_or(u32::MAX)),
            picture: Some(self.picture.source.key()),
            par: Some(Par::of(puzzle.start())),
            run: Some(RunResult {
                score: run.score().unwrap_or(0),
                retries: 0,
                standing: self.standing(),
            }),
        })
    }

    fn standing(&self) -> Standing {
        let standing = self.run.standing();
        if self.is_second_try() { standing.and(Reason::SecondTry) } else { standing }
    }

    fn add_reasons(&mut self, reasons: Standing) {
        self.run.add_reason(reasons);
    }

    fn elapsed(&self) -> Duration {
        self.run.round.elapsed()
    }

    fn spend(&mut self, time: Duration) {
        self.run.round.spend(time);
    }

    fn picture(&self) -> Option<&PictureEntry> {
        Some(&self.picture)
    }
}
