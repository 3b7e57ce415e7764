//! The board's screen: what its controls do, and which game follows this one.

use super::action::Action;
use super::board::CORNER;
use super::controller::{Controller, Phase};
use super::page::PAGE;
use super::view;
use crate::app::client::Task;
use crate::app::runtime::{Choice, Context, Presentation, Route, Screen, ScreenEvent, Signature};
use crate::app::sharing::ShareCard;
use crate::app::wording::daily_title;
use crate::games::Round;
use crate::games::colors::Level;
use crate::session::ColorsMode;
use crate::session::game::{AnyGame, ColorsGame, Device};
use crate::session::history::Judgement;
use crate::session::start::{Setup, Start};
use crate::ui::{Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct Play {
    controller: Controller,
    gives_up: Task<()>,
    signature: Signature<Action>,
}

impl Play {
    pub fn new(game: ColorsGame, context: &mut Context) -> Self {
        if game.mode == ColorsMode::Lesson {
            context.remember(|last| last.has_had_lesson = true);
        }
        Self {
            controller: Controller::new(game, context),
            gives_up: Task::default(),
            signature: Signature::default(),
        }
    }

    /// The game that follows this one. This one stays in My games, if it is unfinished.
    fn new_game(&self) -> Start {
        let ColorsGame { mode, run, device, .. } = &self.controller.game;
        let (mode, stage) = match mode {
            ColorsMode::Levels
            | ColorsMode::OneLevel
            | ColorsMode::Lesson
            | ColorsMode::Rehearsal => (ColorsMode::Levels, Level::FIRST.into()),
            ColorsMode::Mastermind
            | ColorsMode::Custom
            | ColorsMode::Practice
            | ColorsMode::TwoPlayers
            | ColorsMode::SendSecret
            | ColorsMode::ComputerGuesses
            | ColorsMode::RealBoard => (*mode, run.round.stage()),
        };
        Start::New(Setup::colors(mode, stage, *device), run.seeded_dealer())
    }

    fn advance(&mut self, context: &mut Context) {
        let ColorsGame { mode, run, .. } = &self.controller.game;
        match mode {
            ColorsMode::Rehearsal => context.back(),
            ColorsMode::TwoPlayers => {
                self.controller.advance();
                context.replace(Route::Game(self.controller.game.clone().into()));
            }
            ColorsMode::OneLevel if !run.round.is_solved() => self.controller.advance(),
            ColorsMode::Levels | ColorsMode::Mastermind | ColorsMode::Custom
                if !run.is_complete() =>
            {
                self.controller.advance()
            }
            _ => context.replace(self.new_game()),
        }
    }
}

impl Screen for Play {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        self.controller
            .game
            .run
            .daily
            .map_or(PAGE, |daily| Presentation::Page(daily_title(daily.date), Theme::EGA))
    }

    fn subtitle(&self) -> Option<Phrase> {
        let game = &self.controller.game;
        game.duel.is_none().then(|| phrase!("code-is", code = game.code().to_string()))
    }

    fn game(&self) -> Option<AnyGame> {
        Some(self.controller.game.clone().into())
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        view::draw(ui, &self.controller);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if matches!(action, Action::Advance | Action::NewGame | Action::Exit)
            && self.signature.ask_before(action, context)
        {
            return;
        }
        let controller = &mut self.controller;
        match action {
            Action::Edit(edit) => controller.edit(edit, context),
            Action::Note(place, color) => controller.mark_note(place, color, context),
            Action::NoteClue => controller.note_clue(context),
            Action::SwitchDevice => {
                let device = if controller.game.device == Device::Mouse {
                    Device::Keys
                } else {
                    Device::Mouse
                };
                controller.game.device = device;
                context.remember(|last| last.device = device);
            }
            Action::Ask(kind) => controller.ask_coach(kind, context),
            Action::GiveUp => {
                let choice = Choice::new(
                    phrase!("give-up"),
                    vec![phrase!("give-up-explained")],
                    vec![(phrase!("give-up"), ())],
                );
                self.gives_up = context.ask(choice.beside_the_board(CORNER));
            }
            Action::Review => context.open(Route::ColorsReview(controller.game.run.round.clone())),
            Action::Share => ShareCard::of_colors(&controller.game.run).share(context),
            Action::CopyCode => ShareCard::of_code(&controller.game.code()).share(context),
            Action::NewGame => context.replace(self.new_game()),
            Action::Rules if controller.game.duel.is_some() => {
                context.open(Route::Rules(ColorsMode::TwoPlayers))
            }
            Action::Rules => context.open(Route::Rules(ColorsMode::Custom)),
            Action::StopComparing => controller.has_compared = true,
            Action::Advance => self.advance(context),
            Action::Help => context.open(Route::ColorsHelp(controller.game.run.round.rules())),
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
            && let Some(result) = Route::day_of(game.clone().into())
        {
            return context.replace(result);
        }
        if let Some(action) = self.signature.update(self.controller.game.identity.id, context) {
            self.act(action, context);
        }
    }

    fn judged(&mut self, Judgement { reasons, placing }: Judgement) {
        self.controller.game.run.add_reason(reasons);
        self.controller.place = placing.as_ref().map(|placing| placing.place);
        self.signature.add(placing);
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.controller.on_event(event, context);
    }
}
