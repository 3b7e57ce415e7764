//! Notes what a screen reader should say of the frame.

use super::Canvas;
use super::description::Passage;
use crate::pc::Rect;
use crate::words::Wording;

impl Canvas<'_> {
    /// Puts into words what has been drawn in `area`.
    pub fn describe(&mut self, area: Rect, text: impl Wording) {
        self.note_passage(self.say(text), area);
    }

    /// Draws text that a screen reader should pass over, because a description says it better.
    pub fn silently(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::take(&mut self.description.passages);
        draw(self);
        self.description.passages = before;
    }

    /// Has a screen reader read out the text in `area`. A small display skips this, because its
    /// status line already has that text.
    pub fn announce(&mut self, area: Rect) {
        let mut inside: Vec<_> = self
            .description
            .passages
            .iter()
            .filter(|passage| area.encloses(passage.cells))
            .collect();
        inside.sort_by_key(|passage| passage.cells.top);
        let texts: Vec<_> =
            inside.iter().map(|passage| passage.text.trim_end_matches(['.', '!', ':'])).collect();
        self.description.news =
            if self.scene.is_compact { String::new() } else { texts.join(". ") };
    }

    pub(super) fn note_passage(&mut self, text: String, cells: Rect) {
        if !text.is_empty() {
            self.description.passages.push(Passage { text, cells });
        }
    }
}
