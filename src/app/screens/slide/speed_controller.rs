//! A speed session as it is played: its shuffle, its stopwatch and its times. Nothing here draws.

use std::time::Duration;

use super::speed_times::SpeedTimes;
use super::tunes;
use crate::app::client::Task;
use crate::app::runtime::Context;
use crate::app::sounds;
use crate::games::slide::speed::{Solve, SolveLog, Time};
use crate::games::slide::{Direction, Puzzle, Shove, Shuffling, Size, Timing, Turn};
use crate::games::{Reason, Round, Run, Verdict};
use crate::session::game::{Identity, Provenance, RoundResult, Session, SlideGame};
use crate::session::history::EntryKind;
use crate::session::{GameId, SlideMode};
use crate::store::PictureEntry;

pub struct SpeedController {
    pub run: Run<Puzzle>,
    /// The solve under way, and the real time at which it began.
    pub attempt: Option<(Solve, Duration)>,
    /// The solve that has put the board in order.
    pub finished: Option<Solve>,
    /// When each tile was moved, by the stopwatch.
    pub move_times: Vec<Duration>,
    pub times: SpeedTimes,
    stored: Task<SolveLog>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Cell(usize),
    Steer(Direction),
    Shuffle(Size),
    /// The same shuffle, for no record.
    Again,
    Strike,
    Review,
    Share,
    TogglePointing,
    ToggleColors,
    Modes,
    ChooseSize,
    ShowTimes(bool),
    Help,
    Exit,
}

impl SpeedController {
    pub fn new(mut run: Run<Puzzle>, context: &mut Context) -> Self {
        run.round.timing = Timing::Untimed;
        let stored = read_solves(run.round.size(), context);
        Self {
            run,
            attempt: None,
            finished: None,
            move_times: Vec::new(),
            times: SpeedTimes::default(),
            stored,
        }
    }

    /// Whether this try at the shuffle enters the times.
    pub fn is_recorded(&self) -> bool {
        !self.run.reasons.has(Reason::Reset)
    }

    pub fn shove(&mut self, shove: Shove, context: &mut Context) {
        let Ok(verdict) = self.run.round.play(Turn::Shove(shove)) else { return };
        let (solve, start) = self.attempt.unwrap_or_else(|| self.begin(context));
        let elapsed = context.clock.real_time() - start;
        self.move_times.resize(self.run.round.path().len(), elapsed);
        if verdict != Verdict::Won {
            return context.play(tunes::slide(shove));
        }
        let solve = Solve {
            time: Time::Hundredths(hundredths(elapsed)),
            moves: self.run.round.moves(),
            ..solve
        };
        self.attempt = None;
        self.finished = Some(solve);
        if self.is_recorded() {
            context.record(GameId(solve.id), 0, EntryKind::Solve(solve));
            self.record_moves(solve, context);
            self.times.add(solve);
        }
        context.play(if self.times.praise().is_some() { sounds::WIN } else { sounds::BLIP });
    }

    fn begin(&mut self, context: &mut Context) -> (Solve, Duration) {
        let solve = Solve {
            id: context.new_id().0,
            size: self.run.round.size(),
            time: Time::Abandoned,
            moves: 0,
            is_fresh: self.run.standing().may_set_best_time(),
        };
        if self.is_recorded() {
            // However the game is left, this stands until the solve is finished.
            context.record(GameId(solve.id), 0, EntryKind::Solve(solve));
        }
        *self.attempt.insert((solve, context.clock.real_time()))
    }

    /// Clears the stopwatch. A solve that is under way is abandoned.
    fn stop(&mut self) {
        if let Some(abandoned) = self.recorded_attempt() {
            self.times.add(abandoned);
        }
        self.attempt = None;
        self.times.forget_praise();
        self.finished = None;
        self.move_times.clear();
    }

    pub fn again(&mut self) {
        if self.run.round.is_started() {
            self.stop();
            self.run.reset();
        }
    }

    /// The solve under way, unless it is one that will not enter the times.
    pub fn recorded_attempt(&self) -> Option<Solve> {
        self.attempt.map(|(solve, _)| solve).filter(|_| self.is_recorded())
    }

    /// A solve that is under way goes on, unless it is the one that is struck out.
    pub fn strike(&mut self, solve: Solve, context: &mut Context) {
        if self.recorded_attempt() == Some(solve) {
            self.shuffle(solve.size, context);
        }
        context.record(GameId(solve.id), 0, EntryKind::Struck);
        self.times = SpeedTimes::default();
        self.stored = read_solves(solve.size, context);
    }

    /// The solve has counted already. This keeps its moves, for Past games.
    fn record_moves(&mut self, solve: Solve, context: &mut Context) {
        self.run
            .round
            .spend(Duration::from_millis(10 * u64::from(solve.time.hundredths().unwrap_or(0))));
        let identity = Identity::new(GameId(solve.id), Provenance::Own);
        let mut game =
            SlideGame::new(identity, SlideMode::Speed, self.run.clone(), PictureEntry::default());
        game.run.add_reason(Reason::Practice);
        if let Some(result) = game.result() {
            let result = RoundResult { picture: None, run: None, ..result };
            context.record(GameId(solve.id), 0, EntryKind::Round { result, player: None });
        }
    }

    pub fn shuffle(&mut self, size: Size, context: &mut Context) {
        self.stop();
        let run = Run::deal_next(
            (size, Shuffling::Full),
            self.run.seeded_dealer(),
            context.fresh_dealer(),
        );
        if size == self.run.round.size() {
            self.run = run;
            self.run.round.timing = Timing::Untimed;
        } else {
            *self = Self::new(run, context);
        }
    }

    pub fn update(&mut self) {
        if let Some(mut stored) = self.stored.take() {
            // The history holds the solve under way as abandoned, in case the game is killed.
            let under_way = self.recorded_attempt();
            stored.recent.retain(|&solve| Some(solve) != under_way);
            self.times.put_after(stored);
        }
    }
}

fn read_solves(size: Size, context: &mut Context) -> Task<SolveLog> {
    context.read_history(move |summary| summary.solves.get(&size).cloned().unwrap_or_default())
}

pub fn hundredths(time: Duration) -> u32 {
    (time.as_millis() / 10).try_into().unwrap_or(u32::MAX)
}
