//! Turns a photograph that has just been added into a puzzle: its name, its crop and its size.

use super::easel::{Adjustment, Easel, Surroundings};
use crate::framework::client::{Reply, Task};
use crate::framework::pictures::{Art, Occasion, title_of};
use crate::framework::runtime::{Context, Field, Presentation, Screen, ScreenEvent, TextQuestion};
use crate::games::slide::Size;
use crate::pc::Key;
use crate::play::slide::start;
use crate::store::{Subject, Write};
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::phrase;

pub struct NewPhoto {
    easel: Easel,
    reply: Option<Reply<Art>>,
    /// The size of the game that follows if the player chooses no other.
    usual_size: Size,
    chosen_size: Option<Size>,
    is_for_child: bool,
    new_name: Task<String>,
}

#[derive(Clone, Copy, derive_more::From)]
pub enum Action {
    #[from]
    Adjust(Adjustment),
    Choose(Size),
    Rename,
    Play,
    PlayForChild,
    Back,
}

impl NewPhoto {
    pub fn new(art: Art, size: Size, reply: Option<Reply<Art>>, context: &mut Context) -> Self {
        Self {
            easel: Easel::new(art, context),
            reply,
            usual_size: size,
            chosen_size: None,
            is_for_child: false,
            new_name: Task::default(),
        }
    }

    fn size(&self) -> Size {
        self.chosen_size.unwrap_or(self.usual_size)
    }

    /// The original's three sizes, and under them the player's usual size if that is another.
    fn size_buttons(&self) -> Vec<Block<'static, Action>> {
        let button = |size: Size| {
            Button::new(size.to_string(), Action::Choose(size)).latched_if(size == self.size())
        };
        let with_key = |size: Size| button(size).key(Key::Char((b'0' + size.width() as u8).into()));
        let mut rows = vec![Block::buttons(Size::ORIGINAL.map(with_key))];
        if !Size::ORIGINAL.contains(&self.usual_size) {
            rows.push(Block::buttons([button(self.usual_size)]));
        }
        rows
    }

    fn occasion(&self) -> Occasion {
        match self.chosen_size {
            size if self.is_for_child => Occasion::ForChild(size),
            Some(size) if size != self.usual_size => Occasion::Sized(size),
            _ => Occasion::Usual,
        }
    }

    fn rename(&mut self, name: String, context: &mut Context) {
        let entry = &mut self.easel.art.entry;
        entry.name.clone_from(&name);
        let source = entry.source.clone();
        context.host.post(Write::retried(Subject::Pictures, move |store| {
            store.revise_picture(&source, |entry| entry.name.clone_from(&name))
        }));
    }
}

impl Screen for NewPhoto {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("new-photo-title"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.easel.is_cutting()
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let label = |text| Block::text(text).tone(Tone::Accent).one_line().centered().frame_only();
        let name = title_of(&self.easel.art.entry);
        let rename = Button::new(phrase!("rename-photo"), Action::Rename).key(Key::F(2));
        let mut above_tools = vec![label(name.clone())];
        if ui.scene.is_compact {
            ui.compact_title(phrase!("new-photo-title"), Some(name));
            ui.command(rename);
        } else {
            above_tools.extend([rename.into(), label(phrase!("crop-title")).height(26)]);
        }
        let mut below_tools = vec![label(phrase!("size")).height(26)];
        below_tools.extend(self.size_buttons());
        let actions = vec![
            Button::new(phrase!("play"), Action::Play).default(),
            Button::new(phrase!("for-a-child"), Action::PlayForChild),
        ];
        self.easel.show(ui, Surroundings { size: self.size(), above_tools, below_tools, actions });
        ui.status_bar(self.easel.prompt(), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Adjust(adjustment) => self.easel.adjust(adjustment, context),
            Action::Choose(size) => self.chosen_size = Some(size),
            Action::Rename => {
                let name = self.easel.art.entry.name.clone();
                let field = Field::name(phrase!("name-this-picture"), name);
                self.new_name = context.ask(TextQuestion::any(field));
            }
            Action::Play | Action::PlayForChild => {
                self.is_for_child = matches!(action, Action::PlayForChild);
                self.easel.accept(context);
            }
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(name) = self.new_name.take() {
            self.rename(name, context);
        }
        let Some(art) = self.easel.take_accepted(context) else { return };
        let art = Art { occasion: self.occasion(), ..art };
        match &self.reply {
            Some(reply) => context.answer(reply, art),
            None => context.replace(start::with_art(&art, &context.state.last_used)),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.easel.on_event(event, context);
    }
}
