//! What the threads of one search tell each other. Each thread has a memo of its own, because a
//! search reads its memo far more often than it adds to it, and a lock would slow every reading.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use super::memo::{Known, Memo};

/// A set's fingerprint, the number of guesses left, and what has been proved of its cost.
type Finding = (u64, u8, Known);

#[derive(Default)]
pub struct News {
    findings: Mutex<Vec<Finding>>,
    claims: Mutex<HashSet<(u64, u8)>>,
}

impl News {
    /// Gives the other threads a finding, and puts theirs into `memo`. `read` counts the findings
    /// that this memo has had.
    pub fn trade(&self, finding: Finding, read: &mut usize, memo: &mut Memo) {
        let mut findings = self.findings.lock().unwrap_or_else(PoisonError::into_inner);
        for &(fingerprint, guesses, known) in &findings[*read..] {
            memo.keep(fingerprint, guesses, known);
        }
        findings.push(finding);
        *read = findings.len();
    }

    /// Says that a thread is about to search a set. Returns `false` if that set is already claimed.
    pub fn claim(&self, fingerprint: u64, guesses: u8) -> bool {
        self.claims.lock().unwrap_or_else(PoisonError::into_inner).insert((fingerprint, guesses))
    }
}
