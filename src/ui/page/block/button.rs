//! What a button says and does. A button is a kind of block, and may have a block as its face.

use std::marker::PhantomData;

use super::{AnyBlock, Block};
use crate::pc::ega::{BLACK, YELLOW};
use crate::pc::{Key, Keystroke, PaletteIndex};
use crate::ui::action::AnyAction;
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
    /// Boxed, so that each step in making a button moves only a pointer.
    pub(in crate::ui) any: Box<AnyButton<'a>>,
    action: PhantomData<A>,
}

/// A [`Button`] with an action of any type.
pub(in crate::ui) struct AnyButton<'a> {
    pub caption: Phrase,
    pub action: AnyAction,
    pub state: ButtonState,
    pub icon: Option<Icon>,
    /// A block that is drawn in place of the caption.
    pub face: Option<Box<AnyBlock<'a>>>,
    pub is_flat: bool,
    pub is_card: bool,
    pub is_frame_only: bool,
    pub keys: Vec<Keystroke>,
    pub name: Option<Phrase>,
    pub group: Option<Phrase>,
    pub paint: Option<PaletteIndex>,
    pub price: Option<Phrase>,
    pub focus: Focus,
}

impl<'a, A: 'static> Button<'a, A> {
    pub fn new(caption: impl Into<Phrase>, action: A) -> Self {
        Self { any: AnyButton::new(caption.into(), AnyAction::new(action)), action: PhantomData }
    }

    /// The Share button, which Ctrl+C also presses.
    pub fn share(action: A) -> Self {
        Self::new(phrase!("share"), action).key(Keystroke::ctrl('C'))
    }
}

impl<'a, A> Button<'a, A> {
    /// Adds a key that presses this button. A letter works in either case.
    pub fn key(mut self, key: impl Into<Keystroke>) -> Self {
        self.any.keys.push(key.into());
        self
    }

    /// Gives a button beside a game the same key in every language. The button never takes the
    /// focus.
    pub fn play_key(self, key: char) -> Self {
        self.key(Key::Char(key)).unfocusable()
    }

    pub fn unfocusable(mut self) -> Self {
        self.any.focus = Focus::Never;
        self
    }

    /// Gives this button the focus until the player moves the focus.
    pub fn default(mut self) -> Self {
        self.any.focus = Focus::Default;
        self
    }

    pub fn state(mut self, state: ButtonState) -> Self {
        self.any.state = state;
        self
    }

    pub fn latched_if(self, is_on: bool) -> Self {
        self.state(ButtonState::latched_if(is_on))
    }

    pub fn dimmed_unless(self, is_useful: bool) -> Self {
        self.state(ButtonState::dimmed_unless(is_useful))
    }

    /// Shows an icon instead of the caption. The caption is still the button's name.
    pub fn icon(mut self, icon: Icon) -> Self {
        self.any.icon = Some(icon);
        self
    }

    /// Draws a block on the button in place of the caption.
    pub fn face(mut self, face: Block<'a, A>) -> Self {
        self.any.face = Some(face.any);
        self
    }

    /// Writes under the caption what pressing the button costs, if it costs anything. More shows
    /// the price too.
    pub fn priced(mut self, price: Option<Phrase>) -> Self {
        let Some(price) = price else { return self };
        let lines = [self.caption_block(), Block::text(price.clone()).one_line()];
        let face = Block::column(lines.map(Block::centered)).gap(0).class("priced");
        self.any.price = Some(price);
        self.face(face)
    }

    /// The caption as a block, for a face that has more than the caption.
    pub fn caption_block(&self) -> Block<'a, A> {
        Block::caption(self.any.caption.clone())
    }

    pub fn painted(mut self, color: PaletteIndex) -> Self {
        self.any.paint = Some(color);
        self
    }

    /// Draws the button with no edges, as a row of a table or a cell of a grid.
    pub fn flat(mut self) -> Self {
        self.any.is_flat = true;
        self
    }

    /// Draws the button as a dark panel in a gold frame, for a face that has a picture.
    pub fn card(mut self) -> Self {
        self.any.is_card = true;
        self.painted(BLACK)
    }

    /// Paints the button yellow, as the likeliest choice, without giving it the focus.
    pub fn likeliest_if(self, is_likeliest: bool) -> Self {
        if is_likeliest { self.painted(YELLOW) } else { self }
    }

    /// Leaves the button off a small display, which has no use for it or offers it in another way.
    pub fn frame_only(mut self) -> Self {
        self.any.is_frame_only = true;
        self
    }

    /// Changes the caption, and keeps the old caption as the button's name.
    pub fn captioned(mut self, caption: Phrase) -> Self {
        self.any.name = Some(std::mem::replace(&mut self.any.caption, caption));
        self
    }

    /// Gives the button a name for screen readers and scripts that differs from its caption.
    pub fn named(mut self, name: Phrase) -> Self {
        self.any.name = Some(name);
        self
    }

    pub(in crate::ui) fn within(mut self, group: &Phrase) -> Self {
        self.any.group = Some(group.clone());
        self
    }
}

impl AnyButton<'_> {
    pub fn new(caption: Phrase, action: AnyAction) -> Box<Self> {
        Box::new(Self {
            caption,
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
        })
    }

    /// The horizontal and vertical space between the button's edge and its face.
    pub fn margin(&self) -> (i32, i32) {
        if self.is_flat { (3, 1) } else { (9, 4) }
    }

    pub fn background(&self, theme: Theme, behind: PaletteIndex) -> PaletteIndex {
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
