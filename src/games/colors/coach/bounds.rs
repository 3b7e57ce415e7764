//! Lower bounds on the cost of a set of secrets, which let the exact search skip hopeless guesses.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::secrets::{self, Packed};

/// The extra cost of a secret that is not found before the guesses run out.
pub const LOSS: u32 = 1 << 17;
/// More than any strategy costs.
pub const NO_BOUND: u32 = u32::MAX / 2;

/// Costs for each size of set, with one number of guesses left.
#[derive(Default)]
pub struct BoundsBySize<const PEGS: usize> {
    any: Vec<u32>,
    near_misses: Vec<u32>,
    if_even: Vec<u32>,
}

impl<const PEGS: usize> BoundsBySize<PEGS> {
    fn new(largest: usize, guesses: u8) -> Self {
        let table =
            |cost: fn(usize, u8) -> u32| (0..=largest).map(|size| cost(size, guesses)).collect();
        Self {
            any: table(least_cost_of_any::<PEGS>),
            near_misses: table(least_cost_of_near_misses),
            if_even: table(cost_if_even::<PEGS>),
        }
    }

    /// A lower bound for `size` secrets that all gave the same `count` for the last guess.
    pub fn of_branch(&self, count: usize, size: usize) -> u32 {
        if count == PEGS - 1 { self.near_misses[size] } else { self.any[size] }
    }

    /// The [`cost_if_even`] of `size` secrets. The order of guesses uses this cost, so that a
    /// tighter bound does not change which of two equally good guesses is advised.
    pub fn if_even(&self, size: usize) -> u32 {
        self.if_even[size]
    }
}

/// The tables for each number of guesses.
#[derive(Default)]
pub struct BranchBounds<const PEGS: usize>(BTreeMap<u8, Rc<BoundsBySize<PEGS>>>);

impl<const PEGS: usize> BranchBounds<PEGS> {
    /// The table for `guesses`, which reaches at least to `size`.
    pub fn up_to(&mut self, size: usize, guesses: u8) -> Rc<BoundsBySize<PEGS>> {
        let table = self.0.entry(guesses).or_default();
        if table.any.len() <= size {
            *table = Rc::new(BoundsBySize::new(2 * size, guesses));
        }
        Rc::clone(table)
    }
}

/// The cost if every guess found one secret and split the rest evenly among the `PEGS` other counts.
pub fn cost_if_even<const PEGS: usize>(size: usize, guesses: u8) -> u32 {
    cost_at_pace(size, guesses, |found| 1 + PEGS * found)
}

/// A lower bound for any set. This bound is tighter than [`cost_if_even`], because one branch of
/// every guess holds near misses, which are found more slowly than other secrets.
fn least_cost_of_any<const PEGS: usize>(size: usize, guesses: u8) -> u32 {
    let mut near_misses = 0;
    cost_at_pace(size, guesses, |found| {
        let in_all = 1 + (PEGS - 1) * found + near_misses;
        near_misses = pace_of_near_misses(near_misses);
        in_all
    })
}

/// A lower bound for near misses: secrets that each differ from the last guess in one peg.
fn least_cost_of_near_misses(size: usize, guesses: u8) -> u32 {
    cost_at_pace(size, guesses, pace_of_near_misses)
}

/// A guess can get only three different counts from near misses.
fn pace_of_near_misses(found: usize) -> usize {
    (3 * found).max(1)
}

/// The cost of `size` secrets if they are found as fast as `one_guess_more` allows. That function
/// maps the number of secrets that n guesses can find to the number that n + 1 guesses can find.
fn cost_at_pace(size: usize, guesses: u8, mut one_guess_more: impl FnMut(usize) -> usize) -> u32 {
    let mut cost = 0;
    let mut found = 0;
    for _ in 0..guesses {
        if found >= size {
            break;
        }
        cost += size - found;
        found = one_guess_more(found);
    }
    cost as u32 + size.saturating_sub(found) as u32 * LOSS
}

/// A lower bound when two guesses are left. Only one secret can be found for each count that the
/// first guess can get.
pub fn least_cost_in_two<const PEGS: usize>(set: &[Packed]) -> u32 {
    let size = set.len() as u32;
    let counts_from = |&guess: &Packed| {
        let add =
            |counts: u32, &secret| counts | 1 << secrets::exact_matches::<PEGS>(secret, guess);
        set.iter().fold(0, add).count_ones()
    };
    let mut most = 0;
    for counts in set.iter().map(counts_from) {
        most = most.max(counts);
        if most == size.min(PEGS as u32 + 1) {
            break;
        }
    }
    // A guess from outside the set cannot win, so it can get one count fewer.
    let from_outside = 2 * size + LOSS * size.saturating_sub(PEGS as u32);
    from_outside.min(2 * size - 1 + LOSS * (size - most))
}
