//! What the exact search remembers of the sets that it has met.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use super::secrets::{self, Packed};

/// How many recently seen sets have their fingerprints cached.
const RECENT_SETS: usize = 1 << 15;

#[derive(Clone, Copy)]
pub struct Strategy {
    pub cost: u32,
    /// The most guesses that the strategy needs for any one secret.
    pub worst: u8,
}

/// What is known of a set's cost: its best strategy, or only a lower bound.
#[derive(Clone, Copy)]
pub enum Known {
    Best(Strategy),
    AtLeast(u32),
}

#[derive(Default)]
pub struct Memo {
    /// The key is the sum of a set's fingerprint and the number of guesses left.
    known: HashMap<u64, Known, BuildHasherDefault<IdentityHasher>>,
    /// Pairs of a quick hash of a set and that set's fingerprint. A fingerprint is slow to compute,
    /// and most sets come up many times in quick succession.
    recent: Vec<(u64, u64)>,
}

impl Memo {
    pub fn fingerprint<const PEGS: usize>(&mut self, set: &[Packed], colors: usize) -> u64 {
        self.recent.resize(RECENT_SETS, (0, 0));
        let hash = secrets::hash(set.iter().copied());
        let slot = &mut self.recent[hash as usize % RECENT_SETS];
        if slot.0 != hash {
            *slot = (hash, secrets::fingerprint::<PEGS>(set, colors));
        }
        slot.1
    }

    pub fn get(&self, fingerprint: u64, guesses: u8) -> Option<Known> {
        self.known.get(&fingerprint.wrapping_add(guesses.into())).copied()
    }

    pub fn keep(&mut self, fingerprint: u64, guesses: u8, known: Known) {
        self.known.insert(fingerprint.wrapping_add(guesses.into()), known);
    }
}

/// A hasher that returns its input, because the memo's keys are hashes already.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("the keys are whole words");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}
