//! How guesses split a set of secrets, worked out for 64 secrets at a time.

use super::secrets::{COLORS, Packed, hash, peg};
use crate::bits::members;
use crate::colors::Pegs;

/// A guess, and how many secrets would answer it with each count.
#[derive(Clone, Copy)]
pub struct Split {
    pub guess: Packed,
    pub sizes: [u16; Pegs::MOST + 1],
}

impl Split {
    /// How many secrets give the commonest count that does not win.
    pub fn largest<const PEGS: usize>(&self) -> usize {
        self.sizes[..PEGS].iter().fold(0, |most, &size| size.max(most)).into()
    }

    /// The counts that do not win, from the one that most secrets give to the one that fewest give.
    pub fn largest_first<const PEGS: usize>(&self) -> [usize; PEGS] {
        // Sorting so few by their ranks takes no branches, which the processor would mispredict.
        let key = |count: usize| usize::from(self.sizes[count]) * PEGS + (PEGS - 1 - count);
        let mut counts = [0; PEGS];
        for count in 0..PEGS {
            counts[(0..PEGS).map(|other| usize::from(key(other) > key(count))).sum::<usize>()] =
                count;
        }
        counts
    }
}

/// For each place and color, a bit for each of up to 64 secrets that has that color in that place.
type SecretsByPeg<const PEGS: usize> = [[u64; COLORS]; PEGS];

/// For each count of matches, a bit for each of up to 64 secrets that has that count.
type ByCount = [u64; Pegs::MOST + 1];

/// The guesses that are worth trying.
pub struct Choices<const PEGS: usize> {
    /// The colors for each place, in rising order.
    pub colors: [Vec<u8>; PEGS],
    /// The places whose color need never be lower than that of the place before.
    pub twins: [bool; PEGS],
}

impl<const PEGS: usize> Choices<PEGS> {
    /// There are no more guesses than this.
    pub fn most(&self) -> usize {
        self.colors.iter().map(Vec::len).product()
    }
}

/// A set of secrets, arranged to be split many times.
pub struct Splitter<'a, const PEGS: usize> {
    pub set: &'a [Packed],
    batches: Vec<SecretsByPeg<PEGS>>,
    /// What each secret adds to the hash of a set.
    hashes: Vec<u64>,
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
        let hashes = set.iter().map(|&secret| hash(std::iter::once(secret))).collect();
        Self { set, batches: set.chunks(64).map(index).collect(), hashes }
    }

    /// The split for every guess in `choices`. Guesses that begin with the same pegs share the work.
    pub fn splits(&self, choices: &Choices<PEGS>) -> Vec<Split> {
        let mut splits = Vec::with_capacity(choices.most());
        for (batch, by_peg) in self.set.chunks(64).zip(&self.batches) {
            Tally { by_peg, choices, splits: &mut splits, done: 0 }.add(
                0,
                0,
                unmatched(batch.len()),
            );
        }
        splits
    }

    /// Replaces `alike` with the secrets that answer `guess` with `count`.
    pub fn answering(&self, guess: Packed, count: usize, alike: &mut Vec<Packed>) {
        alike.clear();
        for (batch, by_peg) in self.set.chunks(64).zip(&self.batches) {
            alike.extend(
                members(answering(by_peg, batch.len(), guess, count)).map(|bit| batch[bit]),
            );
        }
    }

    /// The hash of the secrets that answer `guess` with `count`.
    pub fn hash_of_answering(&self, guess: Packed, count: usize) -> u64 {
        let mut hash = 0_u64;
        for (batch, by_peg) in self.hashes.chunks(64).zip(&self.batches) {
            let alike = members(answering(by_peg, batch.len(), guess, count));
            hash = alike.fold(hash, |hash, bit| hash.wrapping_add(batch[bit]));
        }
        hash
    }
}

/// A bit for each secret of a batch that answers `guess` with `count`.
fn answering<const PEGS: usize>(
    by_peg: &SecretsByPeg<PEGS>,
    size: usize,
    guess: Packed,
    count: usize,
) -> u64 {
    let by_count = (0..PEGS).fold(unmatched(size), |by_count, place| {
        one_more_place::<PEGS>(by_count, by_peg[place][peg(guess, place)])
    });
    by_count[count]
}

fn unmatched(size: usize) -> ByCount {
    let mut by_count = ByCount::default();
    by_count[0] = u64::MAX >> (64 - size);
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

/// Adds one batch of secrets to the sizes in `splits`. The first batch makes the splits.
struct Tally<'a, const PEGS: usize> {
    by_peg: &'a SecretsByPeg<PEGS>,
    choices: &'a Choices<PEGS>,
    splits: &'a mut Vec<Split>,
    done: usize,
}

impl<const PEGS: usize> Tally<'_, PEGS> {
    /// Goes through the guesses whose pegs before `place` are those of `start`.
    fn add(&mut self, place: usize, start: Packed, by_count: ByCount) {
        let lowest = if self.choices.twins[place] { peg(start, place - 1) } else { 0 };
        for &color in &self.choices.colors[place] {
            if usize::from(color) < lowest {
                continue;
            }
            let matching = self.by_peg[place][usize::from(color) % COLORS];
            let next = one_more_place::<PEGS>(by_count, matching);
            let guess = start | u32::from(color) << (4 * place);
            if place + 1 < PEGS {
                self.add(place + 1, guess, next);
                continue;
            }
            let mut sizes = [0; Pegs::MOST + 1];
            (0..PEGS).for_each(|count| sizes[count] = next[count].count_ones() as u16);
            // Only the guess itself can match in every place.
            sizes[PEGS] = u16::from(next[PEGS] != 0);
            match self.splits.get_mut(self.done) {
                Some(split) => (0..=PEGS).for_each(|count| split.sizes[count] += sizes[count]),
                None => self.splits.push(Split { guess, sizes }),
            }
            self.done += 1;
        }
    }
}
