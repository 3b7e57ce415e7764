//! What the page tells the game. `Input` in `web/site/types.d.ts` must match.

use serde::Deserialize;

use crate::app::{App, Environment, Event, Location, PlayerFile, ShareOutcome};
use crate::host::keys::Press;
use crate::pc::mouse::Button;
use crate::pc::{Key, Point};
use crate::store::WindowSettings;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Tick,
    Leave,
    Touch,
    Back,
    Interrupt,
    Move(i32, i32),
    Button(i8, bool),
    Wheel(i16),
    Key(Press),
    Activate(usize, String),
    Text(String),
    Paste(String),
    NoClipboard,
    StorageIsTemporary(bool),
    Focus(bool),
    Environment(Environment),
    Scrolled([usize; 2]),
    Shared(ShareOutcome),
    FullScreen(bool),
    /// A file that the player gave: its name, and the number by which the page can fetch it.
    File(String, u32),
    Date(String),
}

impl Input {
    pub fn event(self, app: &App) -> Option<Event> {
        Some(match self {
            Self::Tick => return None,
            Self::Leave => Event::PointerLeft,
            Self::Touch => Event::Touched,
            Self::Back => Event::Back,
            Self::Interrupt => Event::Focus(false),
            Self::Move(x, y) => Event::PointerMoved(Point::new(x, y)),
            Self::Button(number, is_down) => Event::Button {
                button: *[Button::Left, Button::Middle, Button::Right].get(number as usize)?,
                is_down,
            },
            Self::Wheel(notches) => Event::Wheel(notches),
            Self::Key(press) => Event::Key(press.keystroke(app.typing())?),
            Self::Activate(number, name) => Event::Activate(number, name),
            Self::Text(text) => Event::FieldText(text),
            Self::Paste(text) => Event::Pasted(text),
            Self::NoClipboard => Event::NoClipboard,
            Self::StorageIsTemporary(is_temporary) => Event::StorageIsTemporary(is_temporary),
            Self::Focus(has_focus) => Event::Focus(has_focus),
            Self::Environment(environment) => Event::Environment(environment),
            Self::Scrolled(in_view) => Event::Scrolled(in_view),
            Self::Shared(outcome) => Event::Shared(outcome),
            Self::FullScreen(full_screen) => {
                Event::Window(WindowSettings { full_screen, ..app.window_settings() })
            }
            Self::File(name, number) => Event::Dropped(PlayerFile {
                name,
                location: Location(number.to_string().into()),
                is_folder: false,
            }),
            Self::Date(date) => Event::Date(date.parse().ok()?),
        })
    }
}

/// Whether the game handles this key. Other keys, such as F5 and Ctrl+R, are left to the browser.
pub fn is_game_key(press: &Press, app: &mut App) -> bool {
    match press.keystroke(None).map(|stroke| stroke.key.capital()) {
        Some(key) if press.ctrl => matches!(key, Key::Char('Z' | 'Y' | 'C')),
        Some(Key::F(5..=7)) | None => false,
        // Alt+D goes to the address bar, even where a button has D for its letter.
        Some(Key::Char('D')) if press.alt => false,
        Some(key) if press.alt => {
            key == Key::Enter || app.mnemonics().iter().any(|(letter, _)| letter.capital() == key)
        }
        Some(_) => true,
    }
}
