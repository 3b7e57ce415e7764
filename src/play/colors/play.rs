//! The board's screen: what its controls do, and which game follows this one.

use super::action::Action;
use super::controller::{Controller, Phase};
use super::game::{ColorsGame, Move};
use super::hints::Hint;
use super::mode::{ColorsMode, RulesFrom, Span};
use super::review::Review;
use super::rules_screen::RulesScreen;
use super::view;
use super::{card, choices, help, start};
use crate::framework::ShareCard;
use crate::framework::client::Task;
use crate::framework::runtime::{
    Choice, Context, NamePrompt, Presentation, Route, Screen, ScreenEvent,
};
use crate::framework::wording::{daily_title, mode_name};
use crate::games::Round;
use crate::games::colors::Level;
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::geometry::{CORNER, Look};
use crate::session::history::Placing;
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct Play {
    controller: Controller,
    gives_up: Task<()>,
    name_prompt: NamePrompt<Action>,
}

impl Play {
    pub fn new(game: Session<ColorsGame>, context: &mut Context) -> Self {
        if game.is_lesson() {
            context.remember(choices::note_lesson);
        }
        Self {
            controller: Controller::new(game, context),
            gives_up: Task::default(),
            name_prompt: NamePrompt::default(),
        }
    }

    /// The game that follows this one. This one stays in My games, if it is unfinished.
    fn new_game(&self) -> Start {
        let ColorsGame { mode, run, .. } = &*self.controller.game;
        let (mode, variant) = if mode.rules().leads_to_levels {
            (ColorsMode::Levels, Level::FIRST.into())
        } else {
            (*mode, run.round.variant())
        };
        Start::New(start::of_variant(mode, variant, run.seeded_dealer()))
    }

    fn advance(&mut self, context: &mut Context) {
        let ColorsGame { mode, run, .. } = &*self.controller.game;
        match mode.rules().span {
            Span::Detour => context.back(),
            Span::Turns => {
                self.controller.advance();
                context.replace(Route::Game(self.controller.game.snapshot()));
            }
            Span::UntilWon if !run.round.is_solved() => self.controller.advance(),
            Span::WholeRun if !run.is_complete() => self.controller.advance(),
            Span::WholeRun | Span::UntilWon | Span::OneRound => context.replace(self.new_game()),
        }
    }
}

impl Screen for Play {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let game = &self.controller.game;
        match (game.look(), game.run.daily) {
            (Look::Original, _) => Presentation::Page(phrase!("colors-title"), Theme::ORIGINAL),
            (Look::Night, Some(daily)) => Presentation::Page(daily_title(daily.date), Theme::NIGHT),
            (Look::Night, None) => Presentation::Page(mode_name(game.mode), Theme::NIGHT),
        }
    }

    fn subtitle(&self) -> Option<Phrase> {
        let game = &self.controller.game;
        (game.look() == Look::Original).then(|| phrase!("code-is", code = game.code().to_string()))
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.controller.game)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        view::draw(ui, &self.controller);
        if let Some(due) = self.controller.hint.as_ref().and_then(Hint::wakes_at) {
            ui.redraw_at(due);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if matches!(action, Action::Advance | Action::NewGame | Action::Exit)
            && self.name_prompt.ask_before(action, context)
        {
            return;
        }
        let controller = &mut self.controller;
        match action {
            Action::Edit(edit) => controller.edit(edit, context),
            Action::Notes(action) => controller.use_notes(action, context),
            Action::SwitchDevice => {
                let device = if controller.game.device == Device::Mouse {
                    Device::Keys
                } else {
                    Device::Mouse
                };
                controller.game.send(Move::SwitchTo(device));
                context.remember(|last| choices::choose_device(last, device));
            }
            Action::Ask(kind) => controller.ask_coach(kind, context),
            Action::CloseList => controller.hint = None,
            Action::GiveUp => {
                let choice = Choice::new(
                    phrase!("give-up"),
                    vec![phrase!("give-up-explained")],
                    vec![(phrase!("give-up"), ())],
                );
                self.gives_up = context.ask(choice.beside_the_board(CORNER));
            }
            Action::Review => context.open(Review::of(controller.game.run.round.clone())),
            Action::Share => card::of_run(&controller.game.run).share(context),
            Action::CopyCode => ShareCard::of_code(&controller.game.code()).share(context),
            Action::NewGame => context.replace(self.new_game()),
            Action::Rules => {
                // A mode with fixed rules leads to Your own rules.
                let mode = Some(controller.game.mode)
                    .filter(|mode| mode.rules().rules == RulesFrom::Player);
                context.open(RulesScreen::of(mode.unwrap_or(ColorsMode::Custom)));
            }
            Action::StopComparing => controller.has_compared = true,
            Action::Advance => self.advance(context),
            Action::Help => context.open(help::route(controller.game.run.round.rules())),
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.gives_up.take().is_some() {
            self.controller.give_up(context);
        }
        self.controller.update(context);
        let game = &self.controller.game;
        let is_later_loss =
            self.controller.phase() == Phase::Lost && self.controller.is_in_a_won_day();
        if (game.run.round.is_solved() || is_later_loss)
            && let Some(result) = Route::day_of(game.snapshot())
        {
            return context.replace(result);
        }
        if let Some(action) = self.name_prompt.update(self.controller.game.identity.id, context) {
            self.act(action, context);
        }
    }

    fn placed(&mut self, placing: Placing) {
        self.controller.place = Some(placing.place);
        self.name_prompt.add(placing);
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.controller.on_event(event, context);
    }
}
