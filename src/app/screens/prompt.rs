//! Asks for one line of text. It has keys to click, so that the mouse alone will do.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::app::client::Request;
use crate::app::runtime::{Accept, Context, Field, Presentation, Screen, Typing};
use crate::games::Challenge;
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke, Rect, font};
use crate::ui::{DESKTOP, FieldGuide, Guide, Ink, Relief, Role, Ui};
use crate::words::{Phrase, phrase};

const MOST_CHARACTERS: usize = 30;
/// Over neither game's board, nor its result.
const ASIDE: Rect = Rect::new(432, 27, 639, 300);
/// The marks of Vietnamese, each shown on a letter. One that is clicked goes on the last letter typed.
const ACCENTS: [(char, char); 9] = [
    ('À', '\u{300}'),
    ('Á', '\u{301}'),
    ('Ả', '\u{309}'),
    ('Ã', '\u{303}'),
    ('Ạ', '\u{323}'),
    ('Â', '\u{302}'),
    ('Ă', '\u{306}'),
    ('Ư', '\u{31B}'),
    ('Đ', 'Đ'),
];
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub struct Prompt {
    heading: Phrase,
    aside: Option<Phrase>,
    typing: Typing,
    accept: Accept,
    text: String,
    /// The text is still the suggestion, which typing replaces.
    is_suggestion: bool,
    /// An input method's unfinished word, which follows the text.
    composing: String,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(char),
    Erase,
    Paste,
    Accept,
    Cancel,
}

impl Prompt {
    pub fn new(Field { heading, suggestion, typing, aside }: Field, accept: Accept) -> Self {
        Self {
            heading,
            aside,
            typing,
            accept,
            text: suggestion.nfc().take(MOST_CHARACTERS).collect(),
            is_suggestion: true,
            composing: String::new(),
        }
    }

    fn shown(&self) -> String {
        self.text.chars().chain(self.composing.chars()).nfc().take(MOST_CHARACTERS).collect()
    }

    fn accept(&self, context: &mut Context) {
        let shown = self.shown();
        let text = Some(shown.trim()).filter(|text| text.contains(leaves_ink));
        match text.ok_or(phrase!("field-is-empty")).and_then(&self.accept) {
            Ok(()) => context.back(),
            Err(reason) => context.tell(reason),
        }
    }

    /// The wide keys share what is left of the last row, or else have a row of their own.
    fn keyboard(&self, ui: &mut Ui<Action>, area: Rect, columns: usize, pitch: i32) {
        let is_code = self.typing == Typing::Code;
        let letters =
            LETTERS.chars().filter(|&letter| !is_code || Challenge::is_written_with(letter));
        let accents = ACCENTS.into_iter().filter(|_| !is_code);
        let keys: Vec<_> = letters.map(|letter| (letter, letter)).chain(accents).collect();
        let row = |place: usize| area.row((place / columns) as i32 * pitch, pitch - 2);
        let cap = |place: usize| row(place).share(place % columns, columns, 2);
        for (place, &(face, typed)) in keys.iter().enumerate() {
            key_cap(ui, cap(place), face.to_string(), Action::Type(typed));
        }
        let rest = Rect { left: cap(keys.len()).left, ..row(keys.len()) };
        let (name, action) = if is_code {
            (phrase!("paste"), Action::Paste)
        } else {
            (phrase!("space-bar"), Action::Type(' '))
        };
        let name = ui.say(name);
        key_cap(ui, rest.share(0, 2, 2), name, action);
        let erase = ui.say(phrase!("erase"));
        key_cap(ui, rest.share(1, 2, 2), erase, Action::Erase);
    }

    fn field(&self, ui: &mut Ui<Action>, area: Rect) {
        let theme = ui.theme();
        ui.fill(area, theme.light);
        ui.edges(area, BLACK, theme.shade);
        let line = area.padded(8, 3);
        // In a narrow field, a long text scrolls to show its end.
        let hidden = self.shown().chars().count().saturating_sub(line.width() as usize / 8);
        let shown: String = self.shown().chars().skip(hidden).collect();
        let written = line.column(0, shown.chars().count() as i32 * 8);
        let settled = self.text.chars().count().saturating_sub(hidden) as i32 * 8;
        if settled < written.width() {
            ui.fill(
                Rect::sized(line.left + settled, line.bottom - 2, written.width() - settled, 1),
                theme.text,
            );
        }
        if self.is_suggestion && !self.text.is_empty() {
            ui.fill(written.padded(-2, 0), theme.title);
        } else {
            ui.fill(Rect::sized(written.right + 2, line.top, 2, line.height()), theme.text);
        }
        ui.label(
            line.shifted(0, 1),
            shown,
            Ink::left(if self.is_suggestion { theme.light } else { theme.text }),
        );
    }
}

fn leaves_ink(character: char) -> bool {
    let has_no_width = matches!(character, '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FEFF}' | '\u{E0000}'..='\u{E007F}');
    let is_filler =
        matches!(character, '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}');
    !(character.is_whitespace() || is_combining_mark(character) || has_no_width || is_filler)
}

fn key_cap(ui: &mut Ui<Action>, area: Rect, name: String, action: Action) {
    let relief = if ui.is_hovered(area) { Relief::Sunken } else { Relief::Raised };
    let ink = Ink::centered(ui.theme().text);
    ui.bevel(area, relief, 1);
    ui.label(area, name.as_str(), ink);
    ui.region(area, name, action);
}

impl Screen for Prompt {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn typing(&self) -> Option<Typing> {
        Some(self.typing)
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if self.typing == Typing::Name {
            let kept = if self.is_suggestion { "" } else { &self.text };
            return self.set_text(&format!("{kept}{}", text.trim()), context);
        }
        match (self.accept)(text) {
            Ok(()) => context.back(),
            Err(reason) => context.tell(reason),
        }
    }

    fn set_text(&mut self, text: &str, context: &mut Context) {
        // Nobody types a code this long: a phone's keyboard has pasted it.
        if self.typing == Typing::Code && text.chars().nth(MOST_CHARACTERS).is_some() {
            return self.paste(text, context);
        }
        self.text = String::new();
        self.is_suggestion = false;
        for character in
            text.chars().take(4 * MOST_CHARACTERS).filter(|character| !character.is_control())
        {
            self.act(Action::Type(character), context);
        }
    }

    fn compose(&mut self, word: &str) {
        if !word.is_empty() && std::mem::take(&mut self.is_suggestion) {
            self.text.clear();
        }
        self.composing = word.to_owned();
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let (area, columns, pitch) = match self.typing {
            _ if self.aside.is_some() => (ASIDE, 9, 27),
            Typing::Name => (DESKTOP.centered(404, 226), 13, 27),
            Typing::Code => (DESKTOP.centered(404, 212), 12, 31),
        };
        let (heading, prompt) = if let Some(short) = &self.aside {
            ui.guide = Guide::default();
            (short, self.heading.clone())
        } else {
            ui.drop_shadow(area);
            (&self.heading, phrase!("type-or-click"))
        };
        let room = ui.window(area, heading);
        self.field(ui, room.row(2, 26));
        let heading = ui.say(&self.heading);
        let text = self.text.clone();
        ui.guide.field = Some(FieldGuide { heading, text, is_suggestion: self.is_suggestion });
        self.keyboard(ui, Rect { top: room.top + 36, ..room }, columns, pitch);
        // Letters and the space bar type here, so the buttons take neither them nor the focus.
        let foot = room.row(room.height() - 32, 32).centered(room.width().min(228), 32);
        ui.button(foot.share(0, 2, 8), phrase!("ok"), Action::Accept)
            .clicks_only()
            .role(Role::Answer);
        ui.button(foot.share(1, 2, 8), phrase!("dismiss"), Action::Cancel)
            .clicks_only()
            .role(Role::Answer);
        ui.shortcut(Key::Backspace, Action::Erase);
        ui.shortcut(Key::Delete, Action::Erase);
        ui.status_bar(
            prompt,
            [
                (Key::Enter, phrase!("ok"), Action::Accept),
                (Key::Esc, phrase!("cancel"), Action::Cancel),
            ],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        if matches!(action, Action::Type(_) | Action::Erase)
            && std::mem::take(&mut self.is_suggestion)
        {
            self.text.clear();
        }
        match action {
            Action::Type(character) => {
                // An input method may send a letter and its accents one by one.
                let longer: String = self.text.chars().chain([character]).nfc().collect();
                if longer.chars().count() > MOST_CHARACTERS {
                    return context.tell(phrase!("field-is-full"));
                } else if is_combining_mark(character)
                    && longer.chars().last().and_then(font::glyph).is_none()
                {
                    return context.tell(phrase!("accent-needs-letter"));
                }
                self.text = longer;
            }
            Action::Erase => _ = self.text.pop(),
            Action::Paste => context.host.request(Request::Paste),
            Action::Accept => self.accept(context),
            Action::Cancel => context.back(),
        }
    }

    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        if let Some(character) = stroke.typed().filter(|character| !character.is_control()) {
            self.act(Action::Type(character), context);
        }
    }
}
