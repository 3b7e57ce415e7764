//! The More dialog, which lists the commands that a screen has no room for. No countdown runs while
//! the dialog is open.

use crate::framework::client::Reply;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::framework::sounds;
use crate::pc::{Key, Keystroke};
use crate::store::Settings;
use crate::ui::{Block, Button, Command, MORE_KEY, Notice, Tone, Ui};
use crate::words::{Phrase, phrase};

pub struct More {
    pub commands: Vec<Command>,
    pub reply: Reply<usize>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Command(usize),
    Sound,
    Settings,
    Close,
}

fn button_for(number: usize, command: &Command) -> Button<'static, Action> {
    let name = Phrase::Verbatim(command.name.clone());
    let written =
        |stroke: &Keystroke| format!("{}{}", if stroke.ctrl { "Ctrl+" } else { "" }, stroke.key);
    let key = command.keys.first().map(written).unwrap_or_default();
    let key = Block::text(key).tone(Tone::Accent).right().width(56).frame_only();
    let caption = Block::row([Block::text(name.clone()).one_line(), key]).height(20);
    let price = command.price.clone().map(|price| Block::text(price).tone(Tone::Accent));
    let face = Block::column([caption].into_iter().chain(price)).gap(0).class("priced");
    let button = Button::new(name, Action::Command(number)).state(command.state).face(face);
    command.keys.iter().fold(button, |button, &key| button.key(key))
}

impl Screen for More {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut buttons: Vec<_> = self
            .commands
            .iter()
            .enumerate()
            .map(|(number, command)| button_for(number, command))
            .collect();
        // A small display lacks the frame's title bar, which has these two buttons.
        if ui.scene.is_compact {
            buttons.push(
                Button::new(phrase!("sound"), Action::Sound).latched_if(context.settings().sound),
            );
            buttons.push(Button::new(phrase!("settings"), Action::Settings));
        }
        let mut buttons = buttons.into_iter().map(Block::from);
        let rows = std::iter::from_fn(|| {
            Some(Block::row([buttons.next()?, buttons.next().unwrap_or_else(Block::space)]))
        });
        let notice =
            Notice::new("more", phrase!("more")).with(Block::column(rows).gap(3).class("commands"));
        ui.notice(notice.answers([(phrase!("close"), Action::Close)]));
        ui.shortcut(MORE_KEY, Action::Close);
        ui.status_bar(phrase!("choose-an-answer"), [(Key::Esc, phrase!("back"), Action::Close)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Command(number) => context.answer(&self.reply, number),
            Action::Sound => {
                context.adopt(Settings { sound: !context.settings().sound, ..context.settings() });
                context.play(sounds::BLIP);
            }
            Action::Settings => context.replace(Route::Settings),
            Action::Close => context.back(),
        }
    }
}
