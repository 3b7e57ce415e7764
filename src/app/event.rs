//! What passes between the app and its host.

use std::path::PathBuf;
use std::time::Duration;

use super::jobs::Job;
use crate::pc::Point;
use crate::pc::clock::Date;
use crate::pc::keyboard::Keystroke;
use crate::pc::mouse::Button;
use crate::pc::speaker::Tune;
use crate::store::settings::WindowSettings;

/// Something that has happened in the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// This long has passed since the start.
    Time(Duration),
    Date(Date),
    /// In pixels of the 640x480 screen, and perhaps beyond its edge.
    PointerMoved(Point),
    PointerLeft,
    Button {
        button: Button,
        is_down: bool,
    },
    /// Notches, downward when positive.
    Wheel(i16),
    Key(Keystroke),
    Focus(bool),
    Dropped(PathBuf),
    /// The player has changed the window through the desktop rather than through the game.
    Window(WindowSettings),
    JobFinished,
    NoSoundDevice,
    /// Part of the game has panicked. Nothing on screen can be trusted any more.
    Fault,
    Close,
}

/// Something that the app needs the host to do.
pub enum Request {
    Play(Tune),
    /// The player has stirred, so a tune may follow: have the sound device ready.
    ExpectSound,
    Window(WindowSettings),
    /// Run this off the event loop, and then send [`Event::JobFinished`].
    Run(Job),
}
