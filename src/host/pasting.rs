//! Chooses between text and a picture, when the clipboard holds both.

use crate::app::{GameList, Link};
use crate::store::names::looks_like_picture;

/// Whether to paste the clipboard's picture instead of this text. A spreadsheet adds a picture to
/// copied text, and a browser adds an address to a copied picture. So the text wins, unless the
/// text is empty or only names a picture.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
pub fn yields_to_picture(text: &str) -> bool {
    let text = text.trim();
    let is_address = text.contains("://") && !text.contains(char::is_whitespace);
    let is_markup = text.starts_with("data:") || text.contains("<img");
    // Some programs put the object replacement character in the place of a picture.
    text.trim_matches('\u{FFFC}').is_empty()
        || is_markup
        || looks_like_picture(text)
        || (is_address && !(text.contains('#') && Link::in_text(text, GameList::default()).is_ok()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_before_a_picture_unless_it_only_names_the_picture() {
        let meant =
            ["18575\r\n", "P59-WT8", "1\t2\n0\t3", "Mai", "https://example.org/#code=18575"];
        assert_eq!(meant.map(yields_to_picture), [false; 5]);
        let beside_a_picture = [
            " \n",
            "\u{FFFC}",
            "https://example.org/photos/18575?size=large",
            "Ha Long Bay.JPG",
            "data:image/png;base64,AAAA",
            "<img src=\"a\">",
        ];
        assert_eq!(beside_a_picture.map(yields_to_picture), [true; 6]);
    }
}
