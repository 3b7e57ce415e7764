//! Keys, and the queue in which they wait to be read.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A character as typed, so with Shift and Caps Lock applied.
    Char(char),
    /// A function key, 1 to 12.
    F(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMES: [(Key, &str); 15] = [
    (Key::Char(' '), "Space"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Insert, "Insert"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

impl Key {
    /// The key with any letter in capitals, which is how keys are compared and shown.
    pub fn capital(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_uppercase().next().unwrap_or(letter)),
            other => other,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => out.write_str(name),
            (None, Self::F(number)) => write!(out, "F{number}"),
            (None, Self::Char(letter)) => write!(out, "{letter}"),
            (None, other) => write!(out, "{other:?}"),
        }
    }
}

/// A key together with the modifiers that were held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Keystroke {
    pub const fn ctrl(letter: char) -> Self {
        Self { key: Key::Char(letter), ctrl: true, alt: false, shift: false }
    }

    /// The character that this keystroke types, unless it is a shortcut.
    pub fn typed(self) -> Option<char> {
        match self.key {
            Key::Char(letter) if !self.ctrl && !self.alt => Some(letter),
            _ => None,
        }
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self { key, ctrl: false, alt: false, shift: false }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownKey;

impl FromStr for Keystroke {
    type Err = UnknownKey;

    /// Reads one character or a key's name in any case, after any of `Ctrl+`, `Alt+`, `Shift+`.
    fn from_str(mut text: &str) -> Result<Self, UnknownKey> {
        let mut stroke = Self::from(Key::Esc);
        while let Some((modifier, rest)) = text.split_once('+').filter(|(_, rest)| !rest.is_empty())
        {
            match modifier.to_ascii_lowercase().as_str() {
                "ctrl" => stroke.ctrl = true,
                "alt" => stroke.alt = true,
                "shift" => stroke.shift = true,
                _ => return Err(UnknownKey),
            }
            text = rest;
        }
        let mut named = NAMES.iter().map(|&(key, _)| key).chain((1..=12).map(Key::F));
        stroke.key = match text.parse() {
            Ok(letter) if stroke.shift => Key::Char(letter).capital(),
            Ok(letter) => Key::Char(letter),
            Err(_) => {
                named.find(|key| key.to_string().eq_ignore_ascii_case(text)).ok_or(UnknownKey)?
            }
        };
        Ok(stroke)
    }
}

/// The type-ahead buffer. Unlike the BIOS's, it never fills up.
#[derive(Default)]
pub struct Keyboard(VecDeque<Keystroke>);

impl Keyboard {
    /// Adds a keystroke to the end of the buffer.
    pub fn strike(&mut self, stroke: Keystroke) {
        self.0.push_back(stroke);
    }

    pub fn read_key(&mut self) -> Option<Keystroke> {
        self.0.pop_front()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_in_any_case_and_after_modifiers() {
        assert_eq!("pageUP".parse(), Ok(Keystroke::from(Key::PageUp)));
        assert_eq!("f12".parse(), Ok(Keystroke::from(Key::F(12))));
        assert_eq!("ALT+Enter".parse(), Ok(Keystroke { alt: true, ..Key::Enter.into() }));
        assert_eq!("Ctrl++".parse(), Ok(Keystroke { ctrl: true, ..Key::Char('+').into() }));
        assert_eq!("+".parse(), Ok(Keystroke::from(Key::Char('+'))));
    }

    #[test]
    fn other_names_are_refused() {
        for name in ["", "F13", "Meta+a", "Ctrl+", "ab"] {
            assert_eq!(name.parse::<Keystroke>(), Err(UnknownKey), "{name}");
        }
    }
}
