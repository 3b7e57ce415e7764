//! Finds the best guess. `docs/coach.md` has the reasons and the figures.

mod bounds;
mod exact;
mod forecast;
mod greedy;
mod mastermind;
mod memo;
mod review;
mod secrets;
mod splits;

pub use forecast::{Forecast, Luck};
use memo::Memo;
pub use review::{RowReview, Skill, par};
use serde::{Deserialize, Serialize};

use super::{Pegs, Rules, Transcript};
use crate::budget::Budget;

/// What following the coach from here is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// Every possible secret is found in time: in `total` guesses over all of them, the least
    /// there is, and in at most `worst` for any one.
    Sure { total: u32, worst: u8 },
    /// No play finds more than `wins` of the possible secrets in time.
    Chance { wins: u32 },
    /// The guess is good, but was not proved the best.
    Unproved,
}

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
    /// `None` for no limit.
    pub guesses_left: Option<u8>,
}

/// Remembers what it has worked out, so that later advice under the same rules comes at once.
pub struct Coach {
    rules: Rules,
    memo: Memo,
    mastermind: Option<mastermind::Solver>,
}

impl Coach {
    pub fn new(rules: Rules) -> Self {
        Self { rules, memo: Memo::default(), mastermind: mastermind::Solver::new(rules) }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The best guess if it can be found before the budget runs out, and otherwise a good one.
    pub fn advise(&mut self, position: Position, budget: &dyn Budget) -> Advice {
        exact::advise(self.rules, position, &mut self.memo, budget)
            .or_else(|| self.mastermind.as_mut()?.advise(position, budget))
            .unwrap_or_else(|| greedy::advise(self.rules, position))
    }

    /// Follows its own advice against every secret. Returns the guesses that each one took.
    /// `on_found` is called as each is found.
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
