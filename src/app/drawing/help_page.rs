//! A page of help, which any key or click leaves.

use crate::app::runtime::{Context, Presentation, Screen};
use crate::pc::{Key, Keystroke, Rect};
use crate::ui::{Canvas, DESKTOP, Ink, Ui};
use crate::words::phrase;

pub struct HelpPage {
    pub presentation: Presentation,
    pub contents: Contents,
}

/// Fills the page from the top, and returns the room that it has left.
type Contents = Box<dyn Fn(&mut Canvas, Rect) -> Rect>;

impl Screen for HelpPage {
    type Action = ();

    fn presentation(&self) -> Presentation {
        self.presentation.clone()
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let room = ui.window(DESKTOP.padded(8, 5), phrase!("how-to-play")).padded(8, 2);
        let room = (self.contents)(ui, room);
        let ink = Ink::left(ui.theme().text);
        if !ui.is_touch() {
            ui.paragraph(room, phrase!("help-system-keys"), ink);
        }
        let name = ui.say(phrase!("back"));
        ui.region(DESKTOP, name, ()).with_edges();
        ui.status_bar(phrase!("help-prompt"), [(Key::Esc, phrase!("back"), ())]);
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.back();
    }

    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        if !stroke.alt {
            context.back();
        }
    }
}
