//! The title bar's buttons and their keys, which work on every screen.

use super::App;
use crate::app::client::Request;
use crate::app::runtime::{Context, Presentation, Route};
use crate::app::sounds;
use crate::pc::{Key, Keystroke};
use crate::store::Store;
use crate::ui::{Remark, TitleButton, Ui, icons};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy)]
pub enum SystemAction {
    Sound,
    Settings,
    FullScreen,
    Screenshot,
    Paste,
    Close,
}

pub fn draw(ui: &mut Ui<SystemAction>, title: Phrase, remark: Option<Remark>, context: &Context) {
    let button = |icon, name, key, action| TitleButton { icon, name, key: Key::F(key), action };
    let speaker = if context.settings().sound { icons::SOUND_ON } else { icons::SOUND_OFF };
    let buttons = vec![
        button(speaker, phrase!("sound"), 3, SystemAction::Sound),
        button(icons::SLIDERS, phrase!("settings"), 10, SystemAction::Settings),
        button(icons::FULL_SCREEN, phrase!("full-screen"), 11, SystemAction::FullScreen),
        button(icons::CAMERA, phrase!("screenshot"), 12, SystemAction::Screenshot),
    ];
    ui.title_bar(title, remark, buttons, SystemAction::Close);
    ui.shortcut(Keystroke { ctrl: true, ..Key::Char('V').into() }, SystemAction::Paste);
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
                context.tell(if settings.sound {
                    phrase!("sound-is-on")
                } else {
                    phrase!("sound-is-off")
                });
                context.adopt(settings);
                context.play(sounds::BLIP);
            }
            SystemAction::FullScreen => {
                settings.window.full_screen = !settings.window.full_screen;
                context.adopt(settings);
            }
            SystemAction::Settings => match self.stack.last().map(|top| top.presentation()) {
                Some(Presentation::Page(title, _)) if title == phrase!("settings") => {
                    context.back()
                }
                _ => context.open(Route::Settings),
            },
            SystemAction::Screenshot => self.take_screenshot(),
            SystemAction::Paste => context.host.request(Request::Paste),
            SystemAction::Close => context.back(),
        }
    }

    fn take_screenshot(&mut self) {
        self.display.invalidate();
        let png = self.frame().to_png();
        let stem = format!("screenshots/{}", self.context.clock.today);
        let make = move |store: &Store| store.hand_over(&stem, "png", &png);
        self.context.hand_over(make, |(Ok(news) | Err(news)), context| context.tell(news));
    }
}
