//! Turns Vietnamese letters back into the keys that typed them, except in a name. The input methods
//! Unikey and EVKey convert keys everywhere, and a program cannot switch them off.

use crate::framework::runtime::Typing;
use crate::pc::{Key, Keystroke};
use crate::unicode;

pub fn keys_behind(stroke: Keystroke, typing: Option<Typing>) -> Vec<Keystroke> {
    let keys = match (stroke.typed().and_then(|letter| letter.to_lowercase().next()), typing) {
        (_, Some(Typing::Name)) | (None, _) => return vec![stroke],
        (Some('ư'), _) => "w".to_owned(),
        // DD gives đ. A game has acted on the first D already, but in a field that D was erased.
        (Some('đ'), None) => "d".to_owned(),
        (Some('đ'), Some(Typing::Code)) => "dd".to_owned(),
        (Some(letter), Some(Typing::Code)) if !letter.is_ascii() => spelled(letter),
        _ => return vec![stroke],
    };
    keys.chars().map(|key| Key::Char(key).into()).collect()
}

/// Like [`keys_behind`], for the whole text of a host's own field. A pasted message is left as it
/// is.
pub fn text_behind(text: &str, typing: Option<Typing>) -> String {
    if text.trim().contains([' ', '#']) {
        return text.to_owned();
    }
    let text = unicode::composed(text);
    let keys = text.chars().flat_map(|letter| keys_behind(Key::Char(letter).into(), typing));
    keys.filter_map(|stroke| stroke.typed()).collect()
}

fn spelled(letter: char) -> String {
    let parts = unicode::decomposed(&letter.to_string());
    let base = parts.chars().next().unwrap_or(letter);
    let key = |part| match part {
        '\u{300}' => 'f',
        '\u{301}' => 's',
        '\u{302}' => base,
        '\u{303}' => 'x',
        '\u{306}' | '\u{31B}' => 'w',
        '\u{309}' => 'r',
        '\u{323}' => 'j',
        other => other,
    };
    // Telex types the tone last, but Unicode puts the dot below (J) before a circumflex.
    let mut keys: Vec<char> = parts.chars().map(key).collect();
    keys[1..].sort_by_key(|&key| key == 'j');
    keys.into_iter().collect()
}
