//! A game whose secret is not in the computer: it is in the player's head, or on a real board.

use super::{Feedback, PartialRow, Pegs, Row, Rules, Transcript};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReverseGame {
    pub transcript: Transcript,
    /// The player makes the guesses, and the coach only advises.
    pub is_advising: bool,
    /// The guess being entered.
    pub current_row: PartialRow,
    /// Whether the guess is final, and is waiting for its answer.
    pub is_asked: bool,
}

impl ReverseGame {
    pub fn new(rules: Rules, is_advising: bool) -> Self {
        let transcript = Transcript::new(rules);
        let current_row = PartialRow::empty(rules.pegs());
        Self { transcript, is_advising, current_row, is_asked: false }
    }

    pub fn is_over(&self) -> bool {
        self.transcript.is_solved() || self.transcript.guesses_left() == 0
    }

    pub fn is_unfinished(&self) -> bool {
        !self.transcript.rows.is_empty() && !self.is_over()
    }

    /// Makes `guess` the guess that is waiting for its answer.
    pub fn ask(&mut self, guess: Pegs) {
        self.current_row = self.current_row.copying(&guess);
        self.is_asked = true;
    }

    pub fn answer(&mut self, feedback: Feedback) {
        if let Some(guess) = self.current_row.whole().filter(|_| self.is_asked) {
            self.transcript.rows.push(Row { guess, feedback });
            self.current_row = self.current_row.next_row();
            self.is_asked = false;
        }
    }

    /// Reopens the player's own guess, or else takes back the last answer. Returns `false` if there
    /// was nothing to take back.
    pub fn take_back(&mut self) -> bool {
        if self.is_advising && std::mem::take(&mut self.is_asked) {
            return true;
        }
        self.transcript.rows.pop().map(|row| self.ask(row.guess)).is_some()
    }

    /// The rows whose answers this secret would not have given.
    pub fn mistakes(&self, secret: &Pegs) -> Vec<usize> {
        let Transcript { rules, rows } = &self.transcript;
        (0..rows.len()).filter(|&number| !rows[number].allows(*rules, secret)).collect()
    }

    /// Corrects every answer, now that the secret is known, and drops any rows after a winning
    /// guess.
    pub fn correct(&mut self, secret: &Pegs) {
        let Transcript { rules, rows } = &mut self.transcript;
        for row in rows.iter_mut() {
            row.feedback = rules.judge(&row.guess, secret);
        }
        rows.truncate(1 + rows.iter().take_while(|row| row.guess != *secret).count());
        self.current_row = PartialRow::empty(rules.pegs());
        self.is_asked = false;
    }
}
