//! A speed session as it is played: its shuffle, its stopwatch and its times. Nothing here draws.

use std::time::Duration;

use super::speed_times::SpeedTimes;
use super::tunes;
use crate::app::client::Task;
use crate::app::runtime::Context;
use crate::app::sounds;
use crate::games::slide::speed::{Solve, SolveLog, Time};
use crate::games::slide::{Direction, Puzzle, Shove, Shuffling, Size, Timing, Turn};
use crate::games::{Round, Run, Verdict};
use crate::session::GameId;
use crate::session::history::EntryKind;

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
            context.play(if self.times.add(solve) { sounds::WIN } else { sounds::BLIP });
        } else {
            context.play(tunes::slide(shove));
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
