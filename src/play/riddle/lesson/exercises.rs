//! The small boards on which each technique is taught.

use crate::games::colors::logic::{Knowledge, Reasoner, Step};
use crate::games::colors::{Color, Feedback, Notes, Row, Standing, Transcript};
use crate::games::riddle::Grade;
use crate::play::pegboard::notebook::HasNotes;

/// Rows, each as its pegs' letters and its count.
type Rows = &'static [(&'static str, u8)];

/// The boards of a lesson. The player takes one step on each.
fn boards(grade: Grade) -> &'static [Rows] {
    match grade {
        Grade::Easy => {
            &[&[("DDXX", 0)], &[("DDXX", 0), ("DDXG", 1)], &[("DDXX", 0), ("DDXG", 1), ("VLDG", 1)]]
        }
        Grade::Medium => {
            &[&[("DXGV", 1), ("DXGL", 2)], &[("DXGV", 1), ("DLGV", 1)], &[("DXGV", 1), ("DGXV", 2)]]
        }
        Grade::Hard => {
            &[&[("DXGV", 2), ("DGVX", 2)], &[("LTDX", 2), ("XDTX", 2)], &[("GDXX", 3), ("VDTL", 2)]]
        }
        Grade::Expert => {
            &[&[("DDXG", 1), ("VXXX", 1), ("VDDG", 1)], &[("XVXG", 1), ("GDXX", 1), ("GVGV", 2)]]
        }
    }
}

pub struct Exercise {
    pub transcript: Transcript,
    pub step: Step,
    /// Everything that the rows prove.
    provable: Knowledge,
    notes: Notes,
}

impl Exercise {
    pub fn count(grade: Grade) -> usize {
        boards(grade).len()
    }

    pub fn new(grade: Grade, number: usize) -> Self {
        let row = |&(pegs, exact): &(&str, u8)| Row {
            guess: pegs.parse().expect("a lesson's pegs are colors"),
            feedback: Feedback { exact, misplaced: 0 },
        };
        let transcript = Transcript {
            rules: grade.rules(),
            rows: boards(grade)[number].iter().map(row).collect(),
        };
        let reasoner = Reasoner::new(&transcript).expect("some secret fits a lesson's rows");
        // Only the first lesson builds one board on another.
        let position = if grade == Grade::Easy { number } else { 0 };
        let step = reasoner.steps().nth(position).expect("a lesson's rows prove something");
        let mut notes = Notes::default();
        step.before.write_in(&mut notes);
        Self { provable: reasoner.provable(), step, notes, transcript }
    }

    /// Each place and color, and whether the notes still allow that color there.
    fn cells(&self) -> impl Iterator<Item = (usize, Color, bool)> {
        let rules = self.transcript.rules;
        let of_place = move |place| {
            let is_left = move |color| self.notes.standing(place, color, rules) != Standing::Out;
            rules.colors().iter().map(move |&color| (place, color, is_left(color)))
        };
        (0..rules.pegs()).flat_map(of_place)
    }

    /// Whether the notes rule out a color that the rows allow.
    pub fn has_slip(&self) -> bool {
        self.cells().any(|(place, color, is_left)| !is_left && self.provable.may_be(place, color))
    }

    /// Whether the notes rule out all that the step does, and nothing that the rows allow.
    pub fn is_done(&self) -> bool {
        !self.has_slip()
            && self
                .cells()
                .all(|(place, color, is_left)| !is_left || self.step.after.may_be(place, color))
    }
}

impl HasNotes for Exercise {
    fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    fn notes(&self) -> Notes {
        self.notes
    }

    fn write_notes(&mut self, notes: Notes) {
        self.notes = notes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_exercise_needs_the_technique_of_its_lesson() {
        for grade in Grade::ALL {
            for exercise in (0..Exercise::count(grade)).map(|number| Exercise::new(grade, number)) {
                assert_eq!(exercise.step.technique(), grade.technique());
                assert!(!exercise.is_done() && !exercise.has_slip());
            }
        }
    }
}
