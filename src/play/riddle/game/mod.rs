//! A riddle with the player's notes.

pub mod save;

use std::time::Duration;

use crate::games::colors::Transcript;
use crate::games::colors::{MoveError, Notes, Pegs};
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Challenge, Reason, RecordBlockers, Refusal, Round, Run, Verdict};
use crate::play::pegboard::notebook::HasNotes;
use crate::play::pegboard::save_fields::words_of;
use crate::session::{
    ContinuedBy, Deal, Game, GameFields, GameName, Happening, Identity, Mode, Playable,
    RoundResult, RunResult, Session, Table,
};

pub const NAME: GameName = "riddle";
/// A riddle earns stars, and has no best ten.
pub const SOLVING: Mode = Mode::new(NAME, "riddle").unranked().continued_by(ContinuedBy::Card);
/// The table of a grade. Each grade is counted apart.
pub fn table_of(grade: Grade) -> Table {
    Table::new(grade.name())
}

pub enum Move {
    Answer(Pegs),
    WriteNotes(Notes),
    /// A clue has told the player something.
    TakeHelp,
    /// The player has spent this much more time on the riddle.
    Spend(Duration),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RiddleGame {
    pub identity: Identity,
    pub run: Run<Riddle>,
    pub notes: Notes,
    /// The time spent so far. It is shown only afterwards, so that nobody feels hurried.
    pub elapsed: Duration,
}

impl RiddleGame {
    pub fn new(identity: Identity, run: Run<Riddle>) -> Self {
        Self { identity, run, notes: Notes::default(), elapsed: Duration::ZERO }
    }

    pub fn code(&self) -> Challenge {
        Challenge::Riddle(self.run.round.seed())
    }

    /// The last answer and a row that it does not fit, for as long as the notes still give that answer.
    pub fn wrong_answer(&self) -> Option<(Pegs, usize)> {
        let riddle = &self.run.round;
        let answer = self
            .notes
            .answer(riddle.rules())
            .filter(|answer| riddle.answers().last() == Some(answer))?;
        Some((answer, riddle.row_against(&answer)?))
    }
}

impl Playable for RiddleGame {
    type Move = Move;
    type Refusal = Refusal<MoveError>;

    fn apply(&mut self, turn: Move) -> Result<Vec<Happening>, Self::Refusal> {
        Ok(match turn {
            Move::Answer(answer) => {
                Happening::of_move(self.run.round.play(answer)? != Verdict::Open)
            }
            Move::WriteNotes(notes) => Happening::Played.if_changed(&mut self.notes, notes),
            Move::TakeHelp => Happening::of_help(&mut self.run, Reason::Hinted),
            Move::Spend(_) if self.is_round_over() => Vec::new(),
            Move::Spend(time) => {
                self.elapsed += time;
                vec![Happening::ClockRan]
            }
        })
    }
}

impl Game for RiddleGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn mode(&self) -> Mode {
        SOLVING
    }

    fn is_unfinished(&self) -> bool {
        let is_begun =
            self.run.is_begun() || self.notes != Notes::default() || self.blockers().is_assisted();
        is_begun && !self.is_round_over()
    }

    fn is_round_over(&self) -> bool {
        self.run.round.is_solved()
    }

    fn moves(&self) -> String {
        let answers = self.run.round.answers().iter().map(|answer| format!(" {answer}"));
        [self.code().to_string()].into_iter().chain(answers).collect()
    }

    fn elapsed(&self) -> Duration {
        self.elapsed
    }

    fn jottings(&self) -> Vec<String> {
        words_of(&self.notes, self.run.round.rules())
    }

    fn save(&self) -> GameFields {
        save::fields_of(self)
    }

    fn deal(&self) -> Option<Deal> {
        let table = table_of(self.run.round.grade());
        Some(Deal::of(&self.run, self.code().to_string(), table, false))
    }

    fn result(&self) -> Option<RoundResult> {
        let blockers = self.blockers();
        let deal = self.deal().filter(|_| self.is_round_over())?;
        Some(RoundResult {
            effort: self.run.round.answers().len() as u32,
            milliseconds: Some(save::milliseconds_of(self)),
            rows: Some(save::rows_text(&self.run.round)),
            run: Some(RunResult { score: self.run.stars().into(), retries: 0, blockers }),
            ..RoundResult::new(self.mode(), deal, self.moves(), blockers)
        })
    }

    fn blockers(&self) -> RecordBlockers {
        self.run.blockers()
    }

    fn add_reasons(&mut self, reasons: RecordBlockers) {
        self.run.add_reason(reasons);
    }
}

impl HasNotes for Session<RiddleGame> {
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
