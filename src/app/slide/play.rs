//! The board's screen: its state, its clock, and the moves made on it.

use std::path::PathBuf;
use std::time::Duration;

use super::action::{Action, Change, Dialog};
use super::coaching::{BEAT, Coaching, Wish};
use super::motion::Motion;
use super::panels::HURRY_SECONDS;
use super::{LOOK, board, follow_countdown_setting, new_game, tunes};
use crate::app::art::Art;
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Look, Screen, Stimulus, refuse_key};
use crate::app::{records, sounds};
use crate::games::challenge::Challenge;
use crate::games::round::{Refusal, Round, Verdict};
use crate::games::slide::{Fault, Timing, Turn};
use crate::pc::keyboard::Keystroke;
use crate::pc::speaker::Tone;
use crate::picture::built_in::BuiltIn;
use crate::store::pictures::Source;
use crate::store::saves::{GameKind, SavedGame, SlideGame};
use crate::ui::Ui;
use crate::words::Phrase;

/// While the player thinks, the clock is saved this often, in case the program is killed.
const CHECKPOINT_SECONDS: u64 = 5;

pub struct Play {
    pub(super) game: SlideGame,
    /// Missing while it is being opened, or if it could not be.
    pub(super) art: Option<Art>,
    pub(super) pace: Pace,
    pub(super) motion: Motion,
    pub(super) coaching: Coaching,
    pub(super) dialog: Option<Dialog>,
    pub(super) is_covered: bool,
    /// When the round was won or lost, for the effects.
    pub(super) ended_at: Duration,
    /// The picture last stepped to, so that one that will not open can be stepped past.
    pub(super) stepped_to: Option<Source>,
    /// The time up to which the round has been charged.
    counted_until: Duration,
    last_saved: SlideGame,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// The board is on show and the clock is still: before play begins, and after it ends.
    Ready,
    Running,
    Paused,
}

impl Play {
    pub fn new(mut game: SlideGame, art: Option<Art>, context: &mut Context) -> Self {
        follow_countdown_setting(&mut game, context);
        let art = art.or_else(|| Art::if_built_in(&game.picture));
        if art.is_none() {
            context.open(Route::OpenPicture(game.picture.clone()));
        }
        let dialog = match game.run.round.verdict() {
            Verdict::Open => None,
            Verdict::Won => Some(Dialog::Solved),
            Verdict::Lost => Some(Dialog::TimeIsUp),
        };
        let (now, is_under_way) = (context.now(), dialog.is_none() && game.run.round.is_started());
        Self {
            last_saved: game.clone(),
            game,
            art,
            pace: if is_under_way { Pace::Running } else { Pace::Ready },
            motion: Motion::Still,
            coaching: Coaching::default(),
            dialog,
            is_covered: false,
            ended_at: now,
            stepped_to: None,
            counted_until: now,
        }
    }

    /// Offers the unfinished game if there is one, and otherwise starts a new one.
    pub fn offering(context: &mut Context) -> Self {
        match context.store.game_to_continue(GameKind::Slide) {
            Some(SavedGame::Slide(game)) => {
                Self { dialog: Some(Dialog::OfferToContinue), ..Self::new(game, None, context) }
            }
            _ => Self::new(new_game(BuiltIn::default().into(), context), None, context),
        }
    }

    pub(super) fn is_clock_running(&self, context: &Context) -> bool {
        self.pace == Pace::Running && self.dialog.is_none() && !self.is_covered && context.has_focus
    }

    pub(super) fn shows_numbers(&self, context: &Context) -> bool {
        let is_needed =
            || self.art.as_ref().is_none_or(|art| art.has_alike_tiles(self.game.run.round.size()));
        self.game.numbers.or(context.settings().tile_numbers).unwrap_or_else(is_needed)
    }

    pub(super) fn autosave(&mut self, context: &mut Context) {
        // An idle window must not write its stale copy over what another has played since.
        if self.game == self.last_saved && !context.is_disk_failing {
            return;
        }
        self.last_saved.clone_from(&self.game);
        // The picture may have been removed from the grid meanwhile, in this window or another.
        match self
            .art
            .as_ref()
            .map_or(Ok(()), |art| context.store.ensure_copy(&art.entry, &art.photo))
        {
            Ok(()) => context.autosave(SavedGame::Slide(self.game.clone())),
            failure => context.note_write(failure),
        }
    }

    pub(super) fn autosave_if_started(&mut self, context: &mut Context) {
        if self.game.run.is_worth_saving() {
            self.autosave(context);
        }
    }

    fn run_clock(&mut self, context: &mut Context) {
        let passed = context.now() - std::mem::replace(&mut self.counted_until, context.now());
        if !self.is_clock_running(context) {
            return;
        }
        let before = self.game.run.round.seconds_left();
        // A tile in the hand lands before the time is judged, since it may be the last.
        if self.game.run.round.time_left().is_some_and(|left| left <= passed) {
            self.let_go(false, context);
            if self.game.run.round.is_solved() {
                return;
            }
        }
        let checkpoint = |game: &SlideGame| game.run.round.elapsed().as_secs() / CHECKPOINT_SECONDS;
        let last_checkpoint = checkpoint(&self.game);
        self.game.run.round.spend(passed);
        if checkpoint(&self.game) != last_checkpoint
            && self.game.run.round.verdict() == Verdict::Open
        {
            self.autosave(context);
        }
        match (self.game.run.round.verdict(), self.game.run.round.seconds_left()) {
            (Verdict::Lost, _) => self.end(Dialog::TimeIsUp, sounds::LOSS, context),
            (Verdict::Open, Some(left)) if left <= HURRY_SECONDS && Some(left) != before => {
                context.play(tunes::TICK)
            }
            _ => {}
        }
    }

    fn grab(&mut self, cell: usize, context: &mut Context) {
        match self.game.run.round.board().shove_from(cell) {
            Some(shove) => self.motion = Motion::grab(shove, context.pointer),
            None => refuse(Phrase::NotInLine, context),
        }
    }

    fn let_go(&mut self, is_release: bool, context: &mut Context) {
        if let Some((shove, travel)) = self.motion.let_go(is_release, context.now()) {
            self.take_turn(Turn::Shove(shove), travel, context);
        }
    }

    /// `travel` is how much of the way the tiles have already been dragged.
    fn take_turn(&mut self, turn: Turn, travel: f32, context: &mut Context) {
        if self.pace == Pace::Paused {
            return context.tell(Phrase::EnterToResume);
        }
        let puzzle = &mut self.game.run.round;
        let shove = puzzle.shove_for(turn);
        match (puzzle.play(turn), shove) {
            (Err(Refusal::RoundIsOver), _) => context.tell(Phrase::EnterForNext),
            (Err(Refusal::Illegal(fault)), _) | (_, Err(fault)) => refuse(explain(fault), context),
            (Ok(verdict), Ok(shove)) => {
                self.coaching.dismiss();
                (self.pace, self.motion) =
                    (Pace::Running, Motion::after(shove, travel, context.now()));
                if verdict == Verdict::Won {
                    self.end(Dialog::Solved, sounds::WIN, context);
                } else {
                    context.play(tunes::slide(shove));
                    self.autosave(context);
                }
            }
        }
    }

    fn end(&mut self, dialog: Dialog, tune: &[Tone], context: &mut Context) {
        (self.pace, self.dialog, self.ended_at) = (Pace::Ready, Some(dialog), context.now());
        self.coaching.dismiss();
        context.play(tune);
        // A board finished after the time ran out was counted then, as a loss.
        if self.game.run.round.timing != Timing::Overtime {
            records::record_round(&mut self.game.run, context);
        }
        self.autosave(context);
    }

    fn ask_coach(&mut self, wish: Wish, context: &mut Context) {
        if self.pace == Pace::Paused {
            self.pace = Pace::Running;
        }
        context.note_hint(&mut self.game.run);
        self.coaching.ask(wish, self.game.run.round.board(), context);
        self.autosave_if_started(context);
    }

    fn demonstrate(&mut self, context: &mut Context) {
        self.coaching.poll();
        if matches!(self.coaching.wish, Wish::Demonstration(due) if due <= context.now())
            && let Some(tip) = self.coaching.tip(self.game.run.round.board())
        {
            self.take_turn(Turn::Shove(tip.direction.into()), 0.0, context);
            if tip.moves_left > 1 {
                self.coaching.wish = Wish::Demonstration(context.now() + BEAT);
            }
        }
    }

    fn stop_demonstration(&mut self) -> bool {
        let was_running = matches!(self.coaching.wish, Wish::Demonstration(_));
        if was_running {
            self.coaching.dismiss();
        }
        was_running
    }

    fn play_or_pause(&mut self, context: &mut Context) {
        if self.game.run.round.is_solved() {
            return self.go_on(context);
        }
        self.pace = if self.pace == Pace::Running { Pace::Paused } else { Pace::Running };
        context.play(sounds::BLIP);
        self.autosave_if_started(context);
    }
}

impl Screen for Play {
    type Action = Action;

    fn look(&self) -> Look {
        LOOK
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(Phrase::CodeIs(Challenge::Slide(self.game.run.round.start()).to_string()))
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        self.draw(ui, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Grab(cell) => self.grab(cell, context),
            Action::Steer(arrow) => {
                let direction =
                    if context.settings().arrows_move_gap { arrow.opposite() } else { arrow };
                self.take_turn(Turn::Shove(direction.into()), 0.0, context);
            }
            Action::Turn(turn) => self.take_turn(turn, 0.0, context),
            Action::PlayOrPause => self.play_or_pause(context),
            Action::Reset => self.reset(context),
            Action::Resize(size) => self.propose(Change::Size(size), context),
            Action::ToggleAuto => {
                self.game.is_auto = !self.game.is_auto;
                context.tell(if self.game.is_auto { Phrase::AutoIsOn } else { Phrase::AutoIsOff });
            }
            Action::ToggleNumbers => self.game.numbers = Some(!self.shows_numbers(context)),
            Action::Hint => self.ask_coach(Wish::Hint, context),
            Action::ShowMe => self.ask_coach(Wish::Demonstration(context.now() + BEAT), context),
            Action::StopShowing => self.coaching.dismiss(),
            Action::Review => {
                context.open(Route::SlideReplay(self.game.run.round.clone(), self.art.clone()))
            }
            Action::Save | Action::SaveAndChange => self.ask_for_name(context),
            Action::Load => context.open(Route::Saves),
            Action::Pictures => context.open(Route::Pictures(self.game.picture.clone())),
            Action::Crop => self.art.iter().for_each(|art| context.open(Route::Crop(art.clone()))),
            Action::StepPicture(step) => self.step_picture(step, context),
            Action::Help => context.open(Route::SlideHelp),
            Action::Exit => context.back(),
            Action::CloseDialog => self.close_dialog(),
            Action::NewGame => {
                *self = Self::new(
                    new_game(self.game.picture.clone(), context),
                    self.art.take(),
                    context,
                )
            }
            Action::GoOn => self.go_on(context),
            Action::FinishUnscored => {
                self.game.run.round.finish_unscored();
                (self.dialog, self.pace) = (None, Pace::Running);
                self.autosave(context);
            }
            Action::ChangeUnsaved => {
                if let Some(Dialog::AskToSave(change)) = self.dialog.take() {
                    self.make(change, context);
                }
            }
        }
    }

    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        if !self.stop_demonstration() {
            refuse_key(stroke, context);
        }
    }

    fn drop_file(&mut self, path: PathBuf, context: &mut Context) {
        context.open(Route::OpenPicture(path.into()));
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        match stimulus {
            Stimulus::Tick => {
                self.run_clock(context);
                self.demonstrate(context);
            }
            Stimulus::Input | Stimulus::PointerLeft => self.let_go(false, context),
            Stimulus::PointerMoved => {
                self.motion.follow(context.pointer, board::cell_side(self.game.run.round.size()))
            }
            Stimulus::Released => self.let_go(true, context),
            Stimulus::Interrupted => {
                self.stop_demonstration();
                self.let_go(false, context);
                self.autosave_if_started(context);
            }
            Stimulus::Covered => self.is_covered = true,
            Stimulus::Uncovered(reply) => {
                (self.is_covered, self.counted_until) = (false, context.now());
                self.coaching.poll();
                follow_countdown_setting(&mut self.game, context);
                self.take_reply(reply, context);
            }
            Stimulus::Wheel(_) => _ = self.stop_demonstration(),
        }
    }
}

fn refuse(reason: Phrase, context: &mut Context) {
    context.tell(reason);
    context.play(tunes::BUMP);
}

fn explain(fault: Fault) -> Phrase {
    match fault {
        Fault::NoTileThatWay => Phrase::NoTileThatWay,
        Fault::NothingToUndo => Phrase::NothingToUndo,
        Fault::NothingToRedo => Phrase::NothingToRedo,
    }
}
