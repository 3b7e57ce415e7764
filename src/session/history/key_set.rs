//! A set of names, kept as hashes so that a hundred thousand take little room and load at once.

use std::collections::BTreeSet;

use twox_hash::XxHash3_64;

#[derive(Default)]
pub struct KeySet {
    /// Big-endian hashes, in order.
    sorted: Vec<u8>,
    recent: BTreeSet<[u8; 8]>,
}

fn hash(name: &str) -> [u8; 8] {
    XxHash3_64::oneshot(name.as_bytes()).to_be_bytes()
}

impl KeySet {
    pub fn from_bytes(sorted: Vec<u8>) -> Self {
        Self { sorted, recent: BTreeSet::new() }
    }

    pub fn contains(&self, name: &str) -> bool {
        let hash = hash(name);
        self.recent.contains(&hash) || self.sorted.as_chunks().0.binary_search(&hash).is_ok()
    }

    /// Returns whether it is new.
    pub fn insert(&mut self, name: &str) -> bool {
        !self.contains(name) && self.recent.insert(hash(name))
    }

    pub fn as_bytes(&mut self) -> &[u8] {
        self.sorted.extend(std::mem::take(&mut self.recent).into_iter().flatten());
        // Two sorted runs, which this sort merges in one pass.
        self.sorted.as_chunks_mut::<8>().0.sort_by_key(|hash| u64::from_be_bytes(*hash));
        &self.sorted
    }
}
