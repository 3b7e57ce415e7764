//! The game's side of a Web Worker. Jobs and answers cross as bytes.

use wasm_bindgen::prelude::*;

use crate::games::budget::OneThread;
use crate::work::{TableCache, Worker};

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
pub struct JobWorker(Worker);

#[wasm_bindgen]
impl JobWorker {
    #[wasm_bindgen(constructor)]
    pub fn new(tables: Tables) -> Self {
        Self(Worker::new(tables, OneThread))
    }

    pub fn answer(&mut self, job: &[u8]) -> Option<Vec<u8>> {
        postcard::to_allocvec(&self.0.answer(postcard::from_bytes(job).ok()?, &|| false)).ok()
    }
}
