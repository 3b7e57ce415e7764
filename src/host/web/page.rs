//! What the game can ask of the page. `web/site/host.js` implements these methods.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    pub fn error(message: &str);
    #[wasm_bindgen(js_namespace = console)]
    pub fn warn(message: &str);

    pub type Date;

    #[wasm_bindgen(static_method_of = Date)]
    pub fn now() -> f64;

    #[wasm_bindgen(constructor)]
    pub fn new() -> Date;

    /// Sets the time of day in the player's time zone. Returns milliseconds since 1970.
    #[wasm_bindgen(method, js_name = setHours)]
    pub fn set_hours(this: &Date, hours: u32, minutes: u32, seconds: u32, milliseconds: u32)
    -> f64;

    pub type Page;

    #[wasm_bindgen(method)]
    pub fn play(page: &Page, samples: Vec<f32>, rate: u32);
    #[wasm_bindgen(method)]
    pub fn work(page: &Page, ticket: f64, is_picture: bool, job: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn decode(page: &Page, ticket: f64, file: Vec<u8>, is_preview: bool);
    #[wasm_bindgen(method)]
    pub fn fetch_built_in(page: &Page, ticket: f64, name: &str);
    #[wasm_bindgen(method)]
    pub fn cancel(page: &Page, ticket: f64);
    #[wasm_bindgen(method)]
    pub fn pick(page: &Page, accept: &str, is_camera: bool);
    #[wasm_bindgen(method)]
    pub fn fetch(page: &Page, ticket: f64, file: u32, is_picture: bool, most_bytes: f64);
    #[wasm_bindgen(method)]
    pub fn set_window(
        page: &Page,
        is_full: bool,
        width: Option<u32>,
        is_whole_scale: bool,
        has_scan_lines: bool,
    );
    #[wasm_bindgen(method)]
    pub fn share(page: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn copy(page: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub fn give_file(page: &Page, name: &str, bytes: Vec<u8>, message: Option<String>);
    #[wasm_bindgen(method)]
    pub fn paste(page: &Page);
}
