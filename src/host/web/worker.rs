//! The game's side of the Web Worker for pictures. Jobs and answers cross as bytes.

use wasm_bindgen::prelude::*;

use crate::work::PictureJob;

#[wasm_bindgen]
pub fn do_picture_job(job: &[u8]) -> Option<Vec<u8>> {
    postcard::to_allocvec(&postcard::from_bytes::<PictureJob>(job).ok()?.answer()).ok()
}
