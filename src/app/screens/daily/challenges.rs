//! The deals of the day, and a friend's code.

use crate::app::client::Task;
use crate::app::runtime::{Context, Field, Presentation, Route, Screen, TextQuestion};
use crate::app::sharing::Link;
use crate::app::wording::date_of;
use crate::pc::Key;
use crate::session::GameKind;
use crate::session::start::Start;
use crate::ui::{DESKTOP, Ink, Ui};
use crate::words::phrase;

#[derive(Default)]
pub struct Challenges {
    entered: Task<Link>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Daily(GameKind),
    Calendar,
    EnterCode,
    Back,
}

impl Screen for Challenges {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let area = DESKTOP.centered(400, 318);
        let ink = Ink::centered(ui.theme().text);
        ui.drop_shadow(area);
        let room = ui.window(area, phrase!("challenges-of", date = date_of(context.clock.today)));
        ui.paragraph_centered(room.row(0, 80).padded(12, 0), phrase!("challenges-explained"), ink);
        let button = |number: i32| room.row(86 + number * 39, 34).padded(50, 0);
        ui.button(button(0), phrase!("daily-colors"), Action::Daily(GameKind::Colors)).default();
        ui.button(button(1), phrase!("daily-slide"), Action::Daily(GameKind::Slide));
        ui.button(button(2), phrase!("enter-code"), Action::EnterCode);
        ui.button(button(3), phrase!("calendar-button"), Action::Calendar);
        ui.button(button(4), phrase!("back-button"), Action::Back).main();
        ui.status_bar(phrase!("choose-an-answer"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Daily(kind) => context.replace(Start::Daily(kind, None)),
            Action::Calendar => context.replace(Route::Calendar),
            Action::EnterCode => {
                let field = Field::code(phrase!("type-the-code"));
                self.entered = context.ask(TextQuestion { field, parse: Link::in_text });
            }
            Action::Back => context.back(),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if let Some(start) = Link::follow_text(text, context) {
            context.replace(start);
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(link) = self.entered.take()
            && let Some(start) = link.follow(context)
        {
            context.replace(start);
        }
    }
}
