//! What a screen is: a view of some state, and the actions that change it.

use std::time::Duration;

use super::Context;
use crate::framework::client::PlayerFile;
use crate::framework::sounds;
use crate::pc::{Key, Keystroke};
use crate::session::LiveGame;
use crate::session::history::Placing;
use crate::ui::{Theme, Ui};
use crate::words::{Phrase, phrase};

pub trait Screen {
    /// What the player can ask of this screen.
    type Action: Clone + 'static;

    fn presentation(&self) -> Presentation;

    /// Draws everything below the title bar, and so declares the controls.
    fn view(&self, ui: &mut Ui<Self::Action>, context: &Context);

    fn act(&mut self, action: Self::Action, context: &mut Context);

    /// Takes a key that no control wants.
    fn stray_key(&mut self, stroke: Keystroke, context: &mut Context) {
        refuse_key(stroke, context);
    }

    /// Whether the screen is still reading what its keys act on. Meanwhile, keys wait in the
    /// keyboard.
    fn is_loading(&self, _context: &Context) -> bool {
        false
    }

    /// A few words for the title bar.
    fn subtitle(&self) -> Option<Phrase> {
        None
    }

    /// The session of the game that is played here, if there is one. Every change to it is saved
    /// automatically.
    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        None
    }

    /// The kind of text field that has the keyboard, if any has.
    fn typing(&self) -> Option<Typing> {
        None
    }

    /// Takes the whole text of the host's own field.
    fn set_text(&mut self, _text: &str, _context: &mut Context) {}

    /// Takes the word that an input method is still composing.
    fn compose(&mut self, _word: &str) {}

    fn paste(&mut self, _text: &str, context: &mut Context) {
        context.tell(phrase!("paste-elsewhere"));
    }

    /// Takes a file that was dropped on the window.
    fn drop_file(&mut self, _file: PlayerFile, context: &mut Context) {
        context.tell(phrase!("drop-elsewhere"));
    }

    /// Catches up with the clock, and with any of its tasks that have been answered.
    /// It is called after everything that happens while this screen is on top.
    fn update(&mut self, _context: &mut Context) {}

    /// Learns that the round which has just ended has a place in a best ten.
    fn placed(&mut self, _placing: Placing) {}

    /// Learns of anything else that happens while this screen is on top.
    fn on_event(&mut self, _event: ScreenEvent, _context: &mut Context) {}
}

/// A character key with no use beeps, as in the original.
pub fn refuse_key(stroke: Keystroke, context: &mut Context) {
    if let Some(character) = stroke.typed() {
        context.play(sounds::WRONG_KEY);
        context.tell(phrase!("key-has-no-use", key = Key::Char(character).capital().to_string()));
    }
}

#[derive(Clone)]
pub enum Presentation {
    /// The screen fills the desktop, under this title.
    Page(Phrase, Theme),
    /// The screen is a dialog over the screen below.
    Floating,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScreenEvent {
    /// A key or a button has gone down, and is about to be acted on.
    Input,
    /// A key, a button or a finger has gone down, even if nothing is going to act on it.
    Touched,
    PointerMoved,
    PointerLeft,
    /// A mouse button has come up.
    Released,
    Wheel(i16),
    /// The player is going elsewhere: to another window or screen, or away for good.
    Interrupted,
    /// The screen that covered this one has closed.
    Uncovered,

    /// A small display has scrolled its list. These are the first and the last item in view.
    Scrolled([usize; 2]),
}

impl ScreenEvent {
    /// Ends the celebration that began at `won_at`, if this is an input that came after the win.
    pub fn skip_celebration(self, won_at: &mut Option<Duration>, now: Duration) {
        won_at.take_if(|start| self == Self::Input && *start < now);
    }
}

/// What is typed into a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Name,
    Code,
}
