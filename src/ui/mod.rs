//! Widgets, drawn afresh for every frame.
//!
//! A screen describes itself to a [`Ui`]. Each call both draws a widget and records what it
//! does, so a control has one box, and cannot be drawn in one place and clicked in another.

mod bars;
mod buttons;
mod canvas;
mod choices;
mod controls;
mod description;
pub mod effects;
#[rustfmt::skip] // A row to a line, so that each icon can be seen.
pub mod icons;
mod list;
mod marquee;
mod notice;
mod page;
mod postcard;
mod speech;
mod text;
mod theme;

use std::ops::{Deref, DerefMut};

pub use bars::{DESKTOP, MORE_KEY, Remark, TitleButton};

pub use canvas::{Canvas, Relief, Scene};
pub use controls::{ButtonState, Command, Control, ControlDescription, Controls, KeyResponse};
pub use description::{FieldDescription, FrameDescription, Label};
pub use list::{List, ListMove};
pub use marquee::Marquee;
pub use notice::Notice;
pub use page::{Block, Button, Chip, Columns, Form, ListItem, Node, Tone};
pub use postcard::Postcard;
pub use text::{Ink, greatest_height};
pub use theme::Theme;

use crate::pc::{Keystroke, Rect};

/// A canvas, and the controls drawn on it so far. `A` is the type of the controls' actions.
pub struct Ui<'a, 'pc, A> {
    canvas: &'a mut Canvas<'pc>,
    controls: &'a mut Controls<A>,
}

impl<'a, 'pc, A: Clone> Ui<'a, 'pc, A> {
    /// Lets `view` draw, and leaves its controls in `controls`.
    pub fn draw(
        canvas: &mut Canvas<'pc>,
        controls: &mut Controls<A>,
        view: impl FnOnce(&mut Ui<'_, 'pc, A>),
    ) {
        let layer_before = controls.clear();
        view(&mut Ui { canvas, controls });
        if controls.layer() != layer_before {
            controls.forget_focus();
        }
        // A small display shows the focus on its own buttons, so the frame needs no ring there.
        if let Some(focused) = controls.focused().and_then(|control| control.area)
            && !canvas.scene.is_compact
        {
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

    /// Names the view that a screen now shows. When the name changes, the shell ignores the second
    /// half of a double click.
    pub fn name_layer(&mut self, name: &'static str) {
        self.controls.name_layer(name);
    }

    /// Starts a dialog. The controls drawn so far stop taking input.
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
