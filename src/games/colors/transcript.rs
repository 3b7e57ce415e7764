//! The guesses made so far and their answers, which is all that a guesser knows.

use serde::{Deserialize, Serialize};

use super::{Feedback, Pegs, Rules};

/// A submitted guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub guess: Pegs,
    pub feedback: Feedback,
}

impl Row {
    /// Whether `secret` would have given this answer.
    pub fn allows(&self, rules: Rules, secret: &Pegs) -> bool {
        rules.judge(&self.guess, secret) == self.feedback
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript {
    pub rules: Rules,
    pub rows: Vec<Row>,
}

impl Transcript {
    pub fn new(rules: Rules) -> Self {
        Self { rules, rows: Vec::new() }
    }

    /// The transcript as it was after the first `rows` guesses.
    pub fn up_to(&self, rows: usize) -> Self {
        Self { rules: self.rules, rows: self.rows.iter().take(rows).copied().collect() }
    }

    pub fn guesses_left(&self) -> u8 {
        self.rules.guesses().saturating_sub(self.rows.len()) as u8
    }

    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(|row| usize::from(row.feedback.exact) == self.rules.pegs())
    }

    /// The secrets that would have given all these answers.
    pub fn possible_secrets(&self) -> Vec<Pegs> {
        self.rules
            .secrets()
            .filter(|secret| self.rows.iter().all(|row| row.allows(self.rules, secret)))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::colors::Level;

    fn row(guess: &str, exact: u8) -> Row {
        Row { guess: guess.parse().unwrap(), feedback: Feedback { exact, misplaced: 0 } }
    }

    #[test]
    fn counts_narrow_the_secrets_with_no_secret_known() {
        let rows = vec![row("DDDD", 1), row("DXGV", 4)];
        let transcript = Transcript { rules: Level::FIRST.rules(), rows };
        let left = |rows| transcript.up_to(rows).possible_secrets().len();
        assert_eq!([0, 1, 2].map(left), [256, 108, 1]);
        assert!(transcript.is_solved() && !transcript.up_to(1).is_solved());
        assert_eq!(transcript.guesses_left(), 8);
    }

    #[test]
    fn counts_that_cannot_all_be_true_leave_no_secret() {
        let rows = vec![row("DDDD", 3), row("XXXX", 2)];
        assert_eq!(Transcript { rules: Level::FIRST.rules(), rows }.possible_secrets(), []);
    }
}
