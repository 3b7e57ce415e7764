//! What has been worked out about each set of secrets.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::table::Code;

/// The memo is emptied when it reaches this many entries, which take 9 MB.
const MOST_ENTRIES: usize = 450_000;

/// What is known of a set's cost: its best strategy, or only a lower bound.
#[derive(Clone, Copy)]
pub enum Known {
    Best { guess: Code, cost: u32, worst: u8 },
    AtLeast(u32),
}

impl Known {
    pub fn least(self) -> u32 {
        let (Self::Best { cost, .. } | Self::AtLeast(cost)) = self;
        cost
    }
}

/// A hash of a set of secrets. Two sets have the same hash with a chance of one in 2^64.
#[derive(Clone, Copy, Default)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(set: &[Code]) -> Self {
        Self(set.iter().fold(0, |sum, &secret| sum.wrapping_add(scramble(secret.into()))))
    }

    fn key(self, guesses: u8) -> u64 {
        self.0 ^ u64::from(guesses)
    }
}

fn scramble(value: u64) -> u64 {
    let value = (value + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    value ^ value >> 29
}

/// The costs found so far, looked up by a set's fingerprint and the number of guesses left.
#[derive(Default)]
pub struct Memo(HashMap<u64, Known, BuildHasherDefault<IdentityHasher>>);

impl Memo {
    pub fn get(&self, set: Fingerprint, guesses: u8) -> Option<Known> {
        self.0.get(&set.key(guesses)).copied()
    }

    pub fn insert(&mut self, set: Fingerprint, guesses: u8, known: Known) {
        if self.0.len() >= MOST_ENTRIES {
            self.0.clear();
        }
        self.0.insert(set.key(guesses), known);
    }
}

/// A hasher that returns its input, because the memo's keys are hashes already.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
