//! A row of alternatives, of which one is in force.

use super::{ButtonState, Ink, Ui};
use crate::pc::Rect;
use crate::words::Phrase;

const NAME_WIDTH: i32 = 176;

impl<A: Clone> Ui<'_, '_, A> {
    /// Writes a name at the left of `row`, and shares the rest among buttons.
    pub fn options(&mut self, row: Rect, name: Phrase, options: Vec<(Phrase, ButtonState, A)>) {
        let ink = Ink::left(self.theme().text);
        let name = self.say(name);
        self.label(row.column(0, NAME_WIDTH - 4), name.as_str(), ink);
        let room = row.column(NAME_WIDTH, row.width() - NAME_WIDTH);
        let count = options.len();
        for (place, (caption, state, action)) in options.into_iter().enumerate() {
            // Many rows have an "On", so each button is known by its row too.
            let button = self.button_as(state, room.share(place, count, 4), caption, action);
            button.guide.name = format!("{name}: {}", button.guide.name);
        }
    }
}
