//! The messages and glyphs that the site's build takes from the game, so that they have one source.

use wasm_bindgen::prelude::*;

use crate::pc::font;
use crate::words::{Language, Wording, phrase};

/// The page's own messages, which it needs before the game loads. Each is three strings: a
/// language, an id and a text.
#[wasm_bindgen]
pub fn page_words() -> Vec<String> {
    let messages = [
        ("elsewhere", phrase!("page-elsewhere")),
        ("play-here", phrase!("page-play-here")),
        ("panicked", phrase!("page-panicked")),
        ("not-loaded", phrase!("page-not-loaded")),
        ("too-old", phrase!("page-too-old")),
        ("reload", phrase!("page-reload")),
        ("later", phrase!("page-later")),
        ("new-version", phrase!("page-new-version")),
        ("storage-is-stuck", phrase!("page-storage-is-stuck")),
        ("no-script", phrase!("page-no-script")),
        ("licenses", phrase!("page-licenses")),
    ];
    let mut words = Vec::new();
    for language in Language::all() {
        for (id, phrase) in &messages {
            words.extend([language.code().to_owned(), (*id).to_owned(), phrase.worded(language)]);
        }
    }
    words
}

#[wasm_bindgen]
pub fn glyph(character: &str) -> Option<Vec<u8>> {
    font::glyph(character.parse().ok()?).map(Vec::from)
}
