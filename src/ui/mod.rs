//! Widgets, drawn afresh for every frame.
//!
//! A screen describes itself to a [`Ui`]. Each call both draws a widget and records what it
//! does, so a control has one box, and cannot be drawn in one place and clicked in another.

mod bars;
mod buttons;
mod canvas;
mod controls;
mod dialog;
pub mod effects;
mod guide;
#[rustfmt::skip] // A row to a line, so that each icon can be seen.
pub mod icons;
mod list;
mod marquee;
mod notice;
mod options;
mod text;
mod theme;

use std::ops::{Deref, DerefMut};

pub use bars::{DESKTOP, Remark, TitleButton};
pub use buttons::ButtonState;
pub use canvas::{Canvas, Relief, Scene};
pub use controls::{Control, ControlGuide, Controls, KeyResponse, Role};
pub use guide::{FieldGuide, Guide, PassageKind};
pub use list::{List, ListMove};
pub use marquee::Marquee;
pub use notice::Notice;
pub use text::{Ink, Label};
pub use theme::Theme;

use crate::pc::{Key, Keystroke, Rect};
use crate::words::Phrase;

/// A canvas, and the controls drawn on it so far. `A` is what using a control asks for.
pub struct Ui<'a, 'pc, A> {
    canvas: &'a mut Canvas<'pc>,
    controls: &'a mut Controls<A>,
    /// What one of the status bar's keys would cost the player.
    cost: Option<(Key, Phrase)>,
}

impl<'a, 'pc, A: Clone> Ui<'a, 'pc, A> {
    /// Lets `view` draw, and leaves its controls in `controls`.
    pub fn draw(
        canvas: &mut Canvas<'pc>,
        controls: &mut Controls<A>,
        view: impl FnOnce(&mut Ui<'_, 'pc, A>),
    ) {
        let layer_before = controls.clear();
        view(&mut Ui { canvas, controls, cost: None });
        if controls.layer() != layer_before {
            controls.forget_focus();
        }
        if let Some(focused) = controls.focused().and_then(|control| control.guide.area) {
            canvas.focus_ring(focused);
        }
    }

    /// Makes `area` clickable, without drawing anything.
    pub fn region(&mut self, area: Rect, name: String, action: A) -> &mut Control<A> {
        self.controls.add(Control::new(Some(area), name, action))
    }

    /// Gives a key an action that has no place on screen.
    pub fn shortcut(&mut self, key: impl Into<Keystroke>, action: A) {
        self.controls.add(Control::new(None, String::new(), action)).key(key);
    }

    /// Starts a dialog: the controls drawn so far stop answering.
    pub fn begin_layer(&mut self, name: &'static str) {
        self.controls.begin_layer(name);
    }
}

impl<'pc, A> Deref for Ui<'_, 'pc, A> {
    type Target = Canvas<'pc>;

    fn deref(&self) -> &Canvas<'pc> {
        self.canvas
    }
}

impl<A> DerefMut for Ui<'_, '_, A> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.canvas
    }
}
