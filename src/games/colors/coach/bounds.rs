//! Lower bounds on the cost of a set of secrets, which let the exact search skip hopeless guesses.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::secrets::{self, Packed};

/// The extra cost of a secret that is not found before the guesses run out.
pub const LOSS: u32 = 1 << 17;
/// More than any strategy costs.
pub const NO_BOUND: u32 = u32::MAX / 2;

/// For each count, a lower bound on the cost of a branch of each size.
pub type BoundsBySize<const PEGS: usize> = [Vec<u32>; PEGS];

/// The cost if every guess found one secret and split the rest evenly among the `PEGS` other counts.
pub fn least_cost<const PEGS: usize>(size: usize, guesses: u8) -> u32 {
    cost_at_pace(size, guesses, |found| 1 + PEGS * found)
}

/// Tables of [`least_cost_of_branch`] for each number of guesses.
#[derive(Default)]
pub struct BranchBounds<const PEGS: usize>(BTreeMap<u8, Rc<BoundsBySize<PEGS>>>);

impl<const PEGS: usize> BranchBounds<PEGS> {
    /// The table for `guesses`, which reaches at least to `size`.
    pub fn up_to(&mut self, size: usize, guesses: u8) -> Rc<BoundsBySize<PEGS>> {
        let table = self.0.entry(guesses).or_insert_with(|| Rc::new([const { Vec::new() }; PEGS]));
        if table[0].len() <= size {
            let bound = |count| move |size| least_cost_of_branch::<PEGS>(count, size, guesses);
            *table =
                Rc::new(std::array::from_fn(|count| (0..=2 * size).map(bound(count)).collect()));
        }
        Rc::clone(table)
    }
}

/// A lower bound for `size` secrets that all gave the same `count` for the last guess.
fn least_cost_of_branch<const PEGS: usize>(count: usize, size: usize, guesses: u8) -> u32 {
    if count == PEGS - 1 {
        // Each of these secrets differs from the last guess in one peg, so the next guess can get
        // only three different counts from them.
        cost_at_pace(size, guesses, |found| (3 * found).max(1))
    } else {
        least_cost::<PEGS>(size, guesses)
    }
}

/// The cost of `size` secrets if they are found as fast as `one_guess_more` allows. That function
/// maps the number of secrets that n guesses can find to the number that n + 1 guesses can find.
fn cost_at_pace(size: usize, guesses: u8, one_guess_more: impl Fn(usize) -> usize) -> u32 {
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
