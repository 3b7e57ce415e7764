//! Builds the letters of Latin Extended-A, and similar letters, from a plain letter and an accent.

use selectcolors_unicode::decomposed;

use super::vietnamese::{BREVE, CIRCUMFLEX, Mark, tone, with};
use super::{Glyph, HEADROOM, on_line, plain};

const COMMA: Mark = &[0b0000_0011, 0b0000_0010];

pub fn compose(letter: char) -> Option<Glyph> {
    let struck = |base, mark, row| Some(with(plain(base)?, mark, row));
    let drawn = |rows: [u8; 8]| Some(on_line(rows.map(u8::reverse_bits)));
    match letter {
        'ł' => struck('l', &[0b0000_1100, 0b0000_1000, 0b0100_0000, 0b1100_0000], 1),
        'Ł' => struck('L', &[0b0000_1100, 0b0001_1000, 0, 0b1000_0000], 1),
        'ħ' => struck('h', &[0b1111_1000], 1),
        'Ħ' => struck('H', &[0b1111_1110], 1),
        'ŧ' => struck('t', &[0b0111_1100], 4),
        'Ŧ' => struck('T', &[0b0111_1000], 3),
        'ŀ' => struck('l', &[0b0000_0110], 3),
        'Ŀ' => struck('L', &[0b0000_1100], 2),
        'ŋ' => struck('n', &[0b0000_1100, 0b0011_1000], 7),
        'Ŋ' => struck('N', &[0b0000_0110, 0b0001_1100], 7),
        // On a tall letter, a caron is written as a comma beside it.
        'ď' => struck('d', COMMA, -2),
        'ť' => struck('t', COMMA, -1),
        'ľ' => struck('l', COMMA, 0),
        'Ľ' => struck('L', COMMA, 0),
        'ı' => dotless('i'),
        'œ' => drawn([0, 0, 0x6C, 0xDA, 0xDE, 0xD8, 0x6E, 0]),
        'Œ' => drawn([0x7E, 0xD8, 0xD8, 0xDE, 0xD8, 0xD8, 0x7E, 0]),
        'ĳ' => drawn([0xC6, 0, 0xC6, 0xC6, 0xC6, 0xC6, 0x06, 0x3C]),
        'Ĳ' => drawn([0xC6, 0xC6, 0xC6, 0xC6, 0x06, 0xC6, 0x7C, 0]),
        _ => accented(letter),
    }
}

fn dotless(letter: char) -> Option<Glyph> {
    let mut glyph = plain(letter)?;
    if matches!(letter, 'i' | 'j') {
        glyph[HEADROOM as usize] = 0;
    }
    Some(glyph)
}

fn accented(letter: char) -> Option<Glyph> {
    let parts: Vec<char> = decomposed(&letter.to_string()).chars().collect();
    let [base, mark] = parts[..] else { return None };
    let below = |dots, row| Some(with(plain(base)?, dots, row));
    let above: Mark = match mark {
        '\u{326}' | '\u{327}' if base == 'g' => &[0b0001_1000, 0b0001_0000],
        '\u{326}' | '\u{327}' => return below(&[0b0001_1000, 0b0011_0000], 7),
        '\u{328}' => return below(&[0b0001_1000, 0b0000_1110], 7),

        '\u{302}' => CIRCUMFLEX,
        '\u{304}' => &[0b0111_1100],
        '\u{306}' => BREVE,
        '\u{307}' => &[0b0011_0000],
        '\u{308}' => &[0b1100_1100],
        '\u{30A}' => &[0b0011_0000, 0b0100_1000, 0b0011_0000],
        '\u{30B}' => &[0b0011_0110, 0b0110_1100],
        '\u{30C}' => &[0b0100_1000, 0b0011_0000],
        _ => tone(mark)?.0,
    };
    let top = if base.is_uppercase() || "bdfhklt".contains(base) { 0 } else { 2 };
    Some(with(dotless(base)?, above, top - 1 - above.len() as i32))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::font::glyph;

    #[test]
    fn each_letter_of_latin_extended_a_in_use_has_a_shape_of_its_own() {
        let letters: Vec<char> =
            ('A'..='z').chain('Ā'..='ž').filter(|letter| !"ĸŉ".contains(*letter)).collect();
        let shapes: HashSet<_> = letters
            .iter()
            .map(|&letter| glyph(letter).unwrap_or_else(|| panic!("{letter}")))
            .collect();
        assert_eq!(shapes.len(), letters.len());
        assert!("ȘșȚțẀẃ".chars().all(|letter| glyph(letter).is_some()));
    }
}
