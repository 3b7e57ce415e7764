//! What a guess will tell, before its answer is known.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::colors::{Feedback, Pegs, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// For each answer that it can get, the secrets that would be left.
    outcomes: Vec<usize>,
    /// The places, now in doubt, that will be known whatever the answer.
    pub settles: Vec<usize>,
}

/// How an answer compares with the others that the guess might have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Luck {
    Good,
    Even,
    Bad,
}

impl Forecast {
    pub fn of(guess: &Pegs, secrets: &[Pegs], rules: Rules) -> Self {
        let mut by_answer = BTreeMap::<Feedback, Vec<Pegs>>::new();
        for &secret in secrets {
            by_answer.entry(rules.judge(guess, &secret)).or_default().push(secret);
        }
        let agree = |alike: &[Pegs], place: usize| {
            alike.iter().all(|secret| secret[place] == alike[0][place])
        };
        let is_settled = |&place: &usize| {
            !agree(secrets, place) && by_answer.values().all(|alike| agree(alike, place))
        };
        let settles = (0..rules.pegs()).filter(is_settled).collect();
        Self { outcomes: by_answer.values().map(Vec::len).collect(), settles }
    }

    pub fn most_left(&self) -> usize {
        self.outcomes.iter().copied().max().unwrap_or(0)
    }

    /// The mean over all the secrets, to the nearest whole one.
    pub fn likely_left(&self) -> usize {
        let squares: f64 = self.outcomes.iter().map(|&left| (left as f64).powi(2)).sum();
        (squares / self.outcomes.iter().sum::<usize>().max(1) as f64).round() as usize
    }

    /// Of an answer that left so many, and perhaps won.
    pub fn luck(&self, left: usize, has_won: bool) -> Luck {
        let left = left as f32;
        let likely = self.likely_left() as f32;
        if (has_won && self.outcomes.len() > 1) || left < 0.7 * likely {
            Luck::Good
        } else if left > 1.2 * likely {
            Luck::Bad
        } else {
            Luck::Even
        }
    }
}
