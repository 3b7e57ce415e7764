//! The coaches' side of a Web Worker. Questions and findings cross as bytes.

use selectcolors_games::budget::OneThread;
use wasm_bindgen::prelude::*;

use crate::{Coaches, TableCache};

#[wasm_bindgen]
extern "C" {
    pub type Tables;

    #[wasm_bindgen(method, js_name = load)]
    fn get(tables: &Tables, name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = keep)]
    fn set(tables: &Tables, name: &str, table: Vec<u8>);
}

impl TableCache for Tables {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        self.get(name)
    }

    fn keep(&self, name: &str, file: &[u8]) {
        self.set(name, file.to_vec());
    }
}

#[wasm_bindgen]
pub struct CoachWorker(Coaches);

#[wasm_bindgen]
impl CoachWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(tables: Tables) -> Self {
        Self(Coaches::new(tables, OneThread))
    }

    pub fn answer(&mut self, question: &[u8]) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.answer(postcard::from_bytes(question).ok()?, &|| false)).ok()
    }
}
