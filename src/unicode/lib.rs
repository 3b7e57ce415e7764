//! Unicode's normal forms. A browser has them built in, which saves 65 kB of the download.

pub use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy)]
enum Form {
    Nfc,
    Nfd,
    Nfkc,
}

/// The text with each letter and its accents joined into one character, where Unicode has one.
pub fn composed(text: &str) -> String {
    normalized(text, Form::Nfc)
}

/// The text with each accent as a character of its own, after its letter.
pub fn decomposed(text: &str) -> String {
    normalized(text, Form::Nfd)
}

/// Like [`composed`], and with full-width, bold and other such letters made plain.
pub fn plain(text: &str) -> String {
    normalized(text, Form::Nfkc)
}

fn normalized(text: &str, form: Form) -> String {
    // Most text is ASCII, which is already in every form.
    if text.is_ascii() { text.to_owned() } else { convert(text, form) }
}

#[cfg(not(target_family = "wasm"))]
fn convert(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;

    match form {
        Form::Nfc => text.nfc().collect(),
        Form::Nfd => text.nfd().collect(),
        Form::Nfkc => text.nfkc().collect(),
    }
}

#[cfg(target_family = "wasm")]
fn convert(text: &str, form: Form) -> String {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
        fn normalize(text: &str, form: &str) -> String;
    }

    match form {
        Form::Nfc => normalize(text, "NFC"),
        Form::Nfd => normalize(text, "NFD"),
        Form::Nfkc => normalize(text, "NFKC"),
    }
}
