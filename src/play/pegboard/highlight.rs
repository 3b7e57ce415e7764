//! What the coach is speaking of, as a board draws it.

use crate::games::colors::logic::{Fact, Step};

#[derive(Clone, Default)]
pub struct Highlight {
    pub rows: Vec<usize>,
    /// The rows that cannot have their counts.
    pub broken: Vec<usize>,
    /// What the coach concludes, which the notes frame.
    pub facts: Vec<Fact>,
    pub drawing: Drawing,
}

/// What is drawn on the lit rows to show a reason.
#[derive(Clone, Default)]
pub enum Drawing {
    #[default]
    Nothing,
    /// The places in which two rows differ.
    Differences(Vec<usize>),
    /// The most, or the least, that each place can give toward the rows' total. The place that
    /// the reason is about has no part.
    Shares { parts: Vec<Option<u8>>, total: u8, is_most: bool },
}

impl Highlight {
    pub fn of_rows(rows: Vec<usize>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn of_step(step: &Step) -> Self {
        Self { rows: step.rows.clone(), facts: step.facts.clone(), ..Self::default() }
    }

    /// Whether a peg differs from the peg that it is compared with. `None` if it is not compared.
    pub fn differs(&self, row: usize, place: usize) -> Option<bool> {
        match &self.drawing {
            Drawing::Differences(places) if self.rows.contains(&row) => {
                Some(places.contains(&place))
            }
            _ => None,
        }
    }
}

/// A part of a sum, as it is written under its place.
pub fn written_part(part: Option<u8>) -> String {
    part.map_or("?".to_owned(), |part| part.to_string())
}
