//! A page of help, which any key or click leaves.

use crate::framework::runtime::{Context, Presentation, Screen};
use crate::pc::{Key, Keystroke};
use crate::ui::{Block, DESKTOP, Theme, Tone, Ui};
use crate::words::phrase;

pub struct HelpPage {
    theme: Theme,
    contents: Box<dyn Fn() -> Vec<Block<'static, ()>>>,
}

impl HelpPage {
    pub fn new(theme: Theme, contents: impl Fn() -> Vec<Block<'static, ()>> + 'static) -> Self {
        Self { theme, contents: Box::new(contents) }
    }
}

impl Screen for HelpPage {
    type Action = ();

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("how-to-play"), self.theme)
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let keys = Block::text(phrase!("help-system-keys")).tone(Tone::Faint).frame_only();
        let contents = (self.contents)().into_iter().chain([keys]);
        ui.page(vec![Block::column(contents).gap(10).class("prose")], Vec::new());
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
