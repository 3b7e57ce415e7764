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

/// Something that the host tells the app.
pub enum Event {
    /// The game has been running for this long, not counting suspensions.
    Time(Duration),
    /// The game has just spent this long in a frozen tab, a stopped process or a sleeping computer.
    Suspended(Duration),
    Date(Date),
    /// The time of day, in milliseconds since 1970.
    WallClock(u64),
    /// When the next day begins, in milliseconds since 1970.
    Midnight(u64),
    /// The pointer's position in pixels of the 640x480 screen. It may lie beyond the screen's edge.
    PointerMoved(Point),
    PointerLeft,
    Button {
        button: Button,
        is_down: bool,
    },
    /// The wheel has turned by this many notches, downward when positive.
    Wheel(i16),
    Key(Keystroke),
    /// A page has used the control that has this number and name in the screen's description.
    Activate(usize, String),
    /// The host's own text field now holds this text.
    FieldText(String),
    /// An input method is still composing this word. The finished word comes as keys.
    Composing(String),
    /// The player asks the host to go back one screen.
    Back,
    Environment(Environment),
    /// A small display has scrolled its list. These are the first and the last item in view.
    Scrolled([usize; 2]),
    /// A finger or the mouse has gone down on a web page, outside the frame.
    Touched,
    Focus(bool),
    Dropped(PlayerFile),
    /// Text from the clipboard. A picture from there comes as [`Event::Dropped`].
    Pasted(String),
    NoClipboard,
    Shared(ShareOutcome),
    /// The host could not show a folder that the app asked it to show.
    NoFileManager,
    /// The player has changed the window through the desktop rather than through the game.
    Window(WindowSettings),
    /// A job has ended. The answer is `None` if the worker broke down.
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
    /// Whether the player has a touch screen, and so no mouse or keyboard.
    pub is_touch: bool,
    /// Whether the display is small, so that the host lays out pages in place of the frame.
    pub is_compact: bool,
    pub prefers_stillness: bool,
    pub has_full_screen: bool,
    /// Whether the page was opened from the Home Screen, and not in a tab.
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
    /// The player has done something, so a tune may follow. Have the sound device ready.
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
    /// Give the player a file, on a host whose storage they cannot reach. If there is a message, a
    /// phone offers to send the file. [`Event::Shared`] follows.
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
