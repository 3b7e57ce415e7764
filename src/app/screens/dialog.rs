//! Tells or asks the player something, over whatever screen is open.

use crate::app::runtime::{Context, Dialog, Presentation, Screen};
use crate::pc::Key;
use crate::ui::{Notice, Ui};
use crate::words::phrase;

pub struct DialogScreen(pub Dialog);

impl Screen for DialogScreen {
    /// Which button.
    type Action = usize;

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<usize>, _: &Context) {
        let Dialog { heading, text, buttons, area, .. } = &self.0;
        let notice = Notice::new(
            "dialog",
            heading.clone(),
            text.clone(),
            buttons.iter().cloned().zip(0..).collect(),
        );
        match area {
            Some(area) => ui.notice_in(*area, notice),
            None => ui.notice(notice),
        }
        match buttons.len() {
            1 => ui.status_bar(phrase!("enter-or-click-ok"), [(Key::Enter, phrase!("ok"), 0)]),
            count => ui.status_bar(
                phrase!("choose-an-answer"),
                [(Key::Esc, phrase!("cancel"), count - 1)],
            ),
        }
    }

    fn act(&mut self, button: usize, context: &mut Context) {
        (self.0.answer)(button);
        context.back();
    }
}
