//! How hints, Show me and Teach me act on the game.

use std::time::Duration;

use super::{Controller, Phase};
use crate::framework::runtime::Context;
use crate::games::Reason;
use crate::games::slide::{Timing, Turn};
use crate::play::slide::coaching::{HelpKind, beat};
use crate::play::slide::game::{Move, SlideGame};
use crate::play::slide::gentle;
use crate::play::slide::mode::Goal;
use crate::play::slide::teaching::Teaching;
use crate::words::phrase;

pub(super) fn teaching_for(game: &SlideGame) -> Teaching {
    Teaching::new(game.run.round.board(), game.drill().is_none_or(|drill| drill.has_arrow))
}

impl Controller {
    /// Whether Teach me has a button of its own now: for a player who is stuck, and on the lesson's
    /// last board.
    pub fn offers_teaching(&self) -> bool {
        let is_lesson = self.game.mode.rules().goal == Goal::Drills;
        let is_stuck = self.headway.is_stuck(self.puzzle()) && !self.is_for_child();
        self.is_open() && self.teaching.is_none() && (is_lesson || is_stuck)
    }

    /// When Gentle is to look for a tile to wiggle.
    pub fn nudges_at(&self) -> Option<Duration> {
        let is_waiting = matches!(self.phase, Phase::Ready | Phase::Running)
            && self.coaching.wanted == HelpKind::Nothing;
        (self.is_for_child() && is_waiting && self.teaching.is_none())
            .then(|| self.moved_at + gentle::PAUSE)
    }

    pub(super) fn nudge_if_due(&mut self, context: &mut Context) {
        if self.nudges_at().is_some_and(|due| due <= context.now()) {
            self.coaching.ask(HelpKind::Nudge, self.game.run.round.board(), context);
        }
    }

    /// Gives a hint or starts Show me. During Teach me, both use the teaching method's moves.
    pub fn ask_coach(&mut self, wanted: HelpKind, context: &mut Context) {
        if !self.is_open() {
            return context.tell(phrase!("enter-for-next"));
        }

        self.accept_help();
        match (&mut self.teaching, wanted) {
            (Some(teaching), HelpKind::Hint) => teaching.show_move(),
            (Some(_), _) => self.coaching.wanted = wanted,
            (None, _) => self.coaching.ask(wanted, self.game.run.round.board(), context),
        }
    }

    pub fn toggle_teaching(&mut self, context: &mut Context) {
        if self.teaching.is_some() {
            self.set_teaching(None);
            return self.bring_countdown_back(context);
        } else if !self.is_open() {
            return;
        }
        // The countdown is switched off, so that it cannot cut a lesson short.
        if self.puzzle().timing == Timing::Countdown {
            self.game.send(Move::SetTiming(Timing::Untimed));
        }
        self.coaching.dismiss();
        self.accept_help();
        self.set_teaching(Some(teaching_for(&self.game)));
    }

    /// Restores the countdown after Teach me, unless the time already used is over the limit.
    fn bring_countdown_back(&mut self, context: &mut Context) {
        let puzzle = self.puzzle();
        let is_wanted = self.game.mode.rules().is_timed
            && context.settings().countdown
            && puzzle.timing == Timing::Untimed;
        if is_wanted && puzzle.elapsed() < puzzle.time_limit() {
            self.game.send(Move::SetTiming(Timing::Countdown));
        } else if is_wanted {
            context.tell(phrase!("countdown-stays-off"));
        }
    }

    fn accept_help(&mut self) {
        if self.phase == Phase::Paused {
            self.enter(Phase::Running);
        }

        self.game.send(Move::TakeHelp(Reason::Hinted));
    }

    pub(super) fn demonstrate(&mut self, context: &mut Context) {
        let taught = self.teaching.as_ref().and_then(Teaching::next_move);
        if matches!(self.coaching.wanted, HelpKind::Demonstration(due) if due <= context.now())
            && let Some(direction) =
                taught.or_else(|| Some(self.coaching.tip(self.puzzle().board())?.direction))
        {
            self.game.send(Move::TakeHelp(Reason::Shown));
            self.take_turn(Turn::Shove(direction.into()), 0.0, context);
            if self.is_open() {
                self.coaching.wanted =
                    HelpKind::Demonstration(context.now() + beat(self.puzzle().size()));
            }
        }
    }
}
