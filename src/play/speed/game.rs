//! One shuffle of a speed session, and the solve that is timed on it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::splits::Splits;
use crate::games::slide::{MoveError, Puzzle, Shove, Shuffling, Timing, Turn};
use crate::games::solves::{Solve, Time};
use crate::games::{Reason, RecordBlockers, Refusal, Round, Run, Verdict};
use crate::play::slide::past::puzzle_of;
use crate::play::slide::{code_of, moves_of, table_of};
use crate::session::history::{Eligibility, TimedSolve};
use crate::session::saves::RunFields;
use crate::session::{
    ContinuedBy, Deal, Game, GameFields, GameId, Happening, Identity, Mode, Playable, RoundResult,
    StoredGame,
};
use crate::store::Cause;

/// Speed keeps its own times and bests, so its rounds are not counted with the puzzle's.
pub const NAME: &str = "speed";
pub const MODE: Mode =
    Mode::new(NAME, "speed").continued_by(ContinuedBy::Nothing).blocked_by(Reason::Practice);

#[derive(Clone)]
pub struct SpeedGame {
    /// Each shuffle has an id of its own, which is also the id of its solve.
    identity: Identity,
    pub run: Run<Puzzle>,
    /// The solve on this shuffle. It counts as abandoned until the board is in order.
    pub solve: Option<Solve>,
    splits: Splits,
}

pub enum Move {
    /// Slides tiles. The move carries the stopwatch's reading.
    Shove(Shove, Duration),
    /// Starts the same shuffle again, for no record.
    Again,
    NextShuffle(GameId, Box<Run<Puzzle>>),
}

impl SpeedGame {
    pub fn new(identity: Identity, mut run: Run<Puzzle>) -> Self {
        run.round.timing = Timing::Untimed;
        Self { identity, run, solve: None, splits: Splits::default() }
    }

    /// Whether this try at the shuffle enters the times.
    pub fn is_recorded(&self) -> bool {
        !self.run.reasons.has(Reason::Reset)
    }

    fn shove(
        &mut self,
        shove: Shove,
        time: Duration,
    ) -> Result<Vec<Happening>, Refusal<MoveError>> {
        let is_solved = self.run.round.play(Turn::Shove(shove))? == Verdict::Won;
        let is_first_move = self.solve.is_none();
        if is_first_move {
            // A row that was dealt in order takes no time, even if the first move breaks it.
            self.splits = Splits::default();
            self.splits.note(self.run.round.start(), 0);
        }
        self.splits.note(self.run.round.board(), hundredths(time));
        let is_fresh =
            Eligibility::of_deal(self.run.blockers(), false) >= Eligibility::PersonalBests;
        let mut solve = Solve { id: self.identity.id.0, time: Time::Abandoned, moves: 0, is_fresh };
        if is_solved {
            let hundredths = hundredths(time);
            solve = Solve {
                time: Time::Hundredths(hundredths),
                moves: self.run.round.moves(),
                ..solve
            };
            self.run.round.spend(Duration::from_millis(10 * u64::from(hundredths)));
        }
        self.solve = Some(solve);
        // The first move enters the solve as abandoned, so quitting cannot hide a bad solve.
        let is_entered = self.is_recorded() && (is_first_move || is_solved);
        let timed = is_entered.then(|| {
            let stages = if is_solved { self.splits.times() } else { Vec::new() };
            Happening::Timed(
                TimedSolve::new(table_of(self.run.round.size()), solve).with_stages(stages),
            )
        });
        Ok(timed.into_iter().chain(Happening::of_move(is_solved)).collect())
    }
}

pub fn hundredths(time: Duration) -> u32 {
    (time.as_millis() / 10).try_into().unwrap_or(u32::MAX)
}

impl Playable for SpeedGame {
    type Move = Move;
    type Refusal = Refusal<MoveError>;

    fn apply(&mut self, turn: Move) -> Result<Vec<Happening>, Self::Refusal> {
        match turn {
            Move::Shove(shove, time) => return self.shove(shove, time),
            Move::Again => {
                self.run.reset();
                self.solve = None;
            }
            Move::NextShuffle(id, run) => {
                *self = Self::new(Identity { id, ..self.identity.clone() }, *run)
            }
        }
        Ok(vec![Happening::RoundBegun])
    }
}

impl Game for SpeedGame {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn mode(&self) -> Mode {
        MODE
    }

    /// The stopwatch never pauses, so a solve cannot be left and continued.
    fn is_unfinished(&self) -> bool {
        false
    }

    fn round(&self) -> u32 {
        self.run.round_number()
    }

    fn is_round_over(&self) -> bool {
        self.run.round.is_solved()
    }

    fn moves(&self) -> String {
        moves_of(&self.run.round)
    }

    fn elapsed(&self) -> Duration {
        self.run.round.elapsed()
    }

    fn deal(&self) -> Option<Deal> {
        let puzzle = &self.run.round;
        let is_named = self.run.reasons.has(Reason::Chosen);
        self.is_recorded()
            .then(|| Deal::of(&self.run, code_of(puzzle), table_of(puzzle.size()), is_named))
    }

    /// The solve has an entry of its own. This result keeps its moves, for Past games.
    fn result(&self) -> Option<RoundResult> {
        let deal = self.deal().filter(|_| self.is_round_over())?;
        Some(RoundResult {
            effort: self.run.round.moves(),
            milliseconds: Some(self.elapsed().as_millis().try_into().unwrap_or(u32::MAX)),
            ..RoundResult::new(MODE, deal, self.moves(), self.blockers())
        })
    }

    fn blockers(&self) -> RecordBlockers {
        self.run.blockers().and(RecordBlockers::from_iter(MODE.blocker))
    }

    fn add_reasons(&mut self, _: RecordBlockers) {}

    fn save(&self) -> GameFields {
        GameFields::of(&SpeedFields {
            run: (&self.run).into(),
            shuffle: code_of(&self.run.round),
            begun: self.solve.is_some(),
        })
    }
}

/// What a reloaded page needs in order to go on with the session.
#[derive(Serialize, Deserialize)]
struct SpeedFields {
    #[serde(flatten)]
    run: RunFields,
    shuffle: String,
    /// Whether the shuffle was begun. If so, it has been counted, and the session goes on with the
    /// next.
    begun: bool,
}

pub fn read(mut stored: StoredGame) -> Result<SpeedGame, Cause> {
    let fields: SpeedFields = stored.fields()?;
    let puzzle = puzzle_of(&fields.shuffle).ok_or_else(|| Cause::damaged("shuffle"))?;
    let mut run = fields.run.replay(puzzle, std::iter::empty())?;
    if fields.begun {
        run = Run::deal((run.round.size(), Shuffling::Full), run.dealer, run.origin);
        stored.identity.id = GameId::derived(&format!("after {}", stored.identity.id));
    }
    Ok(SpeedGame::new(stored.identity, run))
}
