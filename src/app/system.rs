//! The title bar's buttons and their keys, which work on every screen.

use super::context::Context;
use super::route::Route;
use super::screen::Look;
use super::troubles::describe;
use super::{App, sounds};
use crate::pc::keyboard::{Key, Keystroke};
use crate::ui::{Remark, TitleButton, Ui, icons};
use crate::words::Phrase;

#[derive(Clone, Copy)]
pub enum SystemAction {
    Sound,
    Settings,
    FullScreen,
    Screenshot,
    Close,
}

pub fn title_bar(
    ui: &mut Ui<SystemAction>,
    title: Phrase,
    subtitle: Option<Phrase>,
    context: &Context,
) {
    let button = |icon, name, key, action| TitleButton { icon, name, key: Key::F(key), action };
    let speaker = if context.settings().sound { icons::SOUND_ON } else { icons::SOUND_OFF };
    let buttons = vec![
        button(speaker, Phrase::Sound, 3, SystemAction::Sound),
        button(icons::SLIDERS, Phrase::Settings, 10, SystemAction::Settings),
        button(icons::FULL_SCREEN, Phrase::FullScreen, 11, SystemAction::FullScreen),
        button(icons::CAMERA, Phrase::Screenshot, 12, SystemAction::Screenshot),
    ];
    let warning = context.is_disk_failing.then_some(Remark::Warning(Phrase::NotSaving));
    ui.title_bar(title, warning.or(subtitle.map(Remark::Plain)), buttons, SystemAction::Close);
    ui.shortcut(Keystroke { alt: true, ..Key::Enter.into() }, SystemAction::FullScreen);
}

impl App {
    pub(super) fn act_on_system(&mut self, action: SystemAction) {
        let context = &mut self.context;
        context.notice = None;
        let mut settings = context.settings();
        match action {
            SystemAction::Sound => {
                settings.sound = !settings.sound;
                context.tell(if settings.sound { Phrase::SoundIsOn } else { Phrase::SoundIsOff });
                context.adopt(settings);
                context.play(sounds::BLIP);
            }
            SystemAction::FullScreen => {
                settings.window.full_screen = !settings.window.full_screen;
                context.adopt(settings);
            }
            SystemAction::Settings => match self.stack.last().map(|top| top.look()) {
                Some(Look::Page(Phrase::Settings, _)) => context.back(),
                _ => context.open(Route::Settings),
            },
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
