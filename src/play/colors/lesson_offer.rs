//! Offers the lesson before a first game on a touch screen. In the window, the choice between mouse
//! and keys makes that offer.

use super::game::ColorsGame;
use super::mode::ColorsMode;
use super::{art, choices, start};
use crate::framework::CARD_PICTURE;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::pc::Key;
use crate::session::start::Start;
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::phrase;

/// Holds the game that begins if the lesson is skipped.
pub struct LessonOffer(pub ColorsGame);

#[derive(Clone, Copy)]
pub enum Action {
    Take,
    Skip,
    Back,
}

impl Screen for LessonOffer {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("colors-title"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let body = vec![
            Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), art::lesson),
            Block::heading(phrase!("new-here")).tone(Tone::Accent),
            Block::text(phrase!("lesson-offer")).centered(),
        ];
        let skip = Button::new(phrase!("skip-lesson"), Action::Skip);
        let take = Button::new(phrase!("take-lesson"), Action::Take).default();
        ui.page(vec![Block::column(body).gap(12).class("empty")], vec![skip, take]);
        ui.status_bar(phrase!("choose-an-answer"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Take => context.replace(Start::Continue(start::of_mode(
                ColorsMode::Lesson,
                &context.state.last_used,
            ))),
            Action::Skip => {
                context.remember(choices::note_lesson);
                context.replace(Route::Game(
                    ColorsGame { asks_for_device: false, ..self.0.clone() }.into(),
                ));
            }
            Action::Back => context.back(),
        }
    }
}
