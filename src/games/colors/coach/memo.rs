//! What the exact search remembers of the sets that it has met.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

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

#[derive(Clone, Default)]
pub struct Memo {
    /// The key is the sum of a set's fingerprint and the number of guesses left.
    known: HashMap<u64, Known, BuildHasherDefault<IdentityHasher>>,
    /// Pairs of a quick hash of a set and that set's fingerprint. A fingerprint is slow to compute,
    /// and most sets come up many times in quick succession.
    recent: Vec<(u64, u64)>,
}

impl Memo {
    /// The fingerprint of the set that has this quick hash. `work_out` is called only if the set has
    /// not been seen lately.
    pub fn fingerprint(&mut self, hash: u64, work_out: impl FnOnce() -> u64) -> u64 {
        self.recent.resize(RECENT_SETS, (0, 0));
        let slot = &mut self.recent[hash as usize % RECENT_SETS];
        if slot.0 != hash {
            *slot = (hash, work_out());
        }
        slot.1
    }

    pub fn get(&self, fingerprint: u64, guesses: u8) -> Option<Known> {
        self.known.get(&fingerprint.wrapping_add(guesses.into())).copied()
    }

    /// Keeps what a search has found, unless more is known already.
    pub fn keep(&mut self, fingerprint: u64, guesses: u8, known: Known) {
        let kept = self.known.entry(fingerprint.wrapping_add(guesses.into())).or_insert(known);
        if matches!(*kept, Known::AtLeast(least) if least <= known.least()) {
            *kept = known;
        }
    }
}

impl Known {
    pub fn least(self) -> u32 {
        let (Self::Best(Strategy { cost, .. }) | Self::AtLeast(cost)) = self;
        cost
    }
}

/// A hasher that returns its input, because the memo's keys are hashes already.
#[derive(Clone, Default)]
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
