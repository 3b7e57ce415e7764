//! Builds the accented letters of Vietnamese from a plain letter and its marks. The ROM font
//! has only a quarter of them, and squashes the capitals that it has.

use selectcolors_unicode::decomposed;

use super::{Glyph, HEADROOM, plain};

/// An accent's rows of dots, top first. Unlike in a [`Glyph`], the highest bit is leftmost, so that
/// the binary literals look like the accent.
pub type Mark = &'static [u8];

pub const CIRCUMFLEX: Mark = &[0b0011_0000, 0b0100_1000];
pub const BREVE: Mark = &[0b1000_0100, 0b0111_1000];
const HORN: Mark = &[0b0000_0011, 0b0000_0011, 0b0000_0110];
const DOT: Mark = &[0b0011_0000];
/// The dot of `ỵ` stands beside the tail.
const DOT_ASIDE: Mark = &[0b0000_0110];

/// A tone mark's two forms: standing alone, and squeezed in beside a circumflex.
pub fn tone(mark: char) -> Option<(Mark, Mark)> {
    Some(match mark {
        '\u{300}' => (&[0b0110_0000, 0b0011_0000], &[0b0000_1100, 0b0000_0110]),
        '\u{301}' => (&[0b0001_1000, 0b0011_0000], &[0b0000_0011, 0b0000_0110]),
        '\u{303}' => (&[0b0110_0100, 0b1001_1000], &[0b0110_0100, 0b1001_1000]),
        '\u{309}' => {
            (&[0b0111_0000, 0b0001_1000, 0b0011_0000], &[0b0000_1110, 0b0000_0011, 0b0000_0110])
        }
        _ => return None,
    })
}

pub fn compose(letter: char) -> Option<Glyph> {
    match letter {
        'đ' => return Some(with(plain('d')?, &[0b0011_1111], 1)),
        'Đ' => return Some(with(plain('D')?, &[0b1111_0000], 3)),
        _ => {}
    }
    let parts: Vec<char> = decomposed(&letter.to_string()).chars().collect();
    let (&base, marks) = parts.split_first().filter(|(base, _)| "aeiouyAEIOUY".contains(**base))?;
    let mut glyph = plain(base)?;
    // The row of the cell in which the letter begins.
    let top = if base.is_uppercase() { 0 } else { 2 };
    if base == 'i' && marks != ['\u{323}'] {
        glyph[HEADROOM as usize] = 0;
    }
    let has = |mark| marks.contains(&mark);
    for &mark in marks {
        glyph = match mark {
            '\u{302}' => with(glyph, CIRCUMFLEX, top - 3),
            '\u{306}' => with(glyph, BREVE, top - 3),
            '\u{31B}' => with(glyph, HORN, top - 2),
            '\u{323}' => with(glyph, if base == 'y' { DOT_ASIDE } else { DOT }, 8),
            _ => {
                let (alone, squeezed) = tone(mark)?;
                let dots = if has('\u{302}') { squeezed } else { alone };
                let is_stacked = has('\u{302}') || has('\u{306}');
                let needs_air = mark == '\u{303}' && marks.len() == 2;
                // The row just below the mark.
                let floor = top - if is_stacked { 3 } else { 1 } - i32::from(needs_air);
                with(glyph, dots, (floor - dots.len() as i32).max(-HEADROOM))
            }
        };
    }
    Some(glyph)
}

/// Adds a mark whose first row is `row` of the cell.
pub fn with(mut glyph: Glyph, mark: Mark, row: i32) -> Glyph {
    for (target, dots) in glyph[(row + HEADROOM) as usize..].iter_mut().zip(mark) {
        *target |= dots.reverse_bits();
    }
    glyph
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use selectcolors_unicode::composed;

    use crate::font::glyph;

    #[test]
    fn all_134_accented_letters_differ_from_each_other_and_from_plain_ones() {
        let tones = ["", "\u{300}", "\u{301}", "\u{303}", "\u{309}", "\u{323}"];
        let small: String = "aăâeêioôơuưy"
            .chars()
            .flat_map(|vowel| tones.map(|tone| format!("{vowel}{tone}")))
            .collect();
        let small = composed(&small) + "đd";
        let letters: Vec<char> = small.chars().chain(small.to_uppercase().chars()).collect();
        assert_eq!(letters.iter().filter(|letter| !letter.is_ascii()).count(), 134);
        let shapes: HashSet<_> = letters.iter().map(|&letter| glyph(letter).unwrap()).collect();
        assert_eq!(shapes.len(), letters.len());
    }
}
