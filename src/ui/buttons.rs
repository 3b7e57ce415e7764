//! Push buttons.

use super::icons::Icon;
use super::{Block, Canvas, Control, Ink, Relief, Theme, Ui};
use crate::pc::ega::*;
use crate::pc::font::CELL;
use crate::pc::{Key, Keystroke, PaletteIndex, Rect};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ButtonState {
    #[default]
    Normal,
    /// The button is drawn held down, because it is the current choice.
    Latched,
    /// The button is of no use now. Pressing it changes nothing, though the screen may say why.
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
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
    pub(super) caption: Phrase,
    pub(super) action: A,
    pub(super) state: ButtonState,
    pub(super) icon: Option<Icon>,
    /// A block that is drawn in place of the caption.
    pub(super) face: Option<Block<'a, A>>,
    pub(super) is_flat: bool,
    pub(super) is_frame_only: bool,
    pub(super) keys: Vec<Keystroke>,
    name: Option<Phrase>,
    group: Option<Phrase>,
    paint: Option<PaletteIndex>,
    focus: Focus,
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
            is_frame_only: false,
            keys: Vec::new(),
            name: None,
            group: None,
            paint: None,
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

    pub fn painted(self, color: PaletteIndex) -> Self {
        Self { paint: Some(color), ..self }
    }

    /// Draws the button with no edges, as a row of a table or a cell of a grid.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }

    /// Leaves the button off a small display, which has no use for it or offers it in another way.
    pub fn frame_only(self) -> Self {
        Self { is_frame_only: true, ..self }
    }

    /// Gives the button a name for screen readers and scripts that differs from its caption.
    pub fn named(self, name: Phrase) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(super) fn within(self, group: &Phrase) -> Self {
        Self { group: Some(group.clone()), ..self }
    }

    /// The horizontal and vertical space between the button's edge and its face.
    pub(super) fn margin(&self) -> (i32, i32) {
        if self.is_flat { (3, 1) } else { (9, 4) }
    }

    pub(super) fn background(&self, theme: Theme, behind: PaletteIndex) -> PaletteIndex {
        match (self.state, self.paint) {
            (ButtonState::Latched, _) if self.is_flat => theme.selection,
            (ButtonState::Latched, _) => theme.light,
            (_, Some(color)) => color,
            _ if self.is_flat => behind,
            (ButtonState::Normal, _) if self.focus == Focus::Default && self.face.is_none() => {
                theme.alert
            }
            _ => theme.face,
        }
    }
}

/// A button's text, and the index of the underlined letter in that text.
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

    pub(super) fn write_caption(&mut self, bounds: Rect, caption: Phrase, ink: Ink) {
        let Caption { text, underlined } = self.caption(caption);
        let cells = self.label(bounds, text, ink);
        if let Some(place) = underlined.filter(|_| !self.is_touch()) {
            let size = cells.height() / CELL;
            let left = cells.left + place as i32 * CELL * size;
            self.fill(Rect::sized(left, cells.bottom + 1, (CELL - 1) * size, size), ink.color);
        }
    }

    pub(super) fn name_of<A>(&self, button: &Button<A>) -> String {
        let own = match &button.name {
            Some(name) => self.say(name),
            None => self.caption(button.caption.clone()).text,
        };
        button.group.as_ref().map_or(own.clone(), |group| format!("{}: {own}", self.say(group)))
    }
}

impl<A: Clone> Ui<'_, '_, A> {
    /// Draws a button, sunk while the pointer is over it.
    pub fn place(&mut self, area: Rect, button: &Button<A>) -> &mut Control<A> {
        self.place_on(area, button, self.theme().face)
    }

    pub(super) fn place_on(
        &mut self,
        area: Rect,
        button: &Button<A>,
        behind: PaletteIndex,
    ) -> &mut Control<A> {
        let theme = self.theme();
        let background = button.background(theme, behind);
        let is_hovered = button.state == ButtonState::Normal && self.is_hovered(area);
        let is_sunk = !button.is_flat && (is_hovered || button.state == ButtonState::Latched);
        self.fill(area, background);
        if !button.is_flat {
            self.outline(area, BLACK);
            self.bevel(area.inset(1), if is_sunk { Relief::Sunken } else { Relief::Raised }, 2);
        } else if is_hovered {
            self.outline(area, theme.shade);
        }
        let inside = area.shifted(is_sunk.into(), is_sunk.into());
        let ink = if button.state == ButtonState::Dimmed { theme.shade } else { theme.text };
        match (&button.face, button.icon) {
            (Some(face), _) => {
                let (across, down) = button.margin();
                self.lay_out(inside.padded(across, down), face, background);
            }
            (None, Some(icon)) => self.stamp(inside.inset(3), icon, ink),
            (None, None) => {
                self.write_caption(inside.inset(3), button.caption.clone(), Ink::centered(ink))
            }
        }
        self.control_for(Some(area), button)
    }

    /// Lists a button under More. The button's keys work even while More is closed.
    pub fn command(&mut self, button: Button<A>) {
        let is_listed = !(button.is_frame_only && self.scene.is_compact);
        self.control_for(None, &button.unfocusable()).is_command = is_listed;
    }

    /// Draws a button in the frame. A small display lists the button under More instead.
    pub fn place_or_command(&mut self, area: Rect, button: &Button<A>) {
        self.place(area, button).is_command = self.scene.is_compact;
    }

    fn control_for(&mut self, area: Option<Rect>, button: &Button<A>) -> &mut Control<A> {
        let Caption { text, underlined } = self.caption(button.caption.clone());
        let letter = underlined.and_then(|place| text.chars().nth(place));
        let name = self.name_of(button);
        let control = self.controls.add(Control::new(area, name, button.action.clone()));
        control.state = button.state;
        control.mnemonic =
            letter.map(|letter| Key::Char(letter).capital()).filter(|_| area.is_some());
        for &key in &button.keys {
            control.key(key);
        }
        if button.is_flat {
            control.with_edges();
        }
        match button.focus {
            Focus::Reachable => control.focusable(),
            Focus::Default => control.default(),
            // A translation may underline a letter of its own beside the play key.
            Focus::Never if button.keys.iter().any(|stroke| stroke.typed().is_some()) => control,
            Focus::Never => control.without_mnemonic(),
        }
    }
}
