//! Turns a real keyboard's keys into the PC's keystrokes. The desktop window and the browser both
//! use the W3C's names for keys.

use serde::Deserialize;

use crate::app::Typing;
use crate::pc::{Key, Keystroke};

/// A key press, described as a browser's `KeyboardEvent` describes it.
#[derive(Default, Deserialize)]
pub struct Press {
    /// The character that the key types, or else the key's name, such as `ArrowUp`.
    pub key: String,
    /// The key's physical position, such as `KeyD`.
    pub code: String,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    pub repeat: bool,
}

impl Press {
    /// The PC's keystroke for this press, or `None` if the press is ignored. `typing` says which
    /// kind of text field is open, if any.
    pub fn keystroke(&self, typing: Option<Typing>) -> Option<Keystroke> {
        let key = self
            .by_place()
            .filter(|_| typing != Some(Typing::Name))
            .map(Key::Char)
            .or_else(|| self.by_name())?;
        // A held color key must pick once, and a held F11 toggle once.
        let may_repeat =
            matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Backspace);
        (!self.repeat || may_repeat).then_some(Keystroke {
            key,
            ctrl: self.ctrl,
            alt: self.alt,
            shift: self.shift,
        })
    }

    /// The digit or letter at this key's position, for layouts that cannot type it. On AZERTY the
    /// digit row needs Shift, and a Russian or Greek layout has no Latin letters.
    fn by_place(&self) -> Option<char> {
        let is_foreign = self
            .key
            .parse()
            .is_ok_and(|letter| matches!(letter, '\u{370}'..'\u{1E00}' | '\u{3040}'..));
        let digit = self.code.strip_prefix("Digit").filter(|_| !self.shift);
        let key: char =
            digit.or(self.code.strip_prefix("Key").filter(|_| is_foreign))?.parse().ok()?;
        Some(key.to_ascii_lowercase())
    }

    fn by_name(&self) -> Option<Key> {
        let name = self.key.strip_prefix("Arrow").unwrap_or(&self.key);
        let stroke: Keystroke =
            if name == "Escape" { Key::Esc.into() } else { name.parse().ok()? };
        Some(stroke.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_goes_by_its_place_only_where_its_own_character_is_of_no_use() {
        let cases = [
            ("в", "KeyD", None, 'd'),
            ("δ", "KeyD", Some(Typing::Code), 'd'),
            ("в", "KeyD", Some(Typing::Name), 'в'),
            ("a", "KeyQ", None, 'a'),
            ("é", "Digit2", Some(Typing::Code), '2'),
            ("é", "Digit2", Some(Typing::Name), 'é'),
        ];
        for (key, code, typing, expected) in cases {
            let press = Press { key: key.into(), code: code.into(), ..Press::default() };
            assert_eq!(press.keystroke(typing), Some(Key::Char(expected).into()), "{key}");
        }
    }
}
