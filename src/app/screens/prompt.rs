//! Asks for one line of text. An on-screen keyboard lets the player answer with the mouse alone.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use crate::framework::client::Request;
use crate::framework::runtime::{Accept, Context, Field, Presentation, Screen, Typing};
use crate::games::Challenge;
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke, Rect, font};
use crate::ui::{Block, Button, Canvas, FieldDescription, Ink, Notice, Ui};
use crate::unicode::{self, is_combining_mark};
use crate::words::{Phrase, phrase};

const MOST_CHARACTERS: usize = 30;

/// The Vietnamese keys, each as its face and what it types. An accent goes on the last letter
/// typed.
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
/// Other combining marks belong to emoji or to other scripts, and are kept as they come.
const LATIN_ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub struct Prompt {
    heading: Phrase,
    has_keyboard: bool,
    typing: Typing,
    accept: Accept,
    text: String,
    /// Whether the text is still the suggestion, which typing replaces.
    is_suggestion: bool,
    /// An input method's unfinished word, which follows the text.
    composing: String,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(char),
    Erase,
    Paste,
    ShowKeyboard,
    Accept,
    Cancel,
}

impl Prompt {
    pub fn new(Field { heading, suggestion, typing }: Field, accept: Accept) -> Self {
        Self {
            heading,
            has_keyboard: false,
            typing,
            accept,
            text: unicode::composed(&suggestion).chars().take(MOST_CHARACTERS).collect(),
            is_suggestion: true,
            composing: String::new(),
        }
    }

    fn shown(&self) -> String {
        unicode::composed(&format!("{}{}", self.text, self.composing))
            .chars()
            .take(MOST_CHARACTERS)
            .collect()
    }

    fn accept(&self, context: &mut Context) {
        let shown = self.shown();
        let text = Some(shown.trim()).filter(|text| text.contains(leaves_ink));
        match text.ok_or(phrase!("field-is-empty")).and_then(&self.accept) {
            Ok(()) => context.back(),
            Err(reason) => context.tell(reason),
        }
    }

    fn keyboard(&self) -> Block<'static, Action> {
        const COLUMNS: usize = 12;
        let is_code = self.typing == Typing::Code;
        let letters =
            LETTERS.chars().filter(|&letter| !is_code || Challenge::is_written_with(letter));
        let accents = ACCENTS.into_iter().filter(|_| !is_code);
        let keys: Vec<_> = letters.map(|letter| (letter, letter)).chain(accents).collect();
        let cap = |&(face, typed): &(char, char)| {
            Block::from(Button::new(face.to_string(), Action::Type(typed)).unfocusable()).width(32)
        };
        let mut rows: Vec<_> = keys
            .chunks(COLUMNS)
            .map(|keys| Block::row(keys.iter().map(cap)).gap(2).height(28).centered())
            .collect();
        let space = (!is_code).then(|| Button::new(phrase!("space-bar"), Action::Type(' ')));
        let wide = space.into_iter().chain([Button::new(phrase!("erase"), Action::Erase)]);
        rows.push(Block::buttons(wide.map(Button::unfocusable)).height(28));
        Block::column(rows).gap(1).frame_only()
    }

    fn field(&self, ui: &mut Canvas, area: Rect) {
        let theme = ui.theme();
        ui.fill(area, theme.light);
        ui.edges(area, BLACK, theme.shade);
        let line = area.padded(8, 3);
        // In a narrow field, a long text scrolls to show its end.
        let cells = |text: &str| text.graphemes(true).count();
        let hidden = cells(&self.shown()).saturating_sub(line.width() as usize / 8);
        let shown: String = self.shown().graphemes(true).skip(hidden).collect();
        let written = line.column(0, cells(&shown) as i32 * 8);
        let settled = cells(&self.text).saturating_sub(hidden) as i32 * 8;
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
        // No code is this long, so a phone's keyboard must have pasted a whole message.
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
        let heading = ui.say(&self.heading);
        ui.description.field = Some(FieldDescription {
            heading,
            text: self.text.clone(),
            is_suggestion: self.is_suggestion,
        });
        let field = Block::figure(400, 26, |canvas, area| self.field(canvas, area)).frame_only();
        let notice = Notice::new("prompt", self.heading.clone()).with(field).with(Block::field());
        let notice = if self.has_keyboard { notice.with(self.keyboard()) } else { notice };
        let choices = [
            Some(Button::new(phrase!("ok"), Action::Accept)),
            (self.typing == Typing::Code).then(|| Button::new(phrase!("paste"), Action::Paste)),
            (!self.has_keyboard)
                .then(|| Button::new(phrase!("keyboard"), Action::ShowKeyboard).frame_only()),
            Some(Button::new(phrase!("dismiss"), Action::Cancel)),
        ];
        // Letters and Space must reach the field, so no button has a letter key or takes the focus.
        ui.notice(notice.choices(choices.into_iter().flatten().map(Button::unfocusable)));
        ui.shortcut(Key::Backspace, Action::Erase);
        ui.shortcut(Key::Delete, Action::Erase);
        let keys = [
            (Key::Enter, phrase!("ok"), Action::Accept),
            (Key::Esc, phrase!("cancel"), Action::Cancel),
        ];
        ui.status_bar(phrase!("type-then-enter"), keys);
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
                let longer = unicode::composed(&format!("{}{character}", self.text));
                if longer.chars().count() > MOST_CHARACTERS {
                    return context.tell(phrase!("field-is-full"));
                } else if LATIN_ACCENTS.contains(&character)
                    && longer.chars().last().and_then(font::glyph).is_none()
                {
                    return context.tell(phrase!("accent-needs-letter"));
                }
                self.text = longer;
            }
            Action::Erase => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            Action::Paste => context.host.request(Request::Paste),
            Action::ShowKeyboard => self.has_keyboard = true,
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
