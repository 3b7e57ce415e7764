//! The board's screen: what its controls do.

mod dealing;
mod pictures;

use super::action::Action;
use super::card::card;
use super::coaching::{HelpKind, beat};
use super::controller::{Controller, Phase};
use super::game::{Move, SlideGame, table_of};
use super::mode::{Goal, NAME, SlideMode};
use super::page::steered;
use super::replay::Replay;
use super::saving::Saving;
use super::size_screen::SizeScreen;
use super::{board, results, view};
use super::{help, sending};
use crate::framework::ShareCard;
use crate::framework::client::{PlayerFile, Task};
use crate::framework::drawing::Preview;
use crate::framework::pictures::Art;
use crate::framework::runtime::{
    Context, NamePrompt, Presentation, Route, Screen, ScreenEvent, refuse_key,
};
use crate::framework::wording::{clock_face, daily_title, mode_name};
use crate::games::slide::ladder::Rung;
use crate::games::slide::{Size, Turn};
use crate::games::{Challenge, Round};
use crate::pc::Keystroke;
use crate::session::history::{Placing, Records};
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::store::{PictureEntry, PictureSource};
use crate::ui::{Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct Play {
    controller: Controller,
    /// The picture in the night's colors, for the postcard.
    night_picture: Preview,
    is_compact: bool,
    asked: Asked,
    saving: Saving,
    name_prompt: NamePrompt<Action>,
    /// The picture last stepped to. The next step starts here, so a picture that will not open can
    /// be passed.
    stepped_to: Option<PictureSource>,
    /// Whether the picture is still in the grid. A picture that has been removed is not dealt
    /// again.
    is_picture_in_grid: bool,
}

/// The answers that the screen is waiting for, from other screens and from the store.
#[derive(Default)]
struct Asked {
    is_newcomer: Task<bool>,
    grid_entry: Task<Option<PictureEntry>>,
    picture: Task<Art>,
    /// The player agrees to give up a daily's first try.
    reset: Task<()>,
    /// The pictures to step through, and the step to take.
    step: Task<(Vec<PictureEntry>, isize)>,
}

impl Play {
    pub fn new(game: Session<SlideGame>, context: &mut Context) -> Self {
        let art = context.state.art_of(&game.picture);
        let is_newcomer = context.read_history(|summary| has_never_finished(&summary.records));
        let mut play = Self {
            controller: Controller::new(game, art, context),
            night_picture: Preview::at_night(),
            is_compact: context.state.environment.is_compact,
            asked: Asked { is_newcomer, ..Asked::default() },
            saving: Saving::default(),
            name_prompt: NamePrompt::default(),
            stepped_to: None,
            is_picture_in_grid: true,
        };
        play.remember_mode(context);
        play.load_picture(context);
        play
    }

    fn is_postcard(&self) -> bool {
        results::is_postcard(&self.controller, self.is_compact)
    }

    /// Fetches the postcard's picture during play, so that the picture is there at the win.
    fn prepare_postcard(&mut self, context: &mut Context) {
        let game = &self.controller.game;
        let is_wanted = game.run.round.is_started() && game.run.daily.is_none() && !game.is_covered;
        let picture =
            self.controller.art.as_ref().filter(|_| is_wanted).map(|art| art.entry.clone().into());
        self.night_picture.show(picture, results::PICTURE, context);
    }
}

impl Screen for Play {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let daily = self.controller.game.run.daily;
        let mode = self.controller.game.mode;
        let title = match daily {
            Some(daily) => daily_title(daily.date),
            None if mode.rules().is_timed => phrase!("slide-title"),
            None => mode_name(mode),
        };
        Presentation::Page(title, if self.is_postcard() { Theme::NIGHT } else { Theme::PHOTO })
    }

    /// Only the original screen shows the code.
    fn subtitle(&self) -> Option<Phrase> {
        let game = &self.controller.game;
        let is_original = game.mode.rules().is_timed
            && game.run.daily.is_none()
            && !self.is_compact
            && !self.is_postcard();
        let code = Challenge::of_puzzle(&game.run.round).filter(|_| is_original)?;
        Some(phrase!("code-is", code = code.to_string()))
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.controller.game)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        if self.is_postcard() {
            return view::draw_postcard(ui, &self.controller, &self.night_picture, context);
        }
        view::draw(ui, &self.controller, self.asked.is_newcomer.get() == Some(&true), context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let is_leaving = matches!(action, Action::Advance | Action::Deal | Action::Exit);
        if is_leaving && self.name_prompt.ask_before(action, context) {
            return;
        }
        let controller = &mut self.controller;
        match action {
            Action::Grab(cell) => controller.grab(cell, context),
            // A lesson's arrows stand on tiles, so there the keys move tiles whatever Settings says.
            Action::Steer(arrow) if controller.teaching.is_some() => {
                controller.take_turn(Turn::Shove(arrow.into()), 0.0, context)
            }
            Action::Steer(arrow) => controller.take_turn(
                Turn::Shove(steered(arrow, context.settings()).into()),
                0.0,
                context,
            ),
            Action::Turn(turn) => controller.take_turn(turn, 0.0, context),
            Action::PlayOrPause
                if matches!(controller.phase(), Phase::Solved(_) | Phase::Complete(_)) =>
            {
                self.act(Action::Advance, context)
            }
            Action::PlayOrPause => controller.play_or_pause(context),
            Action::Reset => self.reset(context),
            Action::Resize(size) if controller.is_open() && size == controller.puzzle().size() => {
                context.tell(phrase!("size-is-in-play", size = size.to_string()))
            }
            Action::Resize(size) => {
                self.deal(self.controller.game.mode.rules().when_sized, size, context)
            }
            Action::Modes => context.open(Route::Modes(NAME)),
            Action::ChooseSize => {
                let in_play = controller.is_open().then(|| controller.puzzle().size());
                context.open(SizeScreen::during(controller.game.mode.rules().when_sized, in_play))
            }
            Action::Gentle => {
                context.replace(Start::Continue(self.setup_of(SlideMode::Gentle, context).game()))
            }
            Action::CopyCode => {
                if let Some(code) = Challenge::of_puzzle(controller.puzzle()) {
                    ShareCard::of_code(&code).share(context);
                }
            }
            Action::Lesson => {
                let is_learning = controller.game.mode.rules().goal == Goal::Drills;
                let lesson = self.setup_of(SlideMode::Learn, context).game();
                context.replace(if is_learning {
                    Start::New(lesson)
                } else {
                    Start::Continue(lesson)
                });
            }
            Action::ToggleTeaching => controller.toggle_teaching(context),
            Action::Deal => {
                if controller.is_open() {
                    controller.climb(Rung::after_giving_up, context);
                }
                self.deal_again(context)
            }
            Action::ToggleAuto => self.toggle_auto(context),
            Action::ToggleNumbers => {
                controller.game.send(Move::ShowNumbers(!controller.shows_numbers(context)))
            }
            Action::Hint => controller.ask_coach(HelpKind::Hint, context),
            Action::ShowMe => controller.ask_coach(
                HelpKind::Demonstration(context.now() + beat(controller.puzzle().size())),
                context,
            ),
            Action::StopShowing => controller.coaching.dismiss(),
            Action::Review => {
                let picture = controller.art.as_ref().map(|art| art.entry.clone());
                context.open(Replay::of(controller.puzzle(), picture, Vec::new()))
            }
            Action::Share => {
                controller.resume(context);
                let time = clock_face(controller.puzzle().elapsed());
                card(&controller.game.run, time).share(context);
            }
            Action::Send => {
                controller.resume(context);
                if let Some(art) = &controller.art {
                    sending::send(&controller.game.run, art, context);
                }
            }
            Action::Peek => controller.uncover(context),
            Action::Save => self.saving.ask_for_name(&controller.game, context),
            Action::Load => context.open(Route::MyGames),
            Action::Pictures => {
                self.asked.picture =
                    context.ask(|reply| Route::Pictures(controller.game.picture.clone(), reply))
            }
            Action::Crop => {
                if let Some(art) = controller.art.clone().filter(|_| controller.can_crop()) {
                    self.asked.picture = context.ask(|reply| Route::Crop(art, reply));
                }
            }
            Action::StepPicture(step) => {
                self.asked.step = context.read(move |store| (store.pictures(), step))
            }
            Action::Help => context.open(Route::to(|_| help::help())),
            Action::Exit => context.back(),

            Action::Advance => self.advance(context),
            Action::FinishUnscored => controller.finish_unscored(),
        }
    }

    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        if !self.controller.coaching.stop_demonstration() {
            refuse_key(stroke, context);
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        self.open(file.into(), context);
    }

    fn update(&mut self, context: &mut Context) {
        self.is_compact = context.state.environment.is_compact;
        self.controller.update(context);
        self.prepare_postcard(context);
        if !self.controller.is_open()
            && let Some(result) = Route::day_of(self.controller.game.snapshot())
        {
            return context.replace(result);
        }
        if self.asked.reset.take().is_some() {
            self.controller.reset(context);
        }
        self.go_on_if_due(context);
        if self.controller.puzzle().is_solved() {
            self.asked.is_newcomer = Task::default();
        }
        if let Some(picture) = self.saving.update(&mut self.controller, context) {
            self.change_picture(picture, context);
        } else if let Some((entries, step)) = self.asked.step.take() {
            self.step_picture(&entries, step, context);
        } else if let Some(art) = self.asked.picture.take() {
            self.take_picture(art, context);
        } else if let Some(action) =
            self.name_prompt.update(self.controller.game.identity.id, context)
        {
            self.act(action, context);
        } else if let Some(entry) = self.asked.grid_entry.take() {
            self.follow_grid(entry, context);
        }
    }

    fn placed(&mut self, placing: Placing) {
        self.controller.place = Some(placing.place);
        self.name_prompt.add(placing);
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        let controller = &mut self.controller;
        controller.auto_count.on_event(event, context);
        match event {
            ScreenEvent::Input | ScreenEvent::PointerLeft => controller.let_go(false, context),
            ScreenEvent::PointerMoved => controller.motion.follow(
                context.pointer,
                board::cell_side(controller.puzzle().size()),
                context.now(),
            ),
            ScreenEvent::Released => controller.let_go(true, context),
            ScreenEvent::Interrupted => {
                controller.coaching.stop_demonstration();
                controller.let_go(false, context);
            }
            ScreenEvent::Uncovered => {
                controller.resume(context);
                self.look_up_picture(context);
            }
            ScreenEvent::Wheel(_) => _ = controller.coaching.stop_demonstration(),

            ScreenEvent::Touched | ScreenEvent::Scrolled(_) => {}
        }
    }
}

/// Whether the player has yet to finish a puzzle.
fn has_never_finished(records: &Records) -> bool {
    let has_no_wins = |size| records.table(&table_of(size)).wins == 0;
    records.done.is_empty()
        && records.album.is_empty()
        && Size::ORIGINAL.into_iter().all(has_no_wins)
}
