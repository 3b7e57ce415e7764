//! What a screen is: a view of some state, and the actions that change it.

use std::path::PathBuf;

use super::context::Context;
use super::route::Reply;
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

    /// A few words for the title bar.
    fn subtitle(&self) -> Option<Phrase> {
        None
    }

    /// Whether keys type text here, so that an input method is wanted.
    fn takes_text(&self) -> bool {
        false
    }

    /// Takes a file that was dropped on the window.
    fn drop_file(&mut self, _path: PathBuf, context: &mut Context) {
        context.tell(Phrase::DropElsewhere);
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

#[derive(Clone)]
pub enum Look {
    /// It fills the desktop, under this title.
    Page(Phrase, Theme),
    /// It is a dialog over the screen below.
    Floating,
}

pub enum Stimulus {
    /// Time has passed, or a job has finished.
    Tick,
    /// A key or a button has gone down, and is about to be acted on.
    Input,
    PointerMoved,
    PointerLeft,
    /// A mouse button has come up.
    Released,
    Wheel(i16),
    /// The player is going elsewhere: to another window or screen, or away for good.
    Interrupted,
    /// Another screen has opened on top.
    Covered,
    /// The screen on top has closed, perhaps with an answer.
    Uncovered(Option<Reply>),
}

/// A screen with its action type hidden, so that screens of all kinds can be stacked.
pub trait AnyScreen {
    fn look(&self) -> Look;
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);
    fn click(&mut self, point: Point, context: &mut Context);
    fn press(&mut self, stroke: Keystroke, context: &mut Context);
    fn sense(&mut self, stimulus: Stimulus, context: &mut Context);
    fn takes_text(&self) -> bool;
    fn drop_file(&mut self, path: PathBuf, context: &mut Context);
    fn buttons(&self) -> Vec<(Rect, String)>;
    fn mnemonics(&self) -> Vec<(Key, Rect)>;
    fn subtitle(&self) -> Option<Phrase>;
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

    fn takes_text(&self) -> bool {
        self.screen.takes_text()
    }

    fn drop_file(&mut self, path: PathBuf, context: &mut Context) {
        self.screen.drop_file(path, context);
    }

    fn buttons(&self) -> Vec<(Rect, String)> {
        self.controls.placed().collect()
    }

    fn mnemonics(&self) -> Vec<(Key, Rect)> {
        self.controls.mnemonics().collect()
    }

    fn subtitle(&self) -> Option<Phrase> {
        self.screen.subtitle()
    }

    fn layer(&self) -> &'static str {
        self.controls.layer()
    }
}
