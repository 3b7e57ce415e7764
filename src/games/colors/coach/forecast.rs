//! What a guess will tell, before its answer is known.

use serde::{Deserialize, Serialize};

use super::secrets::{self, Packed};
use crate::colors::{Feedback, Pegs, Rules};

/// How a guess would divide the secrets that are still possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// For each answer that the guess can get, how many secrets would be left.
    outcomes: Vec<usize>,
    /// The places that are unknown now, and will be known whatever the answer is.
    pub settles: Vec<usize>,
}

/// How the answer to a guess compares with the other answers that the guess might have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Luck {
    Good,
    Even,
    Bad,
}

impl Forecast {
    pub fn of(guess: &Pegs, secrets: &[Pegs], rules: Rules) -> Self {
        let mut by_answer = [SecretGroup::NONE; Feedback::NUMBERS];
        let mut all = SecretGroup::NONE;
        for secret in secrets {
            let packed = secrets::pack(secret);
            by_answer[rules.judge(guess, secret).number()].add(packed);
            all.add(packed);
        }
        let outcomes = || by_answer.iter().filter(|alike| alike.count > 0);
        let is_settled =
            |&place: &usize| !all.agree_at(place) && outcomes().all(|alike| alike.agree_at(place));
        Self {
            outcomes: outcomes().map(|alike| alike.count).collect(),
            settles: (0..rules.pegs()).filter(is_settled).collect(),
        }
    }

    /// How many secrets the guess leaves if it gets the least helpful answer.
    pub fn most_left(&self) -> usize {
        self.outcomes.iter().copied().max().unwrap_or(0)
    }

    /// How many secrets the guess leaves on average, rounded to a whole number.
    pub fn likely_left(&self) -> usize {
        let squares: f64 = self.outcomes.iter().map(|&left| (left as f64).powi(2)).sum();
        (squares / self.outcomes.iter().sum::<usize>().max(1) as f64).round() as usize
    }

    /// How lucky the real answer was, given that `left` secrets still fit it.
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

/// A summary of the secrets that give one answer: how many there are, the bits that are set in all
/// of them, and the bits that are set in any of them.
#[derive(Clone, Copy)]
struct SecretGroup {
    count: usize,
    in_all: Packed,
    in_any: Packed,
}

impl SecretGroup {
    const NONE: Self = Self { count: 0, in_all: Packed::MAX, in_any: 0 };

    fn add(&mut self, secret: Packed) {
        self.count += 1;
        self.in_all &= secret;
        self.in_any |= secret;
    }

    fn agree_at(&self, place: usize) -> bool {
        secrets::peg(self.in_any & !self.in_all, place) == 0
    }
}
