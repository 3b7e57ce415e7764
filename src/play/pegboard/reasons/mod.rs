//! A step of reasoning as pages that a child can follow. Each page names its rows and its colors,
//! says what it takes as known, and needs no other page.

mod one_row;
mod otherwise;
mod pair;
mod sum;
mod supposition;

use super::facts::{Conclusion, all_stated, conclusions, numbers};
use super::highlight::Highlight;
use super::marking::ShownNotes;
use crate::games::colors::logic::{Argument, Fact, Knowledge, Step, Technique};
use crate::games::colors::{Notes, Row, Transcript};
use crate::words::{Phrase, phrase};

#[derive(Clone, Default)]
pub struct Page {
    pub heading: Phrase,
    pub reason: Vec<Phrase>,
    pub conclusions: Vec<Conclusion>,
    pub highlight: Highlight,
    /// What is known on this page. `None` if the player's own notes show that.
    pub known: Option<Knowledge>,
    /// Within a supposition: what was known before it.
    pub supposed_from: Option<Knowledge>,
    /// Whether this is one step of a supposition, which a later page sums up.
    pub is_detail: bool,
}

impl Page {
    /// What is known on this page, as notes.
    pub fn notes(&self) -> Option<ShownNotes> {
        let as_notes = |known: Knowledge| {
            let mut notes = Notes::default();
            known.write_in(&mut notes);
            notes
        };
        Some(ShownNotes { notes: as_notes(self.known?), beneath: self.supposed_from.map(as_notes) })
    }

    pub fn sentences(&self) -> impl Iterator<Item = &Phrase> {
        self.reason.iter().chain(self.conclusions.iter().map(|conclusion| &conclusion.sentence))
    }
}

/// The player's name for a technique.
pub fn technique_name(technique: Technique) -> Phrase {
    phrase!("technique-name", technique = technique.name())
}

/// Says where to look and what to try, without giving the step away.
pub fn nudge(step: &Step) -> Page {
    let technique = step.technique();
    let look = phrase!("look-at-rows", rows = numbers(&step.rows), count = step.rows.len());
    let advice = match step.argument {
        Argument::Suppose { .. } => {
            phrase!("try-supposing", fact = all_stated(&[step.facts[0].opposite()]))
        }
        _ => phrase!("technique-advice", technique = technique.name()),
    };
    Page {
        heading: technique_name(technique),
        reason: vec![look, advice],
        highlight: Highlight::of_rows(step.rows.clone()),
        ..Page::default()
    }
}

/// The last page has the whole reason. Before it, a supposition has a page for each of its steps.
pub fn pages(step: &Step, transcript: &Transcript) -> Vec<Page> {
    match &step.argument {
        Argument::Suppose { chain, breach } => supposition::pages(step, chain, breach, transcript),
        _ => vec![Telling { step, transcript, is_supposed: false }.page()],
    }
}

/// A step that is being put into words.
#[derive(Clone, Copy)]
struct Telling<'a> {
    step: &'a Step,
    transcript: &'a Transcript,
    /// Whether the step is taken within a supposition.
    is_supposed: bool,
}

impl Telling<'_> {
    fn page(self) -> Page {
        let step = self.step;
        let mut highlight = Highlight::of_step(step);
        let mut argued = step.clone();
        let reason = match &step.argument {
            Argument::CountIsMet | Argument::CountNeedsAll => one_row::by_place(self),
            Argument::MarksAreMet | Argument::MarksNeedAll => one_row::by_color(self),
            Argument::NoChange => pair::tie(self, &mut highlight),
            Argument::Gain { from, to, gains, spare } => {
                let gain = pair::Gain { from: *from, to: *to, gains, has_spare: *spare > 0 };
                argued.facts = gain.as_argued(self);
                gain.reason(self, &mut highlight)
            }
            Argument::Change => pair::uneven(self, &mut highlight),
            Argument::Sum { parts, is_most, is_just_enough } => {
                let sum = sum::Sum { parts, is_most: *is_most, is_just_enough: *is_just_enough };
                sum.reason(self, &mut highlight)
            }
            Argument::WholeRow => otherwise::whole_row(self),
            Argument::MarksLeaveRoom | Argument::ColorSum => otherwise::shared(self),
            Argument::ColorChange => otherwise::shared_lead(self),
            Argument::Suppose { .. } | Argument::Search => {
                vec![phrase!("because-search", rows = numbers(&step.rows), count = step.rows.len())]
            }
        };
        Page {
            heading: technique_name(step.technique()),
            reason,
            conclusions: conclusions(&argued),
            highlight,
            known: Some(step.before),
            ..Page::default()
        }
    }

    fn row(self, number: usize) -> Row {
        self.transcript.rows[number]
    }

    /// The sentence that says what the step takes as known, if it takes anything.
    fn premise(self, facts: &[Fact]) -> Option<Phrase> {
        (!facts.is_empty())
            .then(|| phrase!("premise", facts = all_stated(facts), supposed = self.is_supposed))
    }

    /// Such as "Row 2 has 1 right".
    fn row_has_right(self, number: usize) -> Phrase {
        phrase!("row-has-right", row = number + 1, count = self.row(number).feedback.exact)
    }

    /// Such as "Row 2 has 1 right and 2 in the wrong place".
    fn row_has_both(self, number: usize) -> Phrase {
        phrase!(
            "row-has-both",
            has = self.row_has_right(number),
            misplaced = self.row(number).feedback.misplaced
        )
    }
}

/// How many pegs of a row are right or in the wrong place.
fn shared(row: Row) -> u8 {
    row.feedback.exact + row.feedback.misplaced
}
