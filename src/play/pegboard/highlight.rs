//! What the coach is speaking of, as a board draws it.

use crate::games::colors::logic::{Fact, Step};
use crate::games::colors::{Color, Rules};

#[derive(Clone, Default)]
pub struct Highlight {
    pub rows: Vec<usize>,
    /// The rows that cannot have their counts.
    pub broken: Vec<usize>,
    /// The cells of the notes that the coach has a conclusion about, each as a place and a color.
    pub cells: Vec<(usize, Color)>,
    pub drawing: Drawing,
}

/// What is drawn on the lit rows to show a reason.
#[derive(Clone, Default)]
pub enum Drawing {
    #[default]
    Nothing,
    /// The places in which two rows differ.
    Differences(Vec<usize>),
    /// The most, or the least, that each place can give toward the rows' total.
    Shares { parts: Vec<u8>, total: u8, is_most: bool },
}

impl Highlight {
    pub fn of_rows(rows: Vec<usize>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn of_step(step: &Step, rules: Rules) -> Self {
        Self { rows: step.rows.clone(), ..Self::of_facts(&step.facts, rules) }
    }

    pub fn of_facts(facts: &[Fact], rules: Rules) -> Self {
        let cells = |fact: &Fact| {
            let color = fact.color();
            let places = fact.place().map_or(0..rules.pegs(), |place| place..place + 1);
            places.map(move |place| (place, color))
        };
        Self { cells: facts.iter().flat_map(cells).collect(), ..Self::default() }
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
