//! Labels and paragraphs. Every text is given a box, and tests check that it stays inside.

use unicode_segmentation::UnicodeSegmentation;

use super::{Canvas, Label};
use crate::pc::bgi::Justify;
use crate::pc::font::{CELL, LINE_HEIGHT};
use crate::pc::{PaletteIndex, Point, Rect};
use crate::unicode;
use crate::words::{Language, Phrase, Wording};

/// The color, size, alignment and shadow of a text.
#[derive(Clone, Copy)]
pub struct Ink {
    pub(super) color: PaletteIndex,
    size: i32,
    justify: Justify,
    shadow: Option<PaletteIndex>,
}

impl Ink {
    pub const fn left(color: PaletteIndex) -> Self {
        Self { color, size: 1, justify: Justify::Start, shadow: None }
    }

    pub(super) const fn justified(color: PaletteIndex, justify: Justify) -> Self {
        Self { justify, ..Self::left(color) }
    }

    pub const fn centered(color: PaletteIndex) -> Self {
        Self { justify: Justify::Center, ..Self::left(color) }
    }

    pub const fn right(color: PaletteIndex) -> Self {
        Self { justify: Justify::End, ..Self::left(color) }
    }

    /// Enlarges the text by up to `size` times. A text too wide for its box is written smaller.
    pub const fn size(self, size: i32) -> Self {
        Self { size, ..self }
    }

    pub const fn shadow(self, color: PaletteIndex) -> Self {
        Self { shadow: Some(color), ..self }
    }
}

pub(super) fn width_of(text: &str) -> i32 {
    cells(text).count() as i32 * CELL
}

/// The character that is drawn in each cell. An emoji may be made of many characters, and still
/// takes one cell, in which the font draws its box for a missing glyph.
fn cells(text: &str) -> impl Iterator<Item = char> {
    text.graphemes(true).filter_map(|symbol| symbol.chars().next())
}

impl Canvas<'_> {
    /// The text in the player's language, ready to draw. Accents are joined to their letters, and
    /// control characters become `?`.
    pub fn say(&self, text: impl Wording) -> String {
        printable(&text.worded(self.scene.language))
    }

    /// Like [`Self::say`], but keeps the text's line breaks.
    pub(super) fn say_lines(&self, text: impl Wording) -> String {
        text.worded(self.scene.language).lines().map(printable).collect::<Vec<_>>().join("\n")
    }

    /// Writes one line, centered vertically in `bounds`, and returns the box that the line covers.
    pub fn label(&mut self, bounds: Rect, text: impl Wording, ink: Ink) -> Rect {
        let text = self.say(text);
        let size = ink.size.min(bounds.width() / width_of(&text).max(1)).max(1);
        let (width, height) = (width_of(&text) * size, CELL * size);
        let left = bounds.left + ink.justify.lead(bounds.width() - width);
        let area =
            Rect::sized(left, bounds.top + (bounds.height() - height + 1) / 2, width, height);
        if let Some(shadow) = ink.shadow {
            let depth = (size + 1) / 2;
            self.write(area.top_left().shifted(depth, depth), &text, shadow, size);
        }
        self.write(area.top_left(), &text, ink.color, size);
        self.note_passage(text.clone(), area);
        self.note_label(text, area, bounds);
        area
    }

    /// Writes one line, and shortens it in the middle if needed, since both ends of a name matter.
    pub fn label_shortened(&mut self, bounds: Rect, text: impl Wording, ink: Ink) -> Rect {
        let text = shortened(&self.say(text), (bounds.width() / CELL) as usize);
        self.label(bounds, text, ink)
    }

    /// Writes wrapped lines from the top of `bounds`, and returns the room left below them.
    pub fn paragraph(&mut self, bounds: Rect, text: impl Wording, ink: Ink) -> Rect {
        let mut offset = 0;
        for passage in self.wrapped(text, bounds.width()) {
            let top = offset;
            let first = self.description.passages.len();
            let whole = passage.join(" ");
            for line in passage {
                self.label(bounds.row(offset, LINE_HEIGHT), line, ink);
                if let Some(label) = self.labels.last_mut() {
                    label.bounds = bounds;
                }
                offset += LINE_HEIGHT;
            }
            self.description.passages.truncate(first);
            self.note_passage(whole, bounds.row(top, offset - top).padded(0, 3));
            offset += PASSAGE_GAP;
        }
        Rect { top: bounds.top + offset, ..bounds }
    }

    /// Like [`Self::paragraph`], but centered vertically in `bounds`.
    pub fn paragraph_centered(&mut self, bounds: Rect, text: impl Wording, ink: Ink) {
        let text = text.worded(self.scene.language);
        let spare = bounds.height() - self.paragraph_height(text.as_str(), bounds.width());
        self.paragraph(Rect { top: bounds.top + spare.max(0) / 2, ..bounds }, text, ink);
    }

    pub fn paragraph_height(&self, text: impl Wording, width: i32) -> i32 {
        let passages = self.wrapped(text, width);
        passages.iter().map(|lines| lines.len() as i32 * LINE_HEIGHT + PASSAGE_GAP).sum::<i32>()
            - PASSAGE_GAP
    }

    /// Draws characters without recording them as a label: a shadow, or part of a label.
    pub fn write(&mut self, corner: Point, text: &str, color: PaletteIndex, size: i32) {
        self.bgi.set_color(color);
        self.bgi.set_text_size(size);
        self.bgi.out_text_xy(corner, &cells(text).collect::<String>());
    }

    /// Records a label that was drawn with [`Self::write`].
    pub fn note_label(&mut self, text: String, area: Rect, bounds: Rect) {
        if !text.is_empty() {
            self.labels.push(Label { text, area, bounds });
        }
    }

    fn wrapped(&self, text: impl Wording, width: i32) -> Vec<Vec<String>> {
        let columns = (width / CELL).max(1) as usize;
        text.worded(self.scene.language)
            .lines()
            .map(|passage| wrap(&printable(passage), columns))
            .collect()
    }
}

/// The extra space after a line break in a paragraph.
const PASSAGE_GAP: i32 = 6;

fn printable(text: &str) -> String {
    unicode::composed(text)
        .chars()
        .map(|character| if character.is_control() { '?' } else { character })
        .collect()
}

fn shortened(text: &str, columns: usize) -> String {
    let characters: Vec<&str> = text.graphemes(true).collect();
    if characters.len() <= columns {
        return text.to_owned();
    }
    let kept = columns.saturating_sub(3);
    let head = &characters[..kept / 2];
    let tail = &characters[characters.len() - kept.div_ceil(2)..];
    [head, &["..."], tail].concat().concat()
}

/// The height of a paragraph in the language that makes it tallest.
pub fn greatest_height(phrase: &Phrase, width: i32) -> i32 {
    let lines =
        |language| wrap(&printable(&phrase.worded(language)), (width / CELL).max(1) as usize).len();
    Language::all().map(lines).max().unwrap_or(0) as i32 * LINE_HEIGHT
}

/// Breaks at spaces, and inside a word only when it is longer than a line.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').map(|word| word.chars().collect::<Vec<_>>()) {
        for piece in word.chunks(columns) {
            match lines.last_mut() {
                Some(line) if line.chars().count() + 1 + piece.len() <= columns => {
                    line.extend([' '].iter().chain(piece))
                }
                _ => lines.push(piece.iter().collect()),
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_overlong_words() {
        assert_eq!(wrap("a bb ccc abcdefgh i", 5), ["a bb", "ccc", "abcde", "fgh i"]);
    }

    #[test]
    fn a_long_name_keeps_both_its_ends() {
        assert_eq!(shortened("holiday-photograph.jpg", 13), "holid...h.jpg");
        assert_eq!(shortened("cat.jpg", 7), "cat.jpg");
    }
}
