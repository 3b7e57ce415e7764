//! What a frame holds besides its pixels, for a host that reads it aloud or has a small display.

use serde::Serialize;

use super::{Canvas, Node};
use crate::pc::Rect;
use crate::words::{Phrase, Wording};

/// A description of a frame, which is collected while the frame is drawn.
#[derive(Clone, Default)]
pub struct Guide {
    pub passages: Vec<Passage>,
    pub status: String,
    pub is_notice: bool,
    /// What has just happened on the board, for a player who cannot see it.
    pub news: String,
    pub field: Option<FieldGuide>,
    /// A text that the player must be able to select, even where the frame is shown.
    pub selectable: Option<String>,
    /// The box of More in the status bar, if there was room for it. The shell handles that button.
    pub more_key: Option<Rect>,
    // The fields below are used only by a small display.
    pub title: Option<(Phrase, Option<Phrase>)>,
    /// Describes the board for a screen reader.
    pub board_in_words: String,
    pub bar: Option<Node>,
    pub page: Option<Node>,
    pub dialog: Option<Node>,
    /// The pixels of each figure, as RGBA bytes.
    pub figures: Vec<Vec<u8>>,
}

impl Guide {
    pub fn in_reading_order(&self) -> Vec<String> {
        let mut passages: Vec<_> = self.passages.iter().collect();
        passages.sort_by_key(|passage| (passage.cells.top, passage.cells.left));
        passages.into_iter().map(|passage| passage.text.clone()).collect()
    }
}

/// A label, a whole paragraph, or a drawing in words.
#[derive(Clone)]
pub struct Passage {
    pub text: String,
    /// Where the passage is. Filling any part of this box removes the passage.
    pub cells: Rect,
}

/// Describes the open text field, so that a host can offer a real field in its place.
#[derive(Clone, Serialize)]
pub struct FieldGuide {
    pub heading: String,
    pub text: String,
    pub is_suggestion: bool,
}

impl Canvas<'_> {
    /// Puts into words what has been drawn in `area`.
    pub fn describe(&mut self, area: Rect, text: impl Wording) {
        self.note_passage(self.say(text), area);
    }

    /// Has a screen reader read out the text in `area`. A small display skips this, because its
    /// status line already has that text.
    pub fn announce(&mut self, area: Rect) {
        let mut inside: Vec<_> =
            self.guide.passages.iter().filter(|passage| area.encloses(passage.cells)).collect();
        inside.sort_by_key(|passage| passage.cells.top);
        let texts: Vec<_> =
            inside.iter().map(|passage| passage.text.trim_end_matches(['.', '!', ':'])).collect();
        self.guide.news = if self.scene.is_compact { String::new() } else { texts.join(". ") };
    }

    pub(super) fn note_passage(&mut self, text: String, cells: Rect) {
        if !text.is_empty() {
            self.guide.passages.push(Passage { text, cells });
        }
    }
}
