//! What a frame holds besides its pixels, for a host that reads it aloud or has a small display.

use super::Node;
use crate::pc::Rect;
use crate::words::Phrase;
use serde::Serialize;

/// A description of a frame, which is collected while the frame is drawn.
#[derive(Clone, Default)]
pub struct FrameDescription {
    pub passages: Vec<Passage>,
    /// The cards that are drawn. Each is read to its end before what stands beside it.
    pub cards: Vec<Rect>,
    pub status: String,
    pub is_notice: bool,
    /// What has just happened on the board, for a player who cannot see it.
    pub news: String,
    pub field: Option<FieldDescription>,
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

impl FrameDescription {
    pub fn in_reading_order(&self) -> Vec<String> {
        let mut passages: Vec<_> = self.passages.iter().collect();
        passages.sort_by_key(|passage| {
            let card = self.cards.iter().rfind(|card| card.encloses(passage.cells));
            [*card.unwrap_or(&passage.cells), passage.cells].map(|area| (area.top, area.left))
        });
        passages.into_iter().map(|passage| passage.text.clone()).collect()
    }
}

/// A string that is on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    /// The box that the text's characters cover.
    pub area: Rect,
    /// The box that the text was given, and should stay inside.
    pub bounds: Rect,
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
pub struct FieldDescription {
    pub heading: String,
    pub text: String,
    pub is_suggestion: bool,
}
