//! What a button says and does. A button is a kind of block, and may have a block as its face.

use super::Block;
use crate::pc::ega::{BLACK, YELLOW};
use crate::pc::{Key, Keystroke, PaletteIndex};
use crate::ui::icons::Icon;
use crate::ui::{ButtonState, Theme};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Focus {
    /// The arrows and Tab can move the focus to the button.
    Reachable,
    /// The button has the focus until the player moves the focus.
    Default,
    /// The keys are needed for play, so the button never takes the focus. Its underlined letter
    /// works only if the button also has a play key.
    Never,
}

/// What a button says and does, wherever it is put.
pub struct Button<'a, A> {
    pub(in crate::ui) caption: Phrase,
    pub(in crate::ui) action: A,
    pub(in crate::ui) state: ButtonState,
    pub(in crate::ui) icon: Option<Icon>,
    /// A block that is drawn in place of the caption.
    pub(in crate::ui) face: Option<Block<'a, A>>,
    pub(in crate::ui) is_flat: bool,
    pub(in crate::ui) is_card: bool,
    pub(in crate::ui) is_frame_only: bool,
    pub(in crate::ui) keys: Vec<Keystroke>,
    pub(in crate::ui) name: Option<Phrase>,
    pub(in crate::ui) group: Option<Phrase>,
    pub(in crate::ui) paint: Option<PaletteIndex>,
    pub(in crate::ui) price: Option<Phrase>,
    pub(in crate::ui) focus: Focus,
}

impl<'a, A> Button<'a, A> {
    pub fn new(caption: impl Into<Phrase>, action: A) -> Self {
        Self {
            caption: caption.into(),
            action,
            state: ButtonState::Normal,
            icon: None,
            face: None,
            is_flat: false,
            is_card: false,
            is_frame_only: false,
            keys: Vec::new(),
            name: None,
            group: None,
            paint: None,
            price: None,
            focus: Focus::Reachable,
        }
    }

    /// The Share button, which Ctrl+C also presses.
    pub fn share(action: A) -> Self {
        Self::new(phrase!("share"), action).key(Keystroke::ctrl('C'))
    }

    /// Adds a key that presses this button. A letter works in either case.
    pub fn key(mut self, key: impl Into<Keystroke>) -> Self {
        self.keys.push(key.into());
        self
    }

    /// Gives a button beside a game the same key in every language. The button never takes the
    /// focus.
    pub fn play_key(self, key: char) -> Self {
        self.key(Key::Char(key)).unfocusable()
    }

    pub fn unfocusable(self) -> Self {
        Self { focus: Focus::Never, ..self }
    }

    /// Gives this button the focus until the player moves the focus.
    pub fn default(self) -> Self {
        Self { focus: Focus::Default, ..self }
    }

    pub fn state(self, state: ButtonState) -> Self {
        Self { state, ..self }
    }

    pub fn latched_if(self, is_on: bool) -> Self {
        self.state(ButtonState::latched_if(is_on))
    }

    pub fn dimmed_unless(self, is_useful: bool) -> Self {
        self.state(ButtonState::dimmed_unless(is_useful))
    }

    /// Shows an icon instead of the caption. The caption is still the button's name.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Draws a block on the button in place of the caption.
    pub fn face(self, face: Block<'a, A>) -> Self {
        Self { face: Some(face), ..self }
    }

    /// Writes under the caption what pressing the button costs, if it costs anything. More shows
    /// the price too.
    pub fn priced(self, price: Option<Phrase>) -> Self {
        let Some(price) = price else { return self };
        let lines = [self.caption_block(), Block::text(price.clone()).one_line()];
        let face = Block::column(lines.map(Block::centered)).gap(0).class("priced");
        Self { price: Some(price), ..self.face(face) }
    }

    /// The caption as a block, for a face that has more than the caption.
    pub fn caption_block(&self) -> Block<'a, A> {
        Block::caption(self.caption.clone())
    }

    pub fn painted(self, color: PaletteIndex) -> Self {
        Self { paint: Some(color), ..self }
    }

    /// Draws the button with no edges, as a row of a table or a cell of a grid.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }

    /// Draws the button as a dark panel in a gold frame, for a face that has a picture.
    pub fn card(self) -> Self {
        Self { is_card: true, ..self.painted(BLACK) }
    }

    /// Paints the button yellow, as the likeliest choice, without giving it the focus.
    pub fn likeliest_if(self, is_likeliest: bool) -> Self {
        if is_likeliest { self.painted(YELLOW) } else { self }
    }

    /// Leaves the button off a small display, which has no use for it or offers it in another way.
    pub fn frame_only(self) -> Self {
        Self { is_frame_only: true, ..self }
    }

    /// Changes the caption, and keeps the old caption as the button's name.
    pub fn captioned(self, caption: Phrase) -> Self {
        Self { name: Some(self.caption), caption, ..self }
    }

    /// Gives the button a name for screen readers and scripts that differs from its caption.
    pub fn named(self, name: Phrase) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(in crate::ui) fn within(self, group: &Phrase) -> Self {
        Self { group: Some(group.clone()), ..self }
    }

    /// The horizontal and vertical space between the button's edge and its face.
    pub(in crate::ui) fn margin(&self) -> (i32, i32) {
        if self.is_flat { (3, 1) } else { (9, 4) }
    }

    pub(in crate::ui) fn background(&self, theme: Theme, behind: PaletteIndex) -> PaletteIndex {
        match (self.state, self.paint) {
            (ButtonState::Latched, paint) if self.is_flat => paint.unwrap_or(theme.selection),
            (ButtonState::Latched, _) => theme.chosen,
            (_, Some(color)) => color,
            _ if self.is_flat => behind,
            (ButtonState::Normal, _) if self.focus == Focus::Default && self.face.is_none() => {
                theme.alert
            }
            _ => theme.face,
        }
    }
}
