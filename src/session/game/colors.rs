//! The color game, with a secret that the computer knows.

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use super::result::{Deal, RoundResult, RunResult};
use super::session::Session;
use crate::games::colors::{Duel, Game, Level, Notes};
use crate::games::{Challenge, Origin, Reason, Round, Run, Standing, Verdict};
use crate::session::mode::{ColorsMode, Mode};

/// What picks colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    #[default]
    Mouse,
    Keys,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColorsGame {
    pub identity: Identity,
    pub mode: ColorsMode,
    pub run: Run<Game>,
    pub device: Device,
    pub notes: Notes,
    /// Whose turn it is, in a game of two players.
    pub duel: Option<Duel>,
}

impl ColorsGame {
    pub fn new(identity: Identity, mode: ColorsMode, mut run: Run<Game>, device: Device) -> Self {
        match mode {
            ColorsMode::Levels
            | ColorsMode::OneLevel
            | ColorsMode::Mastermind
            | ColorsMode::Custom => {}
            ColorsMode::Rehearsal => run.add_reason(Reason::Rehearsed),
            ColorsMode::Practice
            | ColorsMode::Lesson
            | ColorsMode::TwoPlayers
            | ColorsMode::SendSecret
            | ColorsMode::ComputerGuesses
            | ColorsMode::RealBoard => run.add_reason(Reason::Practice),
        }
        let duel = (mode == ColorsMode::TwoPlayers).then_some(Duel::START);
        Self { identity, mode, run, device, notes: Notes::default(), duel }
    }

    pub fn code(&self) -> Challenge {
        Challenge::Colors(self.run.round.unplayed())
    }

    /// Whether a win here is the whole game's, and may enter a table.
    pub fn is_scored_as_a_whole(&self) -> bool {
        matches!(self.mode, ColorsMode::Levels | ColorsMode::Mastermind | ColorsMode::Custom)
    }

    /// Whether the next secret of two players is still to be entered.
    pub fn is_hiding(&self) -> bool {
        self.duel.is_some_and(|duel| duel.is_hiding)
    }

    /// The two players' marks, with those of a secret that has just been found.
    pub fn duel_scores(&self) -> Option<[u32; 2]> {
        let marks = self.run.score().filter(|_| !self.is_hiding());
        Some(self.duel?.after(marks.unwrap_or(0)).scores)
    }

    /// Begins the search for a secret that one of two players has hidden.
    pub fn hide(&mut self, round: Game) {
        self.run = Run::of(round, self.run.dealer, Origin::Chosen);
        self.run.add_reason(Reason::Practice);
        self.duel = self.duel.map(|duel| Duel { is_hiding: false, ..duel });
    }

    /// Goes on to the next level, another try at this one, or the other player's turn.
    pub fn advance(&mut self) {
        self.notes = Notes::default();
        match &mut self.duel {
            Some(duel) => *duel = duel.after(self.run.score().unwrap_or(0)),
            None => self.run.advance(),
        }
    }
}

impl Session for ColorsGame {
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
        let run = &self.run;
        match self.mode {
            // A daily that has lost its first level must not be dealt again, with that secret known.
            ColorsMode::Levels if run.daily.is_some() => {
                !run.is_complete() && (run.is_begun() || run.round_number() > 0)
            }
            ColorsMode::Levels | ColorsMode::Mastermind | ColorsMode::Custom => run.is_unfinished(),
            ColorsMode::OneLevel | ColorsMode::Practice | ColorsMode::Lesson => run.is_under_way(),
            ColorsMode::TwoPlayers => self.duel != Some(Duel::START),
            ColorsMode::Rehearsal
            | ColorsMode::SendSecret
            | ColorsMode::ComputerGuesses
            | ColorsMode::RealBoard => false,
        }
    }

    fn round(&self) -> u32 {
        match self.duel {
            Some(duel) => duel.turn.saturating_mul(2) | u32::from(!duel.is_hiding),
            None => self.run.round_number(),
        }
    }

    fn is_round_over(&self) -> bool {
        self.run.round.verdict() != Verdict::Open && !self.is_hiding()
    }

    fn moves(&self) -> String {
        let guesses = self.run.round.rows().iter().map(|row| format!(" {}", row.guess));
        [self.code().to_string()].into_iter().chain(guesses).collect()
    }

    fn deal(&self) -> Option<Deal> {
        let table = self.run.round.stage().into();
        (self.mode != ColorsMode::Rehearsal)
            .then(|| Deal::of(&self.run, self.code().to_string(), table, false))
    }

    fn result(&self) -> Option<RoundResult> {
        let run = &self.run;
        let level = run.round.stage().level();
        let is_whole =
            run.is_complete() && (level.is_none() || run.scores.len() + 1 == Level::ALL.len());
        Some(RoundResult {
            mode: self.mode(),
            deal: self.deal().filter(|_| self.is_round_over())?,
            moves: self.moves(),
            standing: run.standing(),
            is_solved: run.round.is_solved(),
            effort: run.round.rows().len() as u32,
            level: level.map(Level::number),
            milliseconds: None,
            picture: None,
            par: None,
            run: is_whole.then(|| RunResult {
                score: run.total(),
                retries: run.retries,
                standing: run.overall(),
            }),
        })
    }

    fn standing(&self) -> Standing {
        self.run.standing()
    }

    fn add_reasons(&mut self, reasons: Standing) {
        self.run.add_reason(reasons);
    }
}
