//! What some rows would have been told, had the secret been otherwise. A step that has no shorter
//! reason is explained with this: were its fact false, the rows would have other numbers.

use super::knowledge::Knowledge;
use super::matches::Matches;
use super::{color_counts, search};
use crate::colors::{Feedback, Row};

/// A number that can be read off one or more rows.
#[derive(Clone, Debug)]
pub enum Measure {
    /// How many pegs of the row are right.
    Right(Row),
    /// How many pegs of the row are in the wrong place, given how many are right.
    Misplaced(Row),
    /// How many more pegs the second row has right than the first.
    Lead(Row, Row),
    /// How many pegs of these rows are right or in the wrong place, in all.
    Shared(Vec<Row>),
    /// How many more such pegs the second row has than the first.
    SharedLead(Row, Row),
}

impl Measure {
    /// The values that the measure can have, in rising order. No secret that agrees with `known`
    /// gives another.
    pub fn outcomes(&self, known: &Knowledge) -> Vec<i8> {
        let pegs = known.rules().pegs() as i8;
        let range = match self {
            Self::Right(_) => 0..=pegs,
            Self::Misplaced(row) => 0..=pegs - row.feedback.exact as i8,
            Self::Lead(..) | Self::SharedLead(..) => -pegs..=pegs,
            Self::Shared(rows) => 0..=pegs * rows.len() as i8,
        };
        range.filter(|&value| self.can_be(value, known)).collect()
    }

    fn can_be(&self, value: i8, known: &Knowledge) -> bool {
        let could_get =
            |row: Row, feedback| search::find(&[Row { feedback, ..row }], known).is_some();
        match *self {
            Self::Right(row) => could_get(row, Feedback { exact: value as u8, ..row.feedback }),
            Self::Misplaced(row) => {
                could_get(row, Feedback { misplaced: value as u8, ..row.feedback })
            }
            Self::Lead(first, second) => {
                Matches::new([(first, -1), (second, 1)], known).can_make(value)
            }
            Self::Shared(ref rows) => {
                let terms: Vec<_> = rows.iter().map(|&row| (row, 1)).collect();
                color_counts::can_make(value, &terms, known)
            }
            Self::SharedLead(first, second) => {
                color_counts::can_make(value, &[(first, -1), (second, 1)], known)
            }
        }
    }
}
