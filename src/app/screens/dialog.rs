//! Tells or asks the player something, over whatever screen is open.

use crate::framework::runtime::{Context, Dialog, Presentation, Screen};
use crate::pc::Key;
use crate::ui::{Block, Notice, Ui};
use crate::words::phrase;

pub struct DialogScreen(pub Dialog);

impl Screen for DialogScreen {
    /// The number of the button that was pressed.
    type Action = usize;

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<usize>, _: &Context) {
        let Dialog { heading, text, buttons, area, .. } = &self.0;
        let notice = Notice::new("dialog", heading.clone())
            .text(text.clone())
            .answers(buttons.iter().cloned().zip(0..));
        match area {
            Some(area) if !ui.scene.is_compact => _ = ui.notice_in(*area, notice),
            _ => ui.notice(notice),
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

/// Shows a text that could not be copied, so that the player can select it or write it down.
pub struct Uncopied(pub String);

impl Screen for Uncopied {
    type Action = ();

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let notice = Notice::new("uncopied", phrase!("share")).text([phrase!("copy-it-yourself")]);
        let text = Block::text(self.0.clone()).class("selectable").bordered();
        ui.description.selectable = Some(self.0.clone());
        ui.notice(notice.with(text).answers([(phrase!("ok"), ())]));
        ui.status_bar(phrase!("enter-or-click-ok"), []);
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.back();
    }
}
