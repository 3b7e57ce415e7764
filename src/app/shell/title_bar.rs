//! The title bar's buttons and their keys, which work on every screen.

use super::App;
use crate::app::sharing::moving;
use crate::framework::client::Request;
use crate::framework::runtime::{Context, Presentation, Route};
use crate::framework::sounds;
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke, Rect};
use crate::ui::{Block, Button, MORE_KEY, Remark, TitleButton, Tone, Ui, icons};
use crate::words::{Phrase, phrase};

/// Keep my games goes in the room between the longest title and the title bar's own buttons.
const KEEP_BUTTON: Rect = Rect::new(346, 3, 505, 22);
/// While the pointer is over these buttons, their names take the place of Keep my games.
const SYSTEM_BUTTONS: Rect = Rect::new(506, 0, 639, 25);

#[derive(Clone, Copy)]
pub enum SystemAction {
    Sound,
    Settings,
    FullScreen,
    Screenshot,
    Paste,
    KeepGames,
    More,
    /// One step back, as Esc would go.
    Back,
    Close,
}

pub struct TitleBar {
    pub title: Phrase,
    pub subtitle: Option<Phrase>,
    /// Whether a write has failed, and has not succeeded since.
    pub is_failing: bool,
    pub has_commands: bool,
    /// Whether this is the first screen, so that there is none to go back to.
    pub is_first: bool,
    pub is_covered: bool,
    /// Whether a round has just ended in a browser that may erase the result.
    pub offers_keeping: bool,
}

impl TitleBar {
    pub fn draw(&self, ui: &mut Ui<SystemAction>, context: &Context) {
        let button = |icon, name, key, action| TitleButton { icon, name, key: Key::F(key), action };
        let speaker = if context.settings().sound { icons::SOUND_ON } else { icons::SOUND_OFF };
        let full_screen =
            button(icons::FULL_SCREEN, phrase!("full-screen"), 11, SystemAction::FullScreen);
        let buttons = [
            Some(button(speaker, phrase!("sound"), 3, SystemAction::Sound)),
            Some(button(icons::SLIDERS, phrase!("settings"), 10, SystemAction::Settings)),
            context.state.environment.has_full_screen.then_some(full_screen),
            Some(button(icons::CAMERA, phrase!("screenshot"), 12, SystemAction::Screenshot)),
        ];
        let warning = self.is_failing.then_some(Remark::Warning(phrase!("not-saving")));
        let keep = self.keep_button().filter(|_| !ui.scene.is_compact);
        let subtitle = self.subtitle.clone().filter(|_| keep.is_none());
        let remark = warning.or(subtitle.map(Remark::Plain));
        ui.title_bar(
            self.title.clone(),
            remark,
            buttons.into_iter().flatten().collect(),
            SystemAction::Close,
        );
        if let Some(button) = keep.filter(|_| !ui.is_hovered(SYSTEM_BUTTONS)) {
            ui.place(KEEP_BUTTON, &button);
        }
        ui.shortcut(Keystroke::ctrl('V'), SystemAction::Paste);
        ui.shortcut(Keystroke { alt: true, ..Key::Enter.into() }, SystemAction::FullScreen);
        if self.has_commands && !self.is_covered {
            ui.shortcut(MORE_KEY, SystemAction::More);
            if let Some(area) = ui.description.more_key {
                let name = format!("{MORE_KEY} {}", ui.say(phrase!("more")));
                ui.region(area, name, SystemAction::More);
            }
        }
        let has_dialog = ui.description.dialog.is_some();
        // Until a screen on top shows its dialog, Back is the only way to cancel that screen.
        let has_back = !self.is_first || (self.is_covered && !has_dialog);
        if ui.scene.is_compact && (has_back || self.is_failing) {
            ui.scene.is_covered = has_dialog;
            let bar = self.compact(ui.description.title.clone(), has_back);
            ui.description.bar = ui.node(&bar, BLACK);
        }
    }

    /// The Keep my games button. It replaces the bar's words, since a result screen has no room for
    /// it.
    fn keep_button(&self) -> Option<Button<'static, SystemAction>> {
        let is_shown = self.offers_keeping && !self.is_failing && !self.is_covered;
        is_shown.then(|| moving::keep_button(SystemAction::KeepGames).unfocusable())
    }

    /// The bar of a small display, which has Back, the title and More.
    fn compact(
        &self,
        own_title: Option<(Phrase, Option<Phrase>)>,
        has_back: bool,
    ) -> Block<'static, SystemAction> {
        let (title, remark) = own_title.unwrap_or((self.title.clone(), self.subtitle.clone()));
        let remark = match remark {
            _ if self.is_failing => Some(Block::text(phrase!("not-saving")).on(YELLOW)),
            remark => remark.map(Block::text),
        };
        let title = Block::text(title).tone(Tone::Accent).class("title");
        let words = Block::column([title].into_iter().chain(remark)).centered().class("words");
        let words = self.keep_button().map_or(words, |button| Block::buttons([button]));
        let end = |is_shown, button: Button<'static, _>| {
            if is_shown { button.into() } else { Block::space() }
        };
        let back =
            end(has_back, Button::new(phrase!("back"), SystemAction::Back).icon(icons::LEFT));
        let more = end(
            self.has_commands,
            Button::new(phrase!("more"), SystemAction::More).icon(icons::BARS),
        );
        Block::row([back, words, more]).on(LIGHT_GRAY).class("bar")
    }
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
            SystemAction::KeepGames => moving::offer_keeping(context),
            SystemAction::More => {
                self.begin_input();
                if let Some(top) = self.stack.last_mut() {
                    top.open_more(&mut self.context);
                }
            }
            SystemAction::Back => self.strike(Key::Esc.into()),
            SystemAction::Close => context.back(),
        }
    }

    fn take_screenshot(&mut self) {
        self.display.invalidate();
        let png = self.frame().to_png();
        let stem = format!("screenshots/{}", self.context.clock.today);
        self.context.give_file(
            stem,
            "png",
            None,
            move |_| Ok(png.clone()),
            |outcome, context| match outcome {
                Ok(path) => context.tell(phrase!("file-saved", path)),
                Err(failure) => context.tell(failure),
            },
        );
    }
}
