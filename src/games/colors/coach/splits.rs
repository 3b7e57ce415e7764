//! How guesses split a set of secrets, worked out for 64 secrets at a time.

use super::secrets::{COLORS, Packed, peg};
use crate::bits::members;
use crate::colors::Pegs;

/// A guess, and how many secrets would answer it with each count.
#[derive(Clone, Copy, Default)]
pub struct Split {
    pub guess: Packed,
    pub sizes: [u16; Pegs::MOST + 1],
}

/// For each place and color, a bit for each of up to 64 secrets that has that color in that place.
type SecretsByPeg<const PEGS: usize> = [[u64; COLORS]; PEGS];

/// For each count of matches, a bit for each of up to 64 secrets that has that count.
type ByCount = [u64; Pegs::MOST + 1];

/// A set of secrets, arranged to be split many times.
pub struct Splitter<'a, const PEGS: usize> {
    pub set: &'a [Packed],
    batches: Vec<SecretsByPeg<PEGS>>,
}

impl<'a, const PEGS: usize> Splitter<'a, PEGS> {
    pub fn new(set: &'a [Packed]) -> Self {
        let index = |batch: &[Packed]| {
            let mut by_peg = [[0; COLORS]; PEGS];
            for (bit, &secret) in batch.iter().enumerate() {
                (0..PEGS).for_each(|place| by_peg[place][peg(secret, place)] |= 1 << bit);
            }
            by_peg
        };
        Self { set, batches: set.chunks(64).map(index).collect() }
    }

    /// The split for every guess that takes each peg from `choices`. Guesses that begin with the
    /// same pegs share the work.
    pub fn splits(&self, choices: &[Vec<u8>; PEGS]) -> Vec<Split> {
        let mut splits = vec![Split::default(); choices.iter().map(Vec::len).product()];
        for (batch, by_peg) in self.set.chunks(64).zip(&self.batches) {
            tally(by_peg, choices, 0, 0, unmatched(batch), &mut splits.iter_mut());
        }
        splits
    }

    /// Replaces `alike` with the secrets that answer `guess` with `count`.
    pub fn answering(&self, guess: Packed, count: usize, alike: &mut Vec<Packed>) {
        alike.clear();
        for (batch, by_peg) in self.set.chunks(64).zip(&self.batches) {
            let by_count = (0..PEGS).fold(unmatched(batch), |by_count, place| {
                one_more_place::<PEGS>(by_count, by_peg[place][peg(guess, place)])
            });
            alike.extend(members(by_count[count]).map(|bit| batch[bit]));
        }
    }
}

fn unmatched(batch: &[Packed]) -> ByCount {
    let mut by_count = ByCount::default();
    by_count[0] = u64::MAX >> (64 - batch.len());
    by_count
}

fn one_more_place<const PEGS: usize>(by_count: ByCount, matching: u64) -> ByCount {
    let mut next = by_count;
    next[0] &= !matching;
    for count in 1..=PEGS {
        next[count] = by_count[count] & !matching | by_count[count - 1] & matching;
    }
    next
}

fn tally<const PEGS: usize>(
    by_peg: &SecretsByPeg<PEGS>,
    choices: &[Vec<u8>; PEGS],
    place: usize,
    guess: Packed,
    by_count: ByCount,
    splits: &mut std::slice::IterMut<Split>,
) {
    for &color in &choices[place] {
        let next = one_more_place::<PEGS>(by_count, by_peg[place][usize::from(color) % COLORS]);
        let guess = guess | u32::from(color) << (4 * place);
        if place + 1 < PEGS {
            tally(by_peg, choices, place + 1, guess, next, splits);
        } else if let Some(split) = splits.next() {
            split.guess = guess;
            (0..=PEGS).for_each(|count| split.sizes[count] += next[count].count_ones() as u16);
        }
    }
}
