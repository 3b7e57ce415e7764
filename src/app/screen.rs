//! What a screen is: a view of some state, and the actions that change it.

use super::context::Context;
use super::sounds;
use crate::pc::keyboard::{Key, Keystroke};
use crate::pc::{Point, Rect};
use crate::ui::{Canvas, Controls, KeyResponse, Theme, Ui};
use crate::words::Phrase;

pub trait Screen {
    /// What the player can ask of this screen.
    type Action: Clone;

    fn look(&self) -> Look;

    /// Draws everything below the title bar, and so declares the controls.
    fn view(&self, ui: &mut Ui<Self::Action>, context: &Context);

    fn act(&mut self, action: Self::Action, context: &mut Context);

    /// Takes a key that no control wants.
    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        refuse_key(stroke, context);
    }

    /// Learns of anything else that happens while this screen is on top.
    fn sense(&mut self, _stimulus: Stimulus, _context: &mut Context) {}
}

/// A character key with no use beeps, as in the original.
pub fn refuse_key(stroke: Keystroke, context: &mut Context) {
    if let Some(character) = stroke.typed() {
        context.play(sounds::WRONG_KEY);
        context.tell(Phrase::KeyHasNoUse(Key::Char(character).capital().to_string()));
    }
}

pub enum Look {
    /// It fills the desktop, under this title.
    Page(Phrase, Theme),
}

pub enum Stimulus {
    /// Time has passed.
    Tick,
    /// A key or a button has gone down, and is about to be acted on.
    Input,
}

/// A screen with its action type hidden, so that screens of all kinds can be stacked.
pub trait AnyScreen {
    fn look(&self) -> Look;
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);
    fn click(&mut self, point: Point, context: &mut Context);
    fn press(&mut self, stroke: Keystroke, context: &mut Context);
    fn sense(&mut self, stimulus: Stimulus, context: &mut Context);
    fn buttons(&self) -> Vec<(Rect, String)>;
    fn layer(&self) -> &'static str;
}

pub fn staged(screen: impl Screen + 'static) -> Box<dyn AnyScreen> {
    Box::new(Staged { screen, controls: Controls::default() })
}

/// A screen with the controls that it last drew.
struct Staged<S: Screen> {
    screen: S,
    controls: Controls<S::Action>,
}

impl<S: Screen> AnyScreen for Staged<S> {
    fn look(&self) -> Look {
        self.screen.look()
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        Ui::draw(canvas, &mut self.controls, |ui| self.screen.view(ui, context));
    }

    fn click(&mut self, point: Point, context: &mut Context) {
        if let Some(action) = self.controls.click(point) {
            self.screen.act(action, context);
        }
    }

    fn press(&mut self, stroke: Keystroke, context: &mut Context) {
        match self.controls.press(stroke) {
            KeyResponse::Act(action) => self.screen.act(action, context),
            KeyResponse::FocusMoved => {}
            KeyResponse::Unused => self.screen.stray_key(stroke, context),
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        self.screen.sense(stimulus, context);
    }

    fn buttons(&self) -> Vec<(Rect, String)> {
        self.controls.placed().collect()
    }

    fn layer(&self) -> &'static str {
        self.controls.layer()
    }
}
