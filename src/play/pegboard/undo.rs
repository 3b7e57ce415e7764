//! Undo and redo for the notes.

use crate::games::colors::Notes;

#[derive(Default)]
pub struct Versions {
    earlier: Vec<Notes>,
    later: Vec<Notes>,
}

impl Versions {
    /// Keeps the notes as they were before a change.
    pub fn keep(&mut self, before: Notes) {
        self.earlier.push(before);
        self.later.clear();
    }

    pub fn undo(&mut self, present: Notes) -> Option<Notes> {
        self.earlier.pop().inspect(|_| self.later.push(present))
    }

    pub fn redo(&mut self, present: Notes) -> Option<Notes> {
        self.later.pop().inspect(|_| self.earlier.push(present))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }
}
