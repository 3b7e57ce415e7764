//! One game of Picture Slide as it is played: its phase, its clock, and its moves.
//! Nothing here draws.

mod help;
mod picture;

use std::time::Duration;

use super::coaching::Coaching;
use super::motion::Motion;
use super::teaching::Teaching;
use super::tunes;
use crate::framework::pictures::Art;
use crate::framework::runtime::Context;
use crate::framework::sounds;
use crate::games::slide::stars::Par;
use crate::games::slide::{MoveError, Puzzle, Timing, Turn};
use crate::games::{Origin, Refusal, Round, Verdict};

use super::auto_count::AutoCount;
use super::game::{Move, SlideGame};
use super::stuck::Headway;
use super::{choices, gentle};
use crate::games::slide::ladder::Rung;
use crate::session::{ContinuedBy, Game, Session, StartedFrom};
use crate::words::{Phrase, phrase};

/// In this many last seconds of a countdown, the clock turns dark and ticks.
pub const HURRY_SECONDS: u32 = 10;

pub struct Controller {
    pub game: Session<SlideGame>,
    /// The art is `None` while the picture is being opened, or if it could not be opened.
    pub art: Option<Art>,
    pub motion: Motion,
    pub coaching: Coaching,
    pub teaching: Option<Teaching>,
    pub par: Par,
    /// The rung of Gentle's ladder that the child has reached.
    pub rung: Rung,
    /// When the player last moved, or came to the board.
    pub moved_at: Duration,
    headway: Headway,
    /// The game's place in a best ten, if it has earned one.
    pub place: Option<usize>,
    /// The count on a result of Auto. It is stopped in any other phase or mode.
    pub auto_count: AutoCount,
    phase: Phase,
    /// The time up to which the round's clock has been advanced.
    counted_until: Duration,
    has_alike_tiles: bool,
    /// The puzzle as it was before a reset. Undo brings it back, until the next move.
    before_reset: Option<Puzzle>,
}

/// Where play stands. A phase with an animation holds the time at which it began.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The board is on show, and the clock has not started.
    Ready,
    Running,
    Paused,
    TimeIsUp(Duration),
    /// The score is on show.
    Solved(Duration),
    /// The last size of Auto is solved, and the total is on show.
    Complete(Duration),
}

impl Controller {
    pub fn new(mut game: Session<SlideGame>, art: Option<Art>, context: &Context) -> Self {
        if !game.is_teaching {
            follow_countdown_setting(&mut game, context);
        }
        let now = context.now();
        let phase = match game.run.round.verdict() {
            _ if game.has_met_target() => Phase::Solved(now),
            Verdict::Open if game.is_paused => Phase::Paused,
            Verdict::Open if game.run.round.is_started() => Phase::Running,
            Verdict::Open => Phase::Ready,
            Verdict::Won => Phase::Solved(now),
            Verdict::Lost => Phase::TimeIsUp(now),
        };
        let mut controller = Self {
            art,
            motion: Motion::Still,
            coaching: Coaching::default(),
            teaching: game.is_teaching.then(|| help::teaching_for(&game)),
            rung: choices::rung(&context.state.last_used),
            moved_at: now,
            headway: Headway::at(&game.run.round),
            par: Par::of(game.run.round.start()),
            place: None,
            phase,
            counted_until: now,
            auto_count: AutoCount::Stopped,
            has_alike_tiles: false,
            before_reset: None,
            game,
        };
        controller.compare_tiles();
        controller.restart_auto_count();
        controller
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.game.run.round
    }

    pub fn is_open(&self) -> bool {
        self.puzzle().verdict() == Verdict::Open && !self.game.has_met_target()
    }

    pub fn is_open_daily(&self) -> bool {
        self.game.run.daily.is_some() && self.is_open()
    }

    pub fn is_for_child(&self) -> bool {
        self.game.mode.rules().is_for_child
    }

    /// Moves the child on Gentle's ladder, unless this board came from a code, a seed or a friend.
    pub fn climb(&mut self, step: impl FnOnce(Rung, u32) -> Rung, context: &mut Context) {
        if self.is_for_child() && self.game.run.origin == Origin::Fresh {
            self.rung = step(self.rung, self.puzzle().moves());
            context.remember(|last| choices::choose_rung(last, self.rung));
        }
    }

    pub fn can_undo(&self) -> bool {
        self.is_open()
            && (self.before_reset.is_some() || self.puzzle().shove_for(Turn::Undo).is_ok())
    }

    /// Advances the clock and the coach. Time counts only while the player is at the board.
    pub fn update(&mut self, context: &mut Context) {
        if self.teaching.is_none() {
            follow_countdown_setting(&mut self.game, context);
        }

        let passed = context.now() - std::mem::replace(&mut self.counted_until, context.now());
        if context.has_focus && self.phase == Phase::Running {
            self.spend(passed, context);
        }
        if self.teaching.is_none() {
            self.nudge_if_due(context);
            self.coaching.update(self.puzzle().board(), context);
        }
        self.demonstrate(context);
    }

    /// Skips the time that the player has spent on another screen.
    pub fn resume(&mut self, context: &Context) {
        self.counted_until = context.now();
        self.moved_at = context.now();
        self.coaching.dismiss_nudge();
    }

    /// Whether the menu's card continues this game, and Teach me is off.
    pub fn is_usual(&self) -> bool {
        self.game.mode().continued_by == ContinuedBy::Card
            && self.teaching.is_none()
            && self.game.identity.started_from == StartedFrom::Own
    }

    pub fn grab(&mut self, cell: usize, context: &mut Context) {
        match self.puzzle().board().shove_from(cell) {
            Some(shove) => self.motion = Motion::grab(shove, context.pointer, context.now()),
            None => self.refuse_move(phrase!("not-in-line"), context),
        }
    }

    pub fn let_go(&mut self, is_release: bool, context: &mut Context) {
        if let Some((shove, travel)) = self.motion.let_go(is_release, context.now()) {
            self.take_turn(Turn::Shove(shove), travel, context);
            // A child often taps again, and the postcard's buttons are now under the finger.
            if self.is_for_child() && !self.is_open() {
                context.ignore_late_presses();
            }
        }
    }

    /// Makes a turn. `travel` is the fraction of a cell that the tiles have already been dragged.
    pub fn take_turn(&mut self, turn: Turn, travel: f32, context: &mut Context) {
        if self.phase == Phase::Paused {
            return context.tell(phrase!("enter-to-resume"));
        } else if self.game.has_met_target() {
            return context.tell(phrase!("enter-for-next"));
        }
        if let Some(puzzle) = self.before_reset.take_if(|_| turn == Turn::Undo) {
            return self.take_back_reset(puzzle);
        }
        let shove = self.puzzle().shove_for(turn);
        match (self.game.apply(Move::Turn(turn)), shove) {
            (Err(Refusal::RoundIsOver), _) => context.tell(phrase!("enter-for-next")),
            (Err(Refusal::Illegal(error)), _) | (_, Err(error)) => {
                self.refuse_move(explain(error), context)
            }
            (Ok(()), Ok(shove)) => {
                self.before_reset = None;
                self.coaching.dismiss();
                if let Some(teaching) = &mut self.teaching {
                    teaching.follow(self.game.run.round.board());
                }
                self.moved_at = context.now();
                self.headway.follow(&self.game.run.round);
                self.enter(Phase::Running);
                self.motion = Motion::after(shove, travel, context.now());
                if self.puzzle().is_solved() || self.game.has_met_target() {
                    context.play(if self.is_for_child() { sounds::VICTORY } else { sounds::WIN });
                    let had_help = self.game.blockers().is_assisted();
                    self.climb(|rung, moves| rung.after_win(moves, had_help), context);
                    self.uncover(context);
                    self.end(Phase::Solved(context.now()));
                } else {
                    context.play(tunes::slide(shove));
                }
            }
        }
    }

    pub fn play_or_pause(&mut self, context: &mut Context) {
        let phase = match self.phase {
            Phase::Ready | Phase::Paused => Phase::Running,
            Phase::Running => Phase::Paused,
            Phase::Solved(_) | Phase::Complete(_) | Phase::TimeIsUp(_) => return,
        };
        self.enter(phase);
        context.play(sounds::BLIP);
    }

    pub fn reset(&mut self, context: &mut Context) {
        if !self.puzzle().is_started() {
            return context.tell(phrase!("nothing-to-reset"));
        }
        let before =
            Some(self.puzzle().clone()).filter(|puzzle| self.is_open() && puzzle.moves() > 0);
        let was_teaching = self.teaching.is_some() || self.game.drill().is_some();
        self.game.send(Move::Reset);
        self.restart(context);
        if was_teaching {
            self.toggle_teaching(context);
        }
        if before.is_some() {
            // Undo gives a daily its moves back, but not its stars.
            context.tell(if self.game.is_second_try() {
                phrase!("second-try-stars")
            } else {
                phrase!("reset-is-undoable")
            });
        }
        self.before_reset = before;
    }

    fn take_back_reset(&mut self, puzzle: Puzzle) {
        if let Some(teaching) = &mut self.teaching {
            teaching.follow(puzzle.board());
        }
        self.game.send(Move::TakeBackReset(puzzle.into()));
        self.enter(Phase::Running);
        self.coaching.dismiss();
    }

    pub fn finish_unscored(&mut self) {
        self.game.send(Move::FinishUnscored);
        self.enter(Phase::Running);
        self.place = None;
    }

    /// Follows a drill with the next. In Auto, follows a solved board with the next size, or with
    /// the end of the picture.
    pub fn advance(&mut self, context: &mut Context) {
        if self.game.drill().is_some() {
            self.game.send(Move::Advance);
            self.restart(context);
            if self.game.drill().is_some() {
                self.toggle_teaching(context);
            }
        } else if self.game.run.is_complete() {
            self.enter(Phase::Complete(context.now()));
            context.play(sounds::VICTORY);
        } else {
            self.game.send(Move::Advance);
            self.restart(context);
        }
    }

    /// Words would cover a lesson on a small display, and a child in Gentle may not read them. Both
    /// are shown the right move instead.
    fn refuse_move(&mut self, reason: Phrase, context: &mut Context) {
        context.play(tunes::BUMP);
        if let Some(teaching) = &mut self.teaching {
            teaching.show_move();
        } else if self.is_for_child() {
            self.moved_at = context.now().saturating_sub(gentle::PAUSE);
        } else {
            context.tell(reason);
        }
    }

    fn spend(&mut self, passed: Duration, context: &mut Context) {
        // A drag is ended before the time runs out, since that move may solve the puzzle.
        if self.puzzle().time_left().is_some_and(|left| left <= passed) {
            self.let_go(false, context);
            if self.puzzle().is_solved() {
                return;
            }
        }
        let before = self.puzzle().seconds_left();
        self.game.send(Move::Wait(passed));
        let left = self.puzzle().seconds_left();
        if self.puzzle().verdict() == Verdict::Lost {
            context.play(sounds::LOSS);
            self.end(Phase::TimeIsUp(context.now()));
        } else if left != before && left.is_some_and(|left| left <= HURRY_SECONDS) {
            context.play(tunes::TICK);
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.game.send(Move::SetPaused(phase == Phase::Paused));
        self.restart_auto_count();
    }

    fn restart_auto_count(&mut self) {
        self.auto_count = match self.phase {
            Phase::Solved(since) | Phase::Complete(since) if self.game.mode.is_auto() => {
                AutoCount::starting_at(since)
            }
            _ => AutoCount::Stopped,
        };
    }

    fn set_teaching(&mut self, teaching: Option<Teaching>) {
        self.game.send(Move::SetTeaching(teaching.is_some()));
        self.teaching = teaching;
    }

    fn end(&mut self, phase: Phase) {
        self.enter(phase);
        self.set_teaching(None);
        self.coaching.dismiss();
        self.before_reset = None;
    }

    fn restart(&mut self, context: &mut Context) {
        follow_countdown_setting(&mut self.game, context);
        self.enter(Phase::Ready);
        self.par = Par::of(self.puzzle().start());
        self.motion = Motion::Still;
        self.moved_at = context.now();
        self.headway = Headway::at(self.puzzle());
        self.set_teaching(None);
        self.place = None;
        self.compare_tiles();
        self.coaching.dismiss();
        context.play(tunes::SHUFFLE);
    }
}

/// Applies the countdown setting, but only to a board on which play has not begun.
fn follow_countdown_setting(game: &mut Session<SlideGame>, context: &Context) {
    if !game.run.round.is_started() && game.mode.rules().is_timed {
        let has_countdown = context.settings().countdown;
        game.send(Move::SetTiming(if has_countdown { Timing::Countdown } else { Timing::Untimed }));
    }
}

fn explain(error: MoveError) -> Phrase {
    match error {
        MoveError::NoTileThatWay => phrase!("no-tile-that-way"),
        MoveError::NothingToUndo => phrase!("nothing-to-undo"),
        MoveError::NothingToRedo => phrase!("nothing-to-redo"),
    }
}
