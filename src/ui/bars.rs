//! The title bar along the top of every screen, and the status bar along the bottom.

use super::action::AnyAction;
use super::icons::{self, Icon};
use super::text::width_of;
use super::{AnyUi, Button, Control, Ink, Relief, Ui};
use crate::pc::{Key, Rect};
use crate::words::{Phrase, phrase};

const TITLE_BAR: Rect = Rect::new(0, 0, 639, 25);
const CLOSE_BUTTON: Rect = Rect::new(615, 2, 637, 23);
const STATUS_BAR: Rect = Rect::new(0, 462, 639, 479);
/// All that lies between the two bars.
pub const DESKTOP: Rect = Rect::new(0, 26, 639, 461);

/// The space on either side of the text of a key in the status bar.
const KEY_MARGIN: i32 = 6;

pub const MORE_KEY: Key = Key::F(4);

/// A few words after the title.
pub enum Remark {
    Plain(Phrase),
    Warning(Phrase),
}

pub struct TitleButton<A> {
    pub icon: Icon,
    pub name: Phrase,
    pub key: Key,
    pub action: A,
}

impl<A: 'static> Ui<'_, '_, A> {
    pub fn title_bar(
        &mut self,
        title: Phrase,
        remark: Option<Remark>,
        buttons: Vec<TitleButton<A>>,
        close: A,
    ) {
        let theme = self.theme();
        self.fill(TITLE_BAR, theme.face);
        self.bevel(TITLE_BAR, Relief::Raised, 1);
        let title = self.label(Rect::new(8, 5, 320, 24), title, Ink::left(theme.title).size(2));

        let first = CLOSE_BUTTON.shifted(-24 * buttons.len() as i32 - 6, 0);
        let room = Rect::new(title.right + 12, 3, first.left - 8, 22);
        match remark {
            Some(Remark::Plain(text)) => _ = self.label(room, text, Ink::right(theme.text)),
            Some(Remark::Warning(text)) => {
                let plate = Rect { left: room.right - width_of(&self.say(&text)) - 12, ..room };

                self.fill(plate, theme.alert);
                self.label(plate, text, Ink::centered(theme.text));
            }
            None => {}
        }
        for (place, TitleButton { icon, name, key, action }) in (0..).zip(buttons) {
            let area = first.shifted(24 * place, 0);
            if self.is_hovered(area) && !self.is_touch() {
                let tip = format!("{key} {}", self.caption(name.clone()).text);
                self.fill(room, theme.face);
                self.label(room, tip, Ink::right(theme.text));
            }
            self.place(area, &Button::new(name, action).icon(icon).key(key).unfocusable());
        }
        let is_sunk = self.is_hovered(CLOSE_BUTTON);
        self.fill(CLOSE_BUTTON, theme.close.0);
        self.bevel(CLOSE_BUTTON, if is_sunk { Relief::Sunken } else { Relief::Raised }, 1);
        self.stamp(
            CLOSE_BUTTON.shifted(is_sunk.into(), is_sunk.into()),
            icons::CROSS,
            theme.close.1,
        );
        let name = self.say(phrase!("close"));
        self.region(CLOSE_BUTTON, name, close);
    }

    /// Draws the status bar: a prompt that says what to do next, and keys that are also buttons. A
    /// notice replaces the prompt. If that text is long, the first keys move under More. Declare
    /// the screen's commands before calling this.
    pub fn status_bar(&mut self, prompt: Phrase, keys: impl IntoIterator<Item = (Key, Phrase, A)>) {
        let keys =
            keys.into_iter().map(|(key, caption, action)| (key, caption, AnyAction::new(action)));
        self.any.status_bar(prompt, keys.collect());
    }
}

impl AnyUi<'_, '_> {
    fn status_bar(&mut self, prompt: Phrase, keys: Vec<(Key, Phrase, AnyAction)>) {
        let theme = self.theme();
        let is_notice = self.scene.notice.is_some();
        let line = self.say(self.scene.notice.as_ref().unwrap_or(&prompt));
        self.description.status = line.clone();
        self.description.is_notice = is_notice;
        self.fill(STATUS_BAR, theme.face);
        self.bevel(STATUS_BAR, Relief::Raised, 1);

        let mut keys: Vec<_> =
            keys.into_iter().map(|(key, caption, action)| (key, caption, Some(action))).collect();
        // More never holds one thing. A lone command takes More's place and key if the bar has only
        // its way out, and is otherwise joined by the bar's other keys. On a small display, More
        // always has Sound and Settings too.
        let is_lone = !self.scene.is_compact && self.controls.command_count() == 1;
        let lone = if is_lone && keys.len() <= 1 { self.controls.take_command() } else { None };
        let has_more = self.controls.command_count() > 0;
        let more = match lone {
            Some((name, action)) => Some((MORE_KEY, Phrase::Verbatim(name), Some(action))),
            None => has_more.then_some((MORE_KEY, phrase!("more"), None)),
        };
        let way_out = keys.last().map(|&(key, ..)| key);
        if let Some(more) = more {
            keys.insert(keys.len().saturating_sub(1), more);
        }
        let mut room = STATUS_BAR.padded(2, 1);
        let needed = width_of(&line) + 2 * KEY_MARGIN;
        let mut is_full = false;
        self.description.more_key = None;
        for (key, caption, action) in keys.into_iter().rev() {
            let caption = self.caption(caption).text;
            let text = format!("{key} {caption}");
            let width = width_of(&text) + 2 * KEY_MARGIN;
            is_full |= room.width() - width < needed;
            let area = (!is_full).then(|| {
                room.right -= width;
                Rect::sized(room.right + 1, STATUS_BAR.top, width, STATUS_BAR.height())
            });
            if let Some(area) = area {
                self.status_key(area, key, &text);
            }
            let Some(action) = action else {
                self.description.more_key = area;
                continue;
            };
            // A small display has its own buttons for answering and leaving, so More lists only F1
            // and F8 there.
            let is_command = if self.scene.is_compact {
                matches!(key, Key::F(1 | 8))
            } else {
                is_full && has_more
            };
            if is_lone && has_more && !is_command && Some(key) != way_out {
                let twin = Control::new(None, caption.clone(), action.clone());
                self.controls.add(twin).key(key).is_command = true;
            }
            let name = if is_command { caption } else { text };
            self.controls.add(Control::new(area, name, action)).key(key).is_command = is_command;
        }

        let line_box = room.padded(KEY_MARGIN, 0).shifted(0, 1);
        if is_notice {
            self.fill(room.column(0, needed.min(room.width())), theme.alert);
            self.label_shortened(line_box, line, Ink::left(theme.text));
        } else {
            self.label(line_box, line, Ink::left(theme.text));
        }
    }

    fn status_key(&mut self, area: Rect, key: Key, text: &str) {
        let theme = self.theme();
        let name = key.to_string();
        let inside = area.padded(KEY_MARGIN, 1).shifted(0, 1);
        if self.is_hovered(area) {
            self.bevel(area.inset(1), Relief::Sunken, 1);
        }
        self.fill(inside.column(0, width_of(&name)).padded(-2, 2).shifted(0, -1), theme.key.1);
        let cells = self.label(inside, text, Ink::left(theme.text));
        self.write(cells.top_left(), &name, theme.key.0, 1);
    }
}
