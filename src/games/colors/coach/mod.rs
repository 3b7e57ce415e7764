//! Finds the best guess. `docs/coach.md` has the reasons and the figures.

mod bounds;
mod candidates;
mod exact;
mod forecast;
mod greedy;
mod mastermind;
mod memo;
mod news;
mod review;
mod secrets;
mod splits;
mod team;

use std::rc::Rc;

pub use forecast::{Forecast, Luck};
use memo::Memo;
pub use review::{RowReview, Skill, par};
use serde::{Deserialize, Serialize};

use super::{Pegs, Rules, Transcript};
use crate::budget::{Budget, Threads};

/// What the player can expect by following the coach from this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// Every possible secret is found in time. `total` is the sum of the guesses for all the
    /// secrets, and no strategy has a lower sum. No secret takes more than `worst` guesses.
    Sure { total: u32, worst: u8 },
    /// No play finds more than `wins` of the possible secrets in time.
    Chance { wins: u32 },
    /// The guess is good, but was not proved the best.
    Unproved,
}

/// The coach's guess, and what playing that guess leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    pub guess: Pegs,
    pub outlook: Outlook,
}

/// A position to be advised on.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// The secrets that are still possible; there is at least one.
    pub secrets: &'a [Pegs],
    /// The pegs that the guess must begin with.
    pub picks: Pegs,
    /// `None` means that there is no limit on guesses.
    pub guesses_left: Option<u8>,
}

/// Advises on guesses. A coach remembers its searches, so later advice from the same coach is
/// quick.
pub struct Coach {
    rules: Rules,
    memo: Memo,
    mastermind: Option<mastermind::Solver>,
    threads: Option<Rc<dyn Threads>>,
}

impl Coach {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            memo: Memo::default(),
            mastermind: mastermind::Solver::new(rules),
            threads: None,
        }
    }

    /// Lets the exact search use these threads. Its steps then vary from run to run, so this suits
    /// only a budget that is never used up.
    pub fn with_threads(self, threads: Rc<dyn Threads>) -> Self {
        Self { threads: Some(threads), ..self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The best guess if the search ends within the budget, and otherwise a good guess.
    pub fn advise(&mut self, position: Position, budget: &dyn Budget) -> Advice {
        team::advise(self.rules, position, &mut self.memo, budget, self.threads.as_deref())
            .or_else(|| self.mastermind.as_mut()?.advise(position, budget))
            .unwrap_or_else(|| greedy::advise(self.rules, position))
    }

    /// Plays the coach's advice against every secret, and returns how many guesses each secret
    /// took. `on_found` is called each time that a secret is found.
    pub fn play_all(&mut self, budget: &dyn Budget, mut on_found: impl FnMut()) -> Vec<usize> {
        let mut lengths = Vec::new();
        let mut positions = vec![(Transcript::new(self.rules).possible_secrets(), 1)];
        while let Some((mut secrets, number)) = positions.pop() {
            let guesses_left = Some((self.rules.guesses() + 1).saturating_sub(number).max(1) as u8);
            let guess = self
                .advise(
                    Position { secrets: &secrets, picks: Pegs::default(), guesses_left },
                    budget,
                )
                .guess;
            if secrets.contains(&guess) {
                secrets.retain(|&secret| secret != guess);
                lengths.push(number);
                on_found();
            }
            let answer = |secret: &Pegs| self.rules.judge(&guess, secret);
            secrets.sort_by_key(answer);
            positions.extend(
                secrets
                    .chunk_by(|a, b| answer(a) == answer(b))
                    .map(|alike| (alike.to_vec(), number + 1)),
            );
        }
        lengths
    }
}
