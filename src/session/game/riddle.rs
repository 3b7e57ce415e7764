//! A riddle with the player's notes.

use super::identity::Identity;
use super::result::{Deal, RoundResult, RunResult};
use super::session::Session;
use crate::games::colors::Notes;
use crate::games::riddle::Riddle;
use crate::games::{Challenge, Reason, Round, Run, Standing};
use crate::session::{Mode, Table};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RiddleGame {
    pub identity: Identity,
    pub run: Run<Riddle>,
    pub notes: Notes,
}

impl RiddleGame {
    pub fn new(identity: Identity, run: Run<Riddle>) -> Self {
        Self { identity, run, notes: Notes::default() }
    }

    pub fn code(&self) -> Challenge {
        Challenge::Riddle(self.run.round.seed())
    }

    /// A solved riddle that is gone through again, clue by clue. It is never saved.
    pub fn is_review(&self) -> bool {
        self.run.reasons.has(Reason::Rehearsed)
    }
}

impl Session for RiddleGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn identity_mut(&mut self) -> &mut Identity {
        &mut self.identity
    }

    fn mode(&self) -> Mode {
        Mode::Riddle
    }

    fn is_unfinished(&self) -> bool {
        let is_begun =
            self.run.is_begun() || self.notes != Notes::default() || self.standing().is_assisted();
        is_begun && !self.is_round_over() && !self.is_review()
    }

    fn round(&self) -> u32 {
        0
    }

    fn is_round_over(&self) -> bool {
        self.run.round.is_solved()
    }

    fn moves(&self) -> String {
        let answers = self.run.round.answers().iter().map(|answer| format!(" {answer}"));
        [self.code().to_string()].into_iter().chain(answers).collect()
    }

    fn deal(&self) -> Option<Deal> {
        let table = Table::Riddle(self.run.round.grade());
        (!self.is_review()).then(|| Deal::of(&self.run, self.code().to_string(), table, false))
    }

    fn result(&self) -> Option<RoundResult> {
        let standing = self.standing();
        Some(RoundResult {
            mode: self.mode(),
            deal: self.deal().filter(|_| self.is_round_over())?,
            moves: self.moves(),
            standing,
            is_solved: true,
            effort: self.run.round.answers().len() as u32,
            level: None,
            milliseconds: None,
            picture: None,
            par: None,
            run: Some(RunResult { score: self.run.stars().into(), retries: 0, standing }),
        })
    }

    fn standing(&self) -> Standing {
        self.run.standing()
    }

    fn add_reasons(&mut self, reasons: Standing) {
        self.run.add_reason(reasons);
    }
}
