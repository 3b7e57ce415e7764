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
    /// The solve under way, and when it began.
    pub attempt: Option<(Solve, Duration)>,
    pub times: SpeedTimes,
    stored: Task<SolveLog>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Cell(usize),
    Steer(Direction),
    Shuffle(Size),
    Share,
    TogglePointing,
    Modes,
    ChooseSize,
    ShowTimes(bool),
    Help,
    Exit,
}

impl SpeedController {
    pub fn new(mut run: Run<Puzzle>, context: &mut Context) -> Self {
        run.round.timing = Timing::Untimed;
        let size = run.round.size();
        let stored = context
            .read_history(move |summary| summary.solves.get(&size).cloned().unwrap_or_default());
        Self { run, attempt: None, times: SpeedTimes::default(), stored }
    }

    pub fn shove(&mut self, shove: Shove, context: &mut Context) {
        let Ok(verdict) = self.run.round.play(Turn::Shove(shove)) else { return };
        let (solve, start) = *self.attempt.get_or_insert_with(|| {
            let solve = Solve {
                id: context.new_id().0,
                size: self.run.round.size(),
                time: Time::Abandoned,
                moves: 0,
                is_fresh: self.run.standing().may_set_best_time(),
            };
            // However the game is left, this stands until the solve is finished.
            context.record(GameId(solve.id), 0, EntryKind::Solve(solve));
            (solve, context.now())
        });
        if verdict == Verdict::Won {
            let time = Time::Hundredths(hundredths(context.now() - start));
            let solve = Solve { time, moves: self.run.round.moves(), ..solve };
            context.record(GameId(solve.id), 0, EntryKind::Solve(solve));
            self.attempt = None;
            self.record_moves(solve, context);
            context.play(if self.times.add(solve) { sounds::WIN } else { sounds::BLIP });
        } else {
            context.play(tunes::slide(shove));
        }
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
        if let Some((abandoned, _)) = self.attempt.take() {
            self.times.add(abandoned);
        }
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
        if let Some(stored) = self.stored.take() {
            self.times.put_after(stored);
        }
    }
}

pub fn hundredths(time: Duration) -> u32 {
    (time.as_millis() / 10).try_into().unwrap_or(u32::MAX)
}
