//! The built-in pictures, which the page fetches apart from the game.

use wasm_bindgen::prelude::*;

use crate::picture::BuiltIn;

/// The names of the pictures, for the site's build. The first is the one that the menu shows.
#[wasm_bindgen]
pub fn picture_names() -> Vec<String> {
    let others = BuiltIn::all().filter(|&picture| picture != BuiltIn::default());
    [BuiltIn::default()].into_iter().chain(others).map(|picture| picture.name().into()).collect()
}

/// Gives the game a picture's file.
#[wasm_bindgen]
pub fn keep_picture(name: &str, file: Vec<u8>) {
    if let Some(picture) = BuiltIn::named(name) {
        picture.keep(file);
    }
}
