//! Suggests a name for a new picture.

use crate::unicode;

use super::PictureEntry;
use crate::store::names::looks_like_picture;

/// The words of the names that cameras, chat apps and screenshot tools give to files.
const MACHINE_WORDS: &str = "am at burst clipboard copy cover dji download dsc dscf dscn edited \
    fb fullsizerender gopr hdr image images img jpeg jpg mp mvimg night pano photo pic pict picture \
    pm portrait puzzle pxl received scan screen screenshot shot signal unnamed untitled wa whatsapp \
    zalo ảnh chụp hình lúc màn";
/// A name that has at least this many hexadecimal digits, and no other letters, is an identifier.
const IDENTIFIER_DIGITS: usize = 16;

/// The file's name in plain words if a person chose that name. Otherwise `word` and a number that
/// is higher than any other picture's, such as "Photo 3".
pub fn suggestion(file_name: &str, word: &str, others: &[PictureEntry]) -> String {
    chosen_name(file_name).unwrap_or_else(|| {
        let number_of =
            |entry: &PictureEntry| entry.name.strip_prefix(word)?.trim().parse::<u32>().ok();
        let highest = others.iter().filter_map(number_of).max().unwrap_or(0);
        format!("{word} {}", u64::from(highest) + 1)
    })
}

fn chosen_name(file_name: &str) -> Option<String> {
    let stem = match file_name.rsplit_once('.') {
        Some((stem, _)) if looks_like_picture(file_name) => stem,
        _ => file_name,
    };
    let name = unicode::composed(stem.replace('_', " ").trim());
    let parts: Vec<&str> = name.split(|letter: char| !letter.is_alphanumeric()).collect();
    let joined = parts.concat();
    let is_identifier =
        joined.len() >= IDENTIFIER_DIGITS && joined.chars().all(|digit| digit.is_ascii_hexdigit());
    if is_identifier || !parts.into_iter().any(is_persons_word) {
        return None;
    }
    let mut letters = name.chars();
    Some(letters.next()?.to_uppercase().chain(letters).collect())
}

fn is_persons_word(part: &str) -> bool {
    let word = part.trim_end_matches(char::is_numeric).to_lowercase();
    // A single Latin letter is a camera's prefix, but one letter of another script may be a word.
    word.len() > 1
        && word.chars().all(char::is_alphabetic)
        && !MACHINE_WORDS.split(' ').any(|known| known == word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::PictureSource;

    #[test]
    fn a_name_that_a_machine_made_is_replaced_by_the_next_number() {
        let others = ["Photo 7", "Photo 2", "Photo of Mai"]
            .map(|name| PictureEntry::new(PictureSource::Kept(1), name));
        for name in [
            "IMG_4821.HEIC",
            "IMG_4821 (1).jpg",
            "DSCF0042.JPG",
            "P1010203.JPG",
            "PXL_20261224_101500123.MP.jpg",
            "20261224_101500.jpg",
            "IMG-20261224-WA0003.jpg",
            "WhatsApp Image 2026-12-24 at 10.15.00.jpeg",
            "7C1B22F0-FACE-4D0A-9A55-0E5C11D2B7A4.jpeg",
            "z5123456789_9f3ab1c07d.jpg",
            "clipboard.png",
            "image.jpg",
            ".png",
        ] {
            assert_eq!(suggestion(name, "Photo", &others), "Photo 8", "{name}");
        }
    }

    #[test]
    fn a_name_that_a_person_chose_is_kept_without_its_ending() {
        for (file, name) in [
            ("mai_at_the_beach.jpg", "Mai at the beach"),
            ("Te\u{302}\u{301}t 2026.HEIC", "Tết 2026"),
            ("St. Ives", "St. Ives"),
            ("猫.png", "猫"),
        ] {
            assert_eq!(suggestion(file, "Photo", &[]), name);
        }
    }
}
