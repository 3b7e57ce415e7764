//! The title bar's buttons and their keys, which work on every screen.

use super::context::Context;
use super::troubles::describe;
use super::{App, Request, sounds};
use crate::pc::keyboard::{Key, Keystroke};
use crate::ui::{TitleButton, Ui, icons};
use crate::words::Phrase;

#[derive(Clone, Copy)]
pub enum SystemAction {
    Sound,
    FullScreen,
    Screenshot,
    Close,
}

pub fn title_bar(ui: &mut Ui<SystemAction>, title: Phrase, context: &Context) {
    let button = |icon, name, key, action| TitleButton { icon, name, key: Key::F(key), action };
    let speaker = if context.is_muted { icons::SOUND_OFF } else { icons::SOUND_ON };
    let buttons = vec![
        button(speaker, Phrase::Sound, 3, SystemAction::Sound),
        button(icons::FULL_SCREEN, Phrase::FullScreen, 11, SystemAction::FullScreen),
        button(icons::CAMERA, Phrase::Screenshot, 12, SystemAction::Screenshot),
    ];
    ui.title_bar(
        title,
        context.is_disk_failing.then_some(Phrase::NotSaving),
        buttons,
        SystemAction::Close,
    );
    ui.shortcut(Keystroke { alt: true, ..Key::Enter.into() }, SystemAction::FullScreen);
}

impl App {
    pub(super) fn act_on_system(&mut self, action: SystemAction) {
        let context = &mut self.context;
        context.notice = None;
        match action {
            SystemAction::Sound => {
                context.is_muted = !context.is_muted;
                context.tell(if context.is_muted { Phrase::SoundIsOff } else { Phrase::SoundIsOn });
                context.play(sounds::BLIP);
            }
            SystemAction::FullScreen => {
                context.is_full_screen = !context.is_full_screen;
                context.request(Request::FullScreen(context.is_full_screen));
            }
            SystemAction::Screenshot => self.take_screenshot(),
            SystemAction::Close => context.back(),
        }
    }

    fn take_screenshot(&mut self) {
        self.display.invalidate();
        let png = self.frame().to_png();
        let notice =
            match self.context.store.save_screenshot(&self.context.clock.today.to_string(), &png) {
                Ok(path) => Phrase::ScreenshotSaved { path: path.display().to_string() },
                Err(trouble) => describe(&trouble),
            };
        self.context.tell(notice);
    }
}
