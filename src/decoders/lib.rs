//! The desktop's picture decoders, as a module of their own for the page.

use selectcolors_picture::StoredPicture;
use wasm_bindgen::prelude::wasm_bindgen;

/// The game's own copy of a picture file, or the reason that there is none, in postcard's format.
#[wasm_bindgen]
pub fn import_picture(file: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&StoredPicture::of(file)).ok()
}
