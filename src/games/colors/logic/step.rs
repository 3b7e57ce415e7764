//! One step of reasoning: its rows, its reason and its facts.

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::knowledge::Knowledge;
use strum::IntoStaticStr;

/// The kinds of reasoning, from the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Technique {
    Row,
    Pair,
    Sum,
    Suppose,
    Search,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The rows that the step uses, counted from 0 and sorted.
    pub rows: Vec<usize>,
    pub argument: Argument,
    /// What the argument itself shows.
    pub facts: Vec<Fact>,
    pub before: Knowledge,
    pub after: Knowledge,
}

/// Why a step's facts follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// Pegs known to be right make up the row's count, so the row's other pegs are wrong.
    CountIsMet,
    /// The row's count needs every peg that is still possible.
    CountNeedsAll,
    /// Colors known to be in the secret make up the sum of the row's two counts.
    MarksAreMet,
    /// The sum of the row's two counts needs all of the row's colors that are still possible.
    MarksNeedAll,
    /// The sum of the row's two counts limits how often its colors, and the other colors, are used.
    MarksLeaveRoom,
    /// The row could not get exactly its two counts in any other way.
    WholeRow,
    /// Two rows differ in one place and have the same count.
    NoChange,
    /// Row `to` can beat row `from` only in the places in `gains`. To reach its count, row `to`
    /// must do so in all of those places except `spare` of them.
    Gain { from: usize, to: usize, gains: Vec<usize>, spare: u8 },
    /// Nothing else explains the difference between two rows' counts.
    Change,
    /// Nothing else explains the difference in shared pegs, given the colors that changed.
    ColorChange,
    /// Each place can add at most (or, without `is_most`, at least) its entry in `parts` to the
    /// rows' total. With `is_just_enough`, the parts add up to exactly that total. Otherwise they
    /// are what the places would add if the facts were false, and they miss the total.
    Sum { parts: Vec<u8>, is_most: bool, is_just_enough: bool },
    /// The shared pegs of several rows could not add up in any other way.
    ColorSum,
    /// If the fact were false, the steps in `chain` would lead to the contradiction in `breach`.
    Suppose { chain: Vec<Step>, breach: Contradiction },
    /// No short reason was found, but every secret that fits the rows agrees.
    Search,
}

/// A contradiction between a supposition and the rows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contradiction {
    /// This row would have more pegs right than its count says.
    TooMany(usize),
    /// This row could not have as many pegs right as its count says.
    TooFew(usize),
    /// These rows could not have got the counts that they did.
    Rows(Vec<usize>),
}

impl Technique {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Contradiction {
    pub fn rows(&self) -> &[usize] {
        match self {
            Self::TooMany(row) | Self::TooFew(row) => std::slice::from_ref(row),
            Self::Rows(rows) => rows,
        }
    }
}

impl Step {
    pub fn technique(&self) -> Technique {
        match self.argument {
            Argument::CountIsMet
            | Argument::CountNeedsAll
            | Argument::MarksAreMet
            | Argument::MarksNeedAll
            | Argument::MarksLeaveRoom
            | Argument::WholeRow => Technique::Row,
            Argument::NoChange
            | Argument::Gain { .. }
            | Argument::Change
            | Argument::ColorChange => Technique::Pair,
            Argument::Sum { .. } | Argument::ColorSum => Technique::Sum,
            Argument::Suppose { .. } => Technique::Suppose,
            Argument::Search => Technique::Search,
        }
    }

    /// The further facts that follow at a glance, such as the color of a place with one color left.
    pub fn consequences(&self) -> Vec<Fact> {
        let mut facts = self.after.beyond(&self.before);
        facts.retain(|fact| !self.facts.contains(fact));
        facts
    }
}
