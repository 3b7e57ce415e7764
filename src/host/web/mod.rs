//! Runs the app in a browser. `web/site` has the page's side, and `docs/site.md` the reasons.

mod built_in;
mod game;
mod input;
mod page;
mod parts;
mod storage;
mod worker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| page::error(&panic.to_string())));
}
