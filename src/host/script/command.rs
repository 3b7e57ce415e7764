//! Reads one line of an input script.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use crate::app::Event;
use crate::host::native::files;
use crate::pc::mouse::Button;
use crate::pc::{Key, Point};

pub enum Command {
    /// Events to hand to the app, in order.
    Input(Vec<Event>),
    Wait(Duration),
    Shot(PathBuf),
    Sound(PathBuf),
    Text,
    Speech,
    Buttons,
    Clipboard,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("unknown command {0:?}; expected one of {names}", names = FORMS.map(name_of).join(", "))]
    Unknown(String),
    #[error("cannot read {line:?}; expected {form}")]
    Malformed { line: String, form: &'static str },
}

const FORMS: [&str; 20] = [
    "move X Y, in whole pixels",
    "press left|right",
    "release left|right",
    "click X Y [right], in whole pixels",
    "key NAME, which is one character or Enter, Esc, Tab, Space, Backspace, Delete, Insert, Up, Down, \
     Left, Right, Home, End, PageUp, PageDown or F1 to F12, perhaps after Ctrl+, Alt+ or Shift+",
    "type TEXT",
    "paste TEXT",
    "wheel N, a whole number of notches",
    "leave with nothing after it",
    "close with nothing after it",
    "date YYYY-MM-DD",
    "wait MS, a whole number of milliseconds from 0 to 4294967295",
    "focus on|off",
    "drop PATH",
    "shot PATH",
    "sound PATH",
    "text with nothing after it",
    "speech with nothing after it",
    "buttons with nothing after it",
    "clipboard with nothing after it",
];

fn name_of(form: &str) -> &str {
    form.split(' ').next().unwrap_or(form)
}

impl Command {
    /// Reads a trimmed line. The line is given as bytes, since a path need not be UTF-8.
    pub fn parse(line: &[u8]) -> Result<Self, CommandError> {
        let text = String::from_utf8_lossy(line);
        let mut words = text.split_whitespace();
        let name = words.next().unwrap_or_default();
        let form = FORMS.into_iter().find(|form| name_of(form).eq_ignore_ascii_case(name));
        let form = form.ok_or_else(|| CommandError::Unknown(excerpt(name)))?;
        let name_end = line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len());
        Self::with_arguments(
            name_of(form),
            &words.collect::<Vec<_>>(),
            line[name_end..].trim_ascii(),
        )
        .ok_or_else(|| CommandError::Malformed { line: excerpt(&text), form })
    }

    fn with_arguments(name: &str, words: &[&str], rest: &[u8]) -> Option<Self> {
        let one = |event| Self::Input(vec![event]);
        let change = |button, is_down| Event::Button { button, is_down };
        let click = |to, button| Self::Input(vec![to, change(button, true), change(button, false)]);
        Some(match (name, words) {
            ("move", [x, y]) => one(movement(x, y)?),
            ("press" | "release", [side]) => one(change(button(side)?, name == "press")),
            ("click", [x, y]) => click(movement(x, y)?, Button::Left),
            ("click", [x, y, side]) => click(movement(x, y)?, button(side)?),
            ("key", [stroke]) => one(Event::Key(read(stroke)?)),
            ("type", [_, ..]) => Self::Input(
                str::from_utf8(rest)
                    .ok()?
                    .chars()
                    .map(|letter| Event::Key(Key::Char(letter).into()))
                    .collect(),
            ),
            ("paste", [_, ..]) => one(Event::Pasted(str::from_utf8(rest).ok()?.to_owned())),
            ("wheel", [notches]) => one(Event::Wheel(read(notches)?)),
            ("leave", []) => one(Event::PointerLeft),
            ("close", []) => one(Event::Close),
            ("date", [date]) if date.len() == 10 => one(Event::Date(read(date)?)),
            ("wait", [millis]) => Self::Wait(Duration::from_millis(read::<u32>(millis)?.into())),
            ("focus", [state]) => one(Event::Focus(choose(state, [("on", true), ("off", false)])?)),
            ("drop", _) => one(Event::Dropped(files::offer(path(rest)?))),
            ("shot", _) => Self::Shot(path(rest)?),
            ("sound", _) => Self::Sound(path(rest)?),
            ("text", []) => Self::Text,
            ("speech", []) => Self::Speech,
            ("buttons", []) => Self::Buttons,
            ("clipboard", []) => Self::Clipboard,
            _ => return None,
        })
    }
}

fn read<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

fn movement(x: &str, y: &str) -> Option<Event> {
    Some(Event::PointerMoved(Point::new(read::<i16>(x)?.into(), read::<i16>(y)?.into())))
}

fn button(word: &str) -> Option<Button> {
    choose(word, [("left", Button::Left), ("right", Button::Right)])
}

fn choose<T>(word: &str, choices: [(&str, T); 2]) -> Option<T> {
    choices.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, value)| value)
}

/// The rest of the line, without the quotes that a file manager puts around a copied path.
fn path(bytes: &[u8]) -> Option<PathBuf> {
    let bytes =
        bytes.strip_prefix(b"\"").and_then(|inner| inner.strip_suffix(b"\"")).unwrap_or(bytes);
    #[cfg(unix)]
    let name = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes);
    #[cfg(not(unix))]
    let name = str::from_utf8(bytes).ok()?;
    (!name.is_empty()).then(|| name.into())
}

fn excerpt(text: &str) -> String {
    text.chars().take(60).collect()
}
