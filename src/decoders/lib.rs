//! The desktop's picture decoders, built as a separate WebAssembly module. The page fetches this
//! module only for a picture that the browser cannot read.

use selectcolors_picture::StoredPicture;
use wasm_bindgen::prelude::wasm_bindgen;

/// Decodes a picture file. Returns a `Result<StoredPicture, DecodeError>`, serialized by postcard.
#[wasm_bindgen]
pub fn import_picture(file: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&StoredPicture::of(file)).ok()
}

/// Like [`import_picture`], for the small preview that a camera has put into a HEIC file.
#[wasm_bindgen]
pub fn own_preview(file: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&StoredPicture::of_own_preview(file)).ok()
}
