//! What passes between the app and its host.

use std::time::Duration;

use super::files::{FileAnswer, FileQuery, Pick, PlayerFile};
use crate::pc::clock::Date;
use crate::pc::mouse::Button;
use crate::pc::speaker::Tune;
use crate::pc::{Keystroke, Point};
use crate::store::{Report, StoreRequest, WindowSettings};
use crate::work::{Answer, Job};

/// Pairs an answer with its request. Answers may come in any order.
pub type Ticket = u64;

/// Something that has happened in the world.
pub enum Event {
    /// The game has been running for this long, not counting suspensions.
    Time(Duration),
    /// The game has just spent this long in a frozen tab, a stopped process or a sleeping computer.
    Suspended(Duration),
    Date(Date),
    /// Milliseconds since 1970.
    WallClock(u64),
    /// When the next day begins, by that same count.
    Midnight(u64),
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
    /// The control with this number in the outline, and this name, is used from outside the frame.
    Activate(usize, String),
    /// The host's own text field now holds this.
    FieldText(String),
    /// The word that an input method is still making. When it is done, it comes as keys.
    Composing(String),
    /// The player asks the host to go back one screen.
    Back,
    Environment(Environment),
    /// A small display has scrolled its list to this item.
    Scrolled(usize),
    Focus(bool),
    Dropped(PlayerFile),
    /// Text from the clipboard. A picture from there comes as [`Event::Dropped`].
    Pasted(String),
    NoClipboard,
    Shared(ShareOutcome),
    /// The folder that was to be shown could not be.
    NoFileManager,
    /// The player has changed the window through the desktop rather than through the game.
    Window(WindowSettings),
    /// With `None` if the worker broke down.
    Worked(Ticket, Option<Answer>),
    Stored(Report),
    Fetched(Ticket, FileAnswer),
    NoSoundDevice,
    /// Whether something is stored that the browser has not promised to keep.
    StorageIsTemporary(bool),
    /// The stored files could not be read at the start, and now they can.
    StorageRecovered,
    /// Part of the game has panicked. Nothing on screen can be trusted any more.
    Panicked,
    Close,
}

/// What the host's display and its system are like.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Environment {
    /// The player has a touch screen, and so no mouse or keyboard.
    pub is_touch: bool,
    /// It shows pages of its own in place of the frame.
    pub is_compact: bool,
    pub prefers_stillness: bool,
    pub has_full_screen: bool,
    /// The page was opened from the Home Screen, and not in a tab.
    pub is_installed: bool,
}

impl Default for Environment {
    fn default() -> Self {
        Self {
            is_touch: false,
            is_compact: false,
            prefers_stillness: false,
            has_full_screen: true,
            is_installed: false,
        }
    }
}

/// What became of something that was to be shared.
#[derive(serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShareOutcome {
    Copied,
    Sent,
    /// A file of this name was written where the player chose.
    Saved(String),
    /// The browser was asked to download a file, and does not say whether it has. This holds the
    /// file's name, and whether it is meant for a friend.
    Downloading(String, bool),
    /// This text could be neither copied nor sent.
    Refused(String),
}

/// Something that the app needs the host to do.
pub enum Request {
    Play(Tune),
    /// The player has stirred, so a tune may follow: have the sound device ready.
    ExpectSound,
    Window(WindowSettings),
    /// Have a worker do this, and then send [`Event::Worked`].
    Work(Ticket, Job),
    /// Give this to the write queue, and pass its reports on as [`Event::Stored`].
    Store(Option<Ticket>, StoreRequest),
    /// Look among the player's files, and then send [`Event::Fetched`].
    Files(Ticket, FileQuery),
    /// Open the host's picker. A file that is chosen comes as [`Event::Dropped`].
    Pick(Pick),
    /// Put this on the clipboard, or on a phone offer to send it, and then send [`Event::Shared`].
    Share(String),
    /// Put this on the clipboard, on a phone too, and then send [`Event::Shared`].
    Copy(String),
    /// Hand the player a file, for a host whose storage they cannot get at. With a message, a
    /// phone offers to send it. [`Event::Shared`] follows.
    GiveFile {
        name: String,
        bytes: Vec<u8>,
        message: Option<String>,
    },
    /// Open this folder in the file manager.
    ShowFolder(String),
    /// Read the clipboard, and then send [`Event::Pasted`].
    Paste,
    /// The answer is no longer wanted. A write is carried out all the same.
    Cancel(Ticket),
}
