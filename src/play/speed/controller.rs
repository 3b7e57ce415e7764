//! A speed session as it is played: its stopwatch and its times. Nothing here draws.

use std::time::Duration;

use super::game::{MODE, Move, SpeedGame};
use super::times::SpeedTimes;
use crate::framework::client::Task;
use crate::framework::runtime::Context;
use crate::framework::sounds;
use crate::games::slide::{Direction, Shove, Shuffling, Size};
use crate::games::solves::{Solve, SolveLog};
use crate::games::{Round, Run};
use crate::play::slide::{choices, table_of, tunes};
use crate::session::{GameId, Session};

pub struct SpeedController {
    pub game: Session<SpeedGame>,
    /// The real time at which the solve under way began.
    pub began: Option<Duration>,
    /// When each tile was moved, by the stopwatch.
    pub move_times: Vec<Duration>,
    pub times: SpeedTimes,
    /// The solves of this size that the history holds.
    stored: Task<SolveLog>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Cell(usize),
    Steer(Direction),
    Shuffle,
    Resize(Size),
    /// Starts the same shuffle again, for no record.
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
    pub fn new(game: Session<SpeedGame>, context: &mut Context) -> Self {
        let mut controller = Self {
            game,
            began: None,
            move_times: Vec::new(),
            times: SpeedTimes::default(),
            stored: Task::default(),
        };
        controller.take_up_size(context);
        controller
    }

    /// The solve that has put the board in order.
    pub fn finished(&self) -> Option<Solve> {
        self.game.solve.filter(|_| self.began.is_none())
    }

    /// The solve under way, unless it is one that will not enter the times.
    pub fn recorded_attempt(&self) -> Option<Solve> {
        self.game.solve.filter(|_| self.began.is_some() && self.game.is_recorded())
    }

    pub fn shove(&mut self, shove: Shove, context: &mut Context) {
        let began = self.began.unwrap_or(context.clock.real_time());
        let elapsed = context.clock.real_time() - began;
        if self.game.apply(Move::Shove(shove, elapsed)).is_err() {
            return;
        }
        let puzzle = &self.game.run.round;
        self.move_times.resize(puzzle.path().len(), elapsed);
        self.began = (!puzzle.is_solved()).then_some(began);
        let Some(solve) = self.finished() else { return context.play(tunes::slide(shove)) };
        if self.game.is_recorded() {
            self.times.add(solve);
        }
        context.play(if self.times.praise().is_some() { sounds::WIN } else { sounds::BLIP });
    }

    pub fn again(&mut self) {
        if self.game.run.round.is_started() {
            self.stop();
            self.game.send(Move::Again);
        }
    }

    /// Strikes out a solve. A solve that is under way goes on, unless it is the one struck out.
    pub fn strike(&mut self, solve: Solve, context: &mut Context) {
        if self.recorded_attempt() == Some(solve) {
            self.shuffle(self.game.run.round.size(), context);
        }
        context.set_struck(GameId(solve.id), true);
        self.read_times(context);
    }

    pub fn shuffle(&mut self, size: Size, context: &mut Context) {
        self.stop();
        let size_before = self.game.run.round.size();
        let run = Run::deal_next(
            (size, Shuffling::Full),
            self.game.run.seeded_dealer(),
            context.fresh_dealer(),
        );
        self.game.send(Move::NextShuffle(context.new_id(), run.into()));
        if size != size_before {
            self.take_up_size(context);
        }
    }

    pub fn update(&mut self) {
        if let Some(mut stored) = self.stored.take() {
            // The history lists the solve under way as abandoned, so that entry is left out here.
            let under_way = self.recorded_attempt();
            stored.recent.retain(|&solve| Some(solve) != under_way);
            self.times.put_after(stored);
        }
    }

    /// Clears the stopwatch. A solve that is under way is abandoned.
    fn stop(&mut self) {
        if let Some(abandoned) = self.recorded_attempt() {
            self.times.add(abandoned);
        }
        self.began = None;
        self.times.forget_praise();
        self.move_times.clear();
    }

    /// Remembers the size for the next session, and shows the times of that size.
    fn take_up_size(&mut self, context: &mut Context) {
        let size = self.game.run.round.size();
        context.remember(|last| choices::choose_size(last, MODE, size));
        self.read_times(context);
    }

    fn read_times(&mut self, context: &mut Context) {
        let table = table_of(self.game.run.round.size());
        self.times = SpeedTimes::default();
        self.stored = context.read_history(move |summary| summary.solves.log(&table));
    }
}
