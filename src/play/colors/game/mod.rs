//! The color game, with a secret that the computer knows.

pub mod save;

use super::mode::{ColorsMode, SecretFrom, Span};
use super::tables;
use crate::games::colors::Transcript;
use crate::games::colors::{Duel, Game as ColorsRound, Level, MoveError, Notes, Turn};
use crate::games::{Challenge, Origin, Reason, RecordBlockers, Refusal, Round, Run, Verdict};
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::geometry::Look;
use crate::play::pegboard::notebook::HasNotes;
use crate::play::pegboard::save_fields::words_of;
use crate::session::Session;
use crate::session::{
    Deal, Game, GameFields, Happening, Identity, Mode, Playable, RoundResult, RunResult,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColorsGame {
    pub identity: Identity,
    pub mode: ColorsMode,
    pub run: Run<ColorsRound>,
    pub device: Device,
    pub notes: Notes,
    /// The scores and the turn, in a game of two players.
    pub duel: Option<Duel>,
    /// Whether the player has yet to choose between mouse and keys, as the original asks at its
    /// start.
    pub asks_for_device: bool,
}

pub enum Move {
    Turn(Turn),
    WriteNotes(Notes),
    SwitchTo(Device),
    /// The coach has told the player something.
    TakeHelp,
    /// One of two players has hidden the secret of this round.
    Hide(ColorsRound),
    /// Goes on to the next level, another try at this one, or the other player's turn.
    Advance,
}

impl ColorsGame {
    pub fn new(
        identity: Identity,
        mode: ColorsMode,
        mut run: Run<ColorsRound>,
        device: Device,
    ) -> Self {
        let rules = mode.rules();
        run.add_reason(RecordBlockers::from_iter(rules.mode.blocker));
        let duel = (rules.secret == SecretFrom::OtherPlayer).then_some(Duel::START);
        Self { identity, mode, run, device, notes: Notes::default(), duel, asks_for_device: false }
    }

    pub fn code(&self) -> Challenge {
        Challenge::Colors(self.run.round.unplayed())
    }

    /// Only the four levels keep the original's screen, and not as a daily.
    pub fn look(&self) -> Look {
        if self.mode.rules().shows_levels && self.run.daily.is_none() {
            Look::Original
        } else {
            Look::Night
        }
    }

    pub fn is_lesson(&self) -> bool {
        self.mode.rules().secret == SecretFrom::Lesson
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
}

impl Playable for ColorsGame {
    type Move = Move;
    type Refusal = Refusal<MoveError>;

    fn apply(&mut self, turn: Move) -> Result<Vec<Happening>, Self::Refusal> {
        Ok(match turn {
            Move::Turn(turn) => Happening::of_move(self.run.round.play(turn)? != Verdict::Open),
            Move::WriteNotes(notes) => Happening::Played.if_changed(&mut self.notes, notes),
            Move::SwitchTo(device) => Happening::Adjusted.if_changed(&mut self.device, device),
            Move::TakeHelp => Happening::of_help(&mut self.run, Reason::Hinted),
            Move::Hide(round) => {
                self.run = Run {
                    reasons: RecordBlockers::from_iter(self.mode().blocker),
                    ..Run::of(round, self.run.dealer, Origin::Chosen)
                };
                self.duel = self.duel.map(|duel| Duel { is_hiding: false, ..duel });
                vec![Happening::RoundBegun]
            }
            Move::Advance => {
                self.notes = Notes::default();
                match &mut self.duel {
                    Some(duel) => *duel = duel.after(self.run.score().unwrap_or(0)),
                    None => self.run.advance(),
                }
                vec![Happening::RoundBegun]
            }
        })
    }
}

impl Game for ColorsGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn mode(&self) -> Mode {
        self.mode.into()
    }

    fn is_unfinished(&self) -> bool {
        let run = &self.run;
        match self.mode.rules().span {
            // A daily that has lost its first level is kept, or it would deal that known secret
            // again.
            Span::WholeRun if run.daily.is_some() => {
                !run.is_complete() && (run.is_begun() || run.round_number() > 0)
            }
            Span::WholeRun => run.is_unfinished(),
            Span::UntilWon | Span::OneRound | Span::Detour => run.is_under_way(),
            Span::Turns => self.duel != Some(Duel::START),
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
        let table = tables::of(self.run.round.variant());
        let is_rehearsal = self.blockers().has(Reason::Rehearsed);
        (!is_rehearsal).then(|| Deal::of(&self.run, self.code().to_string(), table, false))
    }

    /// Lists the notes, and each pick that cannot be taken back.
    fn jottings(&self) -> Vec<String> {
        let round = &self.run.round;
        let mut words = words_of(&self.notes, round.rules());
        if !round.rules().needs_confirming() {
            let guessed = round.rows().iter().flat_map(|row| row.guess.to_vec());
            let picks = guessed.chain(round.picks().to_vec()).enumerate();
            words.extend(picks.map(|(number, color)| format!("{}{number}", color.letter())));
        }
        words
    }

    fn save(&self) -> GameFields {
        save::fields_of(self)
    }

    fn result(&self) -> Option<RoundResult> {
        let run = &self.run;
        let level = run.round.variant().level();
        let is_whole =
            run.is_complete() && (level.is_none() || run.scores.len() + 1 == Level::ALL.len());
        let deal = self.deal().filter(|_| self.is_round_over())?;
        Some(RoundResult {
            is_solved: run.round.is_solved(),
            effort: run.round.rows().len() as u32,
            level: level.map(Level::number),

            run: is_whole.then(|| RunResult {
                score: run.total(),
                retries: run.retries,
                blockers: run.overall(),
            }),
            ..RoundResult::new(self.mode(), deal, self.moves(), run.blockers())
        })
    }

    fn blockers(&self) -> RecordBlockers {
        self.run.blockers()
    }

    fn add_reasons(&mut self, reasons: RecordBlockers) {
        self.run.add_reason(reasons);
    }
}

/// The round that [`Game::moves`] described: a code, and then the guesses.
pub fn round_of(moves: &str) -> Option<ColorsRound> {
    let mut words = moves.split(' ');
    let Ok(Challenge::Colors(round)) = words.next()?.parse() else { return None };
    round.after(words.map(str::parse).collect::<Result<Vec<_>, _>>().ok()?)
}

impl HasNotes for Session<ColorsGame> {
    fn transcript(&self) -> &Transcript {
        self.run.round.transcript()
    }

    fn notes(&self) -> Notes {
        self.notes
    }

    fn write_notes(&mut self, notes: Notes) {
        self.send(Move::WriteNotes(notes));
    }
}
