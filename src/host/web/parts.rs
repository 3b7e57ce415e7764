//! The messages and glyphs that the site's build takes from the game, so that they have one source.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use crate::pc::font;
use crate::words::{Language, Wording, phrase};

/// The page's own messages in each language, as JSON. The page needs them before the game loads.
#[wasm_bindgen]
pub fn page_words() -> String {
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
    let worded =
        |language| messages.iter().map(|(id, phrase)| (id, phrase.worded(language))).collect();
    let words: BTreeMap<_, BTreeMap<_, _>> =
        Language::all().map(|language| (language.code(), worded(language))).collect();
    serde_json::to_string(&words).unwrap_or_default()
}

#[wasm_bindgen]
pub fn glyph(character: &str) -> Option<Vec<u8>> {
    font::glyph(character.parse().ok()?).map(Vec::from)
}
