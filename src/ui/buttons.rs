//! Draws push buttons, and makes their controls.

use super::page::{AnyButton, Focus};
use super::{AnyUi, Button, ButtonState, Canvas, Control, Ink, Relief, Ui};
use crate::pc::ega::*;
use crate::pc::font::CELL;
use crate::pc::{Key, PaletteIndex, Rect};
use crate::words::Phrase;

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

    pub(super) fn name_of(&self, button: &AnyButton) -> String {
        let own = match &button.name {
            Some(name) => self.say(name),
            None => self.caption(button.caption.clone()).text,
        };
        button.group.as_ref().map_or(own.clone(), |group| format!("{}: {own}", self.say(group)))
    }
}

impl<A> Ui<'_, '_, A> {
    /// Draws a button, sunk while the pointer is over it.
    pub fn place(&mut self, area: Rect, button: &Button<A>) -> &mut Control {
        self.any.place_on(area, &button.any, self.any.theme().face)
    }

    /// Lists a button under More. The button's keys work even while More is closed.
    pub fn command(&mut self, button: Button<A>) {
        let is_listed = !(button.any.is_frame_only && self.scene.is_compact);
        self.any.control_for(None, &button.unfocusable().any).is_command = is_listed;
    }

    /// Draws a button in the frame. A small display lists the button under More instead.
    pub fn place_or_command(&mut self, area: Rect, button: &Button<A>) {
        self.place(area, button).is_command = self.scene.is_compact;
    }
}

impl AnyUi<'_, '_> {
    pub(super) fn place_on(
        &mut self,
        area: Rect,
        button: &AnyButton,
        behind: PaletteIndex,
    ) -> &mut Control {
        let theme = self.theme();
        let background = button.background(theme, behind);
        let is_hovered = button.state == ButtonState::Normal && self.is_hovered(area);
        let is_sunk = !button.is_flat && (is_hovered || button.state == ButtonState::Latched);
        self.fill(area, background);
        if button.is_card {
            self.card(area, background);
            if is_hovered {
                self.outline(area, theme.light);
                self.outline(area.inset(1), theme.alert);
            }
        } else if !button.is_flat {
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

    fn control_for(&mut self, area: Option<Rect>, button: &AnyButton) -> &mut Control {
        let Caption { text, underlined } = self.caption(button.caption.clone());
        let letter = underlined.and_then(|place| text.chars().nth(place));
        let name = self.name_of(button);
        let control = self.controls.add(Control::new(area, name, button.action.clone()));
        control.state = button.state;
        control.price.clone_from(&button.price);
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
