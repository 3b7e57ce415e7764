//! The other side of the board: the player gives the counts, and the coach finds the secret.

use super::page::PAGE;
use super::reverse_controller::{Action, Phase, ReverseController};
use super::reverse_view;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::sharing::ShareCard;
use crate::games::colors::Stage;
use crate::session::game::{AnyGame, Identity, ReverseSession};
use crate::session::start::{Setup, Start};
use crate::ui::Ui;
use crate::words::phrase;

pub struct ReverseScreen {
    identity: Identity,
    controller: ReverseController,
}

impl ReverseScreen {
    pub fn new(ReverseSession { identity, game }: ReverseSession, context: &mut Context) -> Self {
        Self { identity, controller: ReverseController::new(game, context) }
    }

    fn session(&self) -> ReverseSession {
        ReverseSession { identity: self.identity.clone(), game: self.controller.game.clone() }
    }
}

impl Screen for ReverseScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn game(&self) -> Option<AnyGame> {
        Some(self.session().into())
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        reverse_view::draw(ui, &self.controller);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let mode = self.session().colors_mode();
        let controller = &mut self.controller;
        let before = controller.game.transcript.clone();
        match action {
            Action::Edit(edit) => controller.edit(edit, context),
            Action::Count(count) => controller.count(count, context),
            Action::TakeAdvice if controller.phase() != Phase::Guessing => {}
            Action::TakeAdvice => match controller.hint.guess() {
                Some(guess) => controller.game.ask(guess),
                None => context.tell(phrase!("thinking")),
            },
            Action::TakeBack => controller.take_back(context),
            Action::Correct(secret) => controller.game.correct(&secret),
            Action::NewGame => {
                let setup = Setup::colors(
                    mode,
                    Stage::Custom(before.rules),
                    context.state.last_used.device,
                );
                context.replace(Start::New(setup, None));
            }
            Action::EnterSecretAgain => controller.is_secret_told = false,
            Action::Rules => context.open(Route::Rules(mode)),
            Action::Share => ShareCard::of_reverse(&before).share(context),
            Action::Help => {
                let text = vec![
                    phrase!("reverse-help", advising = controller.game.is_advising),
                    phrase!("counting-help", keys = before.rules.tells_misplaced()),
                    phrase!("take-back-help"),
                ];
                context.inform(phrase!("help"), text);
            }
            Action::Exit => context.back(),
        }
        controller.follow_change(&before, context);
    }

    fn update(&mut self, context: &mut Context) {
        let controller = &mut self.controller;
        if let Some(cause) = controller.hint.error() {
            context.tell(phrase!("no-answer", cause = cause.clone()));
        } else if let Some(guess) =
            controller.hint.guess().filter(|_| controller.phase() == Phase::Thinking)
        {
            controller.game.ask(guess);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        let places = self.controller.edited().1;
        if let Some(draft) = self.controller.editor.on_event(event, &places, context) {
            self.controller.redraft(draft);
        }
    }
}
