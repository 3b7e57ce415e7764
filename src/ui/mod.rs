//! Widgets, drawn afresh for every frame.
//!
//! A screen describes itself to a [`Ui`]. Each call both draws a widget and records what it
//! does, so a control has one box, and cannot be drawn in one place and clicked in another.

mod action;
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
mod typed_controls;

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

pub use bars::{DESKTOP, MORE_KEY, Remark, TitleButton};

pub use canvas::{Canvas, Relief, Scene};
pub use controls::{AnyControls, ButtonState, Command, Control, ControlDescription, KeyResponse};
pub use description::{FieldDescription, FrameDescription, Label};
pub use list::{List, ListMove};
pub use marquee::Marquee;
pub use notice::Notice;
pub use page::{Block, Button, Chip, Columns, Form, ListItem, Node, Tone};
pub use postcard::Postcard;
pub use text::{Ink, greatest_height};
pub use theme::Theme;
pub use typed_controls::Controls;

use crate::pc::{Keystroke, Rect};
use action::AnyAction;

/// A canvas, and the controls drawn on it so far. `A` is the type of the controls' actions.
pub struct Ui<'a, 'pc, A> {
    any: AnyUi<'a, 'pc>,
    action: PhantomData<A>,
}

/// A [`Ui`] for actions of any type.
struct AnyUi<'a, 'pc> {
    canvas: &'a mut Canvas<'pc>,
    controls: &'a mut AnyControls,
}

impl<'a, 'pc, A: 'static> Ui<'a, 'pc, A> {
    /// Lets `view` draw, and leaves its controls in `controls`.
    pub fn draw(
        canvas: &mut Canvas<'pc>,
        controls: &mut Controls<A>,
        view: impl FnOnce(&mut Ui<'_, 'pc, A>),
    ) {
        let layer_before = controls.any.clear();
        let mut ui = Ui { any: AnyUi { canvas, controls: &mut controls.any }, action: PhantomData };
        view(&mut ui);
        ui.any.show_focus(layer_before);
    }

    /// Makes `area` clickable, without drawing anything.
    pub fn region(&mut self, area: Rect, name: String, action: A) -> &mut Control {
        self.any.region(area, name, AnyAction::new(action))
    }

    /// Gives a key an action that has no place on screen.
    pub fn shortcut(&mut self, key: impl Into<Keystroke>, action: A) {
        self.any.shortcut(key.into(), AnyAction::new(action));
    }

    /// Names the view that a screen now shows. When the name changes, the shell ignores the second
    /// half of a double click.
    pub fn name_layer(&mut self, name: &'static str) {
        self.any.controls.name_layer(name);
    }

    /// Starts a dialog. The controls drawn so far stop taking input.
    pub fn begin_layer(&mut self, name: &'static str) {
        self.any.controls.begin_layer(name);
    }
}

impl AnyUi<'_, '_> {
    fn region(&mut self, area: Rect, name: String, action: AnyAction) -> &mut Control {
        self.controls.add(Control::new(Some(area), name, action))
    }

    fn shortcut(&mut self, key: Keystroke, action: AnyAction) {
        self.controls.add(Control::new(None, String::new(), action)).key(key);
    }

    fn show_focus(&mut self, layer_before: &str) {
        if self.controls.layer() != layer_before {
            self.controls.forget_focus();
        }
        // A small display shows the focus on its own buttons, so the frame needs no ring there.
        if let Some(focused) = self.controls.focused().and_then(|control| control.area)
            && !self.scene.is_compact
        {
            self.focus_ring(focused);
        }
    }
}

impl<'pc, A> Deref for Ui<'_, 'pc, A> {
    type Target = Canvas<'pc>;

    fn deref(&self) -> &Canvas<'pc> {
        self.any.canvas
    }
}

impl<A> DerefMut for Ui<'_, '_, A> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.any.canvas
    }
}

impl<'pc> Deref for AnyUi<'_, 'pc> {
    type Target = Canvas<'pc>;

    fn deref(&self) -> &Canvas<'pc> {
        self.canvas
    }
}

impl DerefMut for AnyUi<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.canvas
    }
}
