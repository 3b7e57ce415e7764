//! The other side of the board: the player gives the counts, and the coach finds the secret.

use super::controller::{Action, Phase, ReverseController};
use super::game::{Move, Reverse};
use super::view;
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::framework::wording::mode_name;
use crate::games::colors::Variant;
use crate::play::colors::rules_screen::RulesScreen;
use crate::play::colors::{card, start};
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Theme, Ui};
use crate::words::phrase;

pub struct ReverseScreen {
    controller: ReverseController,
}

impl ReverseScreen {
    pub fn new(session: Session<Reverse>, context: &mut Context) -> Self {
        Self { controller: ReverseController::new(session, context) }
    }
}

impl Screen for ReverseScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(mode_name(self.controller.session.colors_mode()), Theme::NIGHT)
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.controller.session)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        view::draw(ui, &self.controller);
        if let Some(due) = self.controller.hint.wakes_at() {
            ui.redraw_at(due);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let mode = self.controller.session.colors_mode();
        let controller = &mut self.controller;
        let before = controller.session.game.transcript.clone();
        match action {
            Action::Edit(edit) => controller.edit(edit, context),
            Action::Count(count) => controller.count(count, context),
            Action::TakeAdvice if controller.phase() != Phase::Guessing => {}
            Action::TakeAdvice => match controller.hint.guess() {
                Some(guess) => controller.session.send(Move::Ask(guess)),
                None => context.tell(phrase!("thinking")),
            },
            Action::TakeBack => controller.take_back(context),
            Action::Correct(secret) => controller.session.send(Move::Correct(secret)),
            Action::NewGame => context.replace(Start::New(start::of_variant(
                mode,
                Variant::Custom(before.rules),
                None,
            ))),
            Action::EnterSecretAgain => controller.is_secret_told = false,
            Action::Rules => context.open(RulesScreen::of(mode)),
            Action::Share => card::of_reverse(&before).share(context),
            Action::Help => {
                let text = vec![
                    phrase!("reverse-help", advising = controller.session.game.is_advising),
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
        controller.hint.update(context.now());
        if let Some(cause) = controller.hint.error() {
            context.tell(phrase!("no-answer", cause = cause.clone()));
        } else if let Some(guess) =
            controller.hint.guess().filter(|_| controller.phase() == Phase::Thinking)
        {
            controller.session.send(Move::Ask(guess));
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        let places = self.controller.edited().1;
        if let Some(current_row) = self.controller.editor.on_event(event, &places, context) {
            self.controller.edit_row(current_row);
        }
    }
}
