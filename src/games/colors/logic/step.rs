//! One step of reasoning: its rows, its reason and its facts.

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::knowledge::Knowledge;

/// From the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Row,
    Pair,
    Sum,
    Suppose,
    Search,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// From 0, in order.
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
    /// Known pegs make up the row's count, so its others are wrong.
    CountIsMet,
    /// The row's count needs every peg that is still possible.
    CountNeedsAll,
    /// Colors that are known to be used make up the row's marks.
    MarksAreMet,
    /// The row's marks need every one of its colors that is still possible.
    MarksNeedAll,
    /// The row's marks leave only so much room for its colors, and for the rest.
    MarksLeaveRoom,
    /// Nothing else lets the row have just its counts.
    WholeRow,
    /// The rows differ in one place and score the same.
    NoChange,
    /// For its count against row `from`, row `to` must gain a match in all but `spare` of the
    /// places where it still can.
    Gain {
        from: usize,
        to: usize,
        gains: Vec<usize>,
        spare: u8,
    },
    /// Nothing else explains the change in the count.
    Change,
    /// Nothing else explains the change in the marks, given the colors that have changed.
    ColorChange,
    /// The places can give at most these `parts` of the rows' total, or else at least. That is
    /// either just enough, or what they would give if the facts were not so.
    Sum {
        parts: Vec<u8>,
        is_most: bool,
        is_just_enough: bool,
    },
    /// Nothing else lets the rows' marks add up.
    ColorSum,
    /// If the opposite of the fact were so, the chain would lead to the breach.
    Suppose {
        chain: Vec<Step>,
        breach: Breach,
    },
    Search,
}

/// How a supposition fails.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breach {
    TooMany(usize),
    TooFew(usize),
    /// These rows cannot score as they did.
    Rows(Vec<usize>),
}

impl Technique {
    pub fn name(self) -> &'static str {
        ["row", "pair", "sum", "suppose", "search"][self as usize]
    }
}

impl Breach {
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

    /// What follows from its facts at a glance, such as a place with one color left.
    pub fn consequences(&self) -> Vec<Fact> {
        let mut facts = self.after.beyond(&self.before);
        facts.retain(|fact| !self.facts.contains(fact));
        facts
    }
}
