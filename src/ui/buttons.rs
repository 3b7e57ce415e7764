//! Push buttons.

use super::icons::Icon;
use super::{Canvas, Control, Ink, Relief, Role, Ui};
use crate::pc::ega::*;
use crate::pc::font::CELL;
use crate::pc::{Key, Keystroke, PaletteIndex, Rect};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ButtonState {
    #[default]
    Normal,
    /// Held down, as the choice in force.
    Latched,
    /// Of no use now. It still answers, so that the screen can say why.
    Dimmed,
}

impl ButtonState {
    pub fn latched_if(is_on: bool) -> Self {
        if is_on { Self::Latched } else { Self::Normal }
    }

    pub fn dimmed_unless(is_useful: bool) -> Self {
        if is_useful { Self::Normal } else { Self::Dimmed }
    }
}

/// A button's text, and the place in it of the underlined letter.
pub(super) struct Caption {
    pub text: String,
    underlined: Option<usize>,
}

impl Canvas<'_> {
    pub(super) fn caption(&self, phrase: Phrase) -> Caption {
        let marked = self.say(phrase);
        Caption {
            text: marked.replacen('&', "", 1),
            underlined: marked.chars().position(|mark| mark == '&'),
        }
    }

    /// Draws a blank button, sunk while the pointer is over it. Returns the box for its contents.
    fn button_face(&mut self, area: Rect, state: ButtonState) -> Rect {
        let theme = self.theme();
        let is_sunk = state == ButtonState::Latched
            || (state == ButtonState::Normal && self.is_hovered(area));
        self.fill(area, if state == ButtonState::Latched { theme.light } else { theme.face });
        self.outline(area, BLACK);
        self.bevel(area.inset(1), if is_sunk { Relief::Sunken } else { Relief::Raised }, 2);
        area.inset(3).shifted(is_sunk.into(), is_sunk.into())
    }

    fn button_ink(&self, state: ButtonState) -> PaletteIndex {
        if state == ButtonState::Dimmed { self.theme().shade } else { self.theme().text }
    }
}

impl<A: Clone> Ui<'_, '_, A> {
    pub fn button(&mut self, area: Rect, caption: Phrase, action: A) -> &mut Control<A> {
        self.button_as(ButtonState::Normal, area, caption, action)
    }

    pub fn button_as(
        &mut self,
        state: ButtonState,
        area: Rect,
        caption: Phrase,
        action: A,
    ) -> &mut Control<A> {
        let inside = self.button_face(area, state);
        let ink = Ink::centered(self.button_ink(state));
        let control = self.captioned(area, inside, caption, ink, action);
        control.guide.state = state;
        control
    }

    /// It answers to Ctrl+C, and takes neither the focus nor a letter.
    pub fn share_button(&mut self, area: Rect, action: A) -> &mut Control<A> {
        let copy = Keystroke { ctrl: true, ..Key::Char('C').into() };
        self.button(area, phrase!("share"), action).clicks_only().key(copy).main()
    }

    /// A large button with a large caption at its top. Also returns the room below that.
    pub fn card(&mut self, area: Rect, caption: Phrase, action: A) -> (Rect, &mut Control<A>) {
        let inside = self.button_face(area, ButtonState::Normal);
        let ink = Ink::centered(self.theme().title).size(2);
        (
            Rect { top: inside.top + 38, ..inside },
            self.captioned(area, inside.row(8, 28), caption, ink, action).role(Role::Item),
        )
    }

    fn captioned(
        &mut self,
        area: Rect,
        bounds: Rect,
        caption: Phrase,
        ink: Ink,
        action: A,
    ) -> &mut Control<A> {
        let Caption { text, underlined } = self.caption(caption);
        let cells = self.label(bounds, text.as_str(), ink);
        if let Some(place) = underlined {
            let size = cells.height() / CELL;
            let left = cells.left + place as i32 * CELL * size;
            self.fill(Rect::sized(left, cells.bottom + 1, (CELL - 1) * size, size), ink.color);
        }
        let mnemonic = underlined.and_then(|place| text.chars().nth(place));
        let control = self.region(area, text, action);
        control.mnemonic = mnemonic.map(|letter| Key::Char(letter).capital());
        control.focusable().role(Role::Plain)
    }

    /// A button with a picture for a caption.
    pub fn icon_button(
        &mut self,
        area: Rect,
        icon: Icon,
        name: Phrase,
        action: A,
    ) -> &mut Control<A> {
        self.icon_button_as(ButtonState::Normal, area, icon, name, action)
    }

    pub fn icon_button_as(
        &mut self,
        state: ButtonState,
        area: Rect,
        icon: Icon,
        name: Phrase,
        action: A,
    ) -> &mut Control<A> {
        let inside = self.button_face(area, state);
        let color = self.button_ink(state);
        self.stamp(inside, icon, color);
        let name = self.caption(name).text;
        let control = self.region(area, name, action);
        control.guide.state = state;
        control.role(Role::Plain)
    }
}
