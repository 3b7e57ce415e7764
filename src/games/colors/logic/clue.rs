//! Reasoning that starts from the player's notes, or is aimed at a mistake of theirs.

use serde::{Deserialize, Serialize};

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::method::{Derivation, needed};
use super::reasoner::Reasoner;
use super::step::Step;
use crate::colors::{Notes, Pegs};

/// A short proof to show to the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// A wrong note of the player's, which the steps disprove.
    pub wrong_mark: Option<Fact>,
    /// The last step is the point of the clue, and the earlier steps lead up to it. The list is
    /// empty if the rules alone disprove the note.
    pub steps: Vec<Step>,
    /// Everything that is known after the steps.
    pub known: Knowledge,
}

/// A mistake in the player's notes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoteMistake {
    Wrong(Clue),
    /// A note states this fact, but the rows do not prove it yet.
    Unproved(Fact),
}

/// A fact that a guess went against, and the rows that had shown it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Oversight {
    pub fact: Fact,
    pub rows: Vec<usize>,
}

impl Reasoner<'_> {
    /// Explains why a note is wrong. If no note is wrong, gives the simplest proof of a fact that
    /// the notes lack.
    pub fn clue(&self, notes: &Notes) -> Option<Clue> {
        let noted = self.proved_in(notes);
        let has_news =
            |known: &Knowledge| known.beyond(&noted).iter().any(|fact| fact.place().is_some());
        self.correction(notes).or_else(|| self.proof(noted, has_news))
    }

    /// Finds a note that is wrong, or else a note that is not yet proved.
    pub fn slip(&self, notes: &Notes) -> Option<NoteMistake> {
        let unproved = || self.marks(notes).find(|&fact| !self.provable.has(fact));
        self.correction(notes)
            .map(NoteMistake::Wrong)
            .or_else(|| unproved().map(NoteMistake::Unproved))
    }

    /// A proof of `fact` that starts from the player's proved notes. `None` if the rows do not
    /// prove the fact.
    pub fn explain(&self, fact: Fact, notes: &Notes) -> Option<Clue> {
        self.proof(self.proved_in(notes), |known| known.has(fact))
    }

    /// The simplest fact that a guess goes against.
    pub fn oversight(&self, guess: &Pegs) -> Option<Oversight> {
        let start = Knowledge::new(self.rules);
        let ignored = |known: &Knowledge| {
            known.beyond(&start).into_iter().find(|fact| !fact.holds_for(guess))
        };
        let Clue { steps, known, .. } = self.proof(start, |known| ignored(known).is_some())?;
        let mut rows: Vec<usize> = steps.into_iter().flat_map(|step| step.rows).collect();
        rows.sort_unstable();
        rows.dedup();
        Some(Oversight { fact: ignored(&known)?, rows })
    }

    /// Everything that the rows prove, without the steps that prove it.
    pub fn provable(&self) -> Knowledge {
        self.provable
    }

    fn correction(&self, notes: &Notes) -> Option<Clue> {
        let wrong_mark =
            |known: &Knowledge| self.marks(notes).find(|fact| known.has(fact.opposite()));
        let clue = self.proof(self.proved_in(notes), |known| wrong_mark(known).is_some())?;
        Some(Clue { wrong_mark: wrong_mark(&clue.known), ..clue })
    }

    /// The simplest steps from `start` to the goal, leaving out any step that the goal does not
    /// need.
    fn proof(&self, start: Knowledge, is_goal: impl Fn(&Knowledge) -> bool) -> Option<Clue> {
        if !is_goal(&self.provable) {
            return None;
        }

        let mut methods = Vec::new();
        let mut steps = self.steps_from(start);
        let mut known = start;
        while !is_goal(&known) {
            let (method, step) = steps.next()?;
            methods.push(method);
            known = step.after;
        }
        let methods =
            needed(methods, |fewer| is_goal(&Derivation::of(fewer, self.rows, start).known));
        let Derivation { steps, known, .. } = Derivation::of(&methods, self.rows, start);
        Some(Clue { wrong_mark: None, steps, known })
    }

    fn marks(&self, notes: &Notes) -> impl Iterator<Item = Fact> {
        let colors = self.rules.colors();
        (0..self.rules.pegs()).flat_map(move |place| {
            colors
                .iter()
                .filter_map(move |&color| Fact::of_mark(place, color, notes.mark(place, color)))
        })
    }

    fn proved_in(&self, notes: &Notes) -> Knowledge {
        let proved = self.marks(notes).filter(|&fact| self.provable.has(fact));
        Knowledge::new(self.rules).with(proved).unwrap_or(self.provable)
    }
}
