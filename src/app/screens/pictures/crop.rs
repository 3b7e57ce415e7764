//! Changes the part of a picture that goes on the board.

use super::easel::{Adjustment, Easel, Surroundings};
use crate::framework::client::Reply;
use crate::framework::pictures::{Art, Occasion, title_of};
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::pc::Key;
use crate::play::slide::start::Setup;
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::phrase;

pub struct Crop {
    easel: Easel,
    reply: Reply<Art>,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Adjust(Adjustment),
    Accept,
    Cancel,
}

impl Crop {
    pub fn new(art: Art, reply: Reply<Art>, context: &mut Context) -> Self {
        Self { easel: Easel::new(Art { occasion: Occasion::Usual, ..art }, context), reply }
    }
}

impl Screen for Crop {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("crop-title"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.easel.is_cutting()
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let name = Block::text(title_of(&self.easel.art.entry)).tone(Tone::Accent).one_line();
        let around = Surroundings {
            size: Setup::usual(&context.state.last_used).size,
            above_tools: vec![name.centered().frame_only()],
            below_tools: Vec::new(),
            actions: vec![Button::new(phrase!("ok"), Action::Accept).default()],
        };
        self.easel.show(ui, around);
        ui.status_bar(self.easel.prompt(), [(Key::Esc, phrase!("cancel"), Action::Cancel)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Adjust(adjustment) => self.easel.adjust(adjustment, context),
            Action::Accept => self.easel.accept(context),
            Action::Cancel => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(art) = self.easel.take_accepted(context) {
            context.answer(&self.reply, art);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.easel.on_event(event, context);
    }
}
