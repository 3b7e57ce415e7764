//! The names of files.

use crate::unicode::{self, is_combining_mark};

/// Files are opened by their contents; these endings only decide what is listed.
const PICTURE_ENDINGS: [&str; 14] = [
    "jpg", "jpeg", "jpe", "jfif", "mpo", "png", "webp", "gif", "bmp", "heic", "heif", "hif", "tif",
    "tiff",
];

pub fn looks_like_picture(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    PICTURE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// The last part of a key.
pub fn file_name(key: &str) -> &str {
    key.rsplit('/').next().unwrap_or(key)
}

/// A sort key that orders names as people do: ignoring case and accents, and with 9 before 10.
pub fn natural_order(name: &str) -> String {
    let letters: Vec<char> = unicode::decomposed(&name.to_lowercase())
        .chars()
        .filter(|&part| !is_combining_mark(part))
        .map(plain_letter)
        .collect();
    let runs =
        letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|first: char| first.is_ascii_digit()) {
            format!("{run:0>12}")
        } else {
            run
        }
    })
    .collect()
}

/// The plain form of a letter such as `đ`, which Unicode does not split into a letter and an
/// accent.
fn plain_letter(letter: char) -> char {
    match letter {
        'đ' => 'd',
        'ł' => 'l',
        'ø' | 'œ' => 'o',
        'æ' => 'a',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_ordered_as_in_a_dictionary() {
        assert!(
            ["Ảnh 9", "anh 10", "Bé", "Đà Lạt", "Élan", "Łódź", "Zoo"]
                .is_sorted_by_key(|name| natural_order(name))
        );
    }
}
