//! Which guesses the exact search tries, and in what order.

use super::bounds::{BoundsBySize, NO_BOUND};
use super::splits::Split;

/// A guess that may cost less than the bound.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The guess's place among the splits.
    pub number: u32,
    pub lower_bound: u32,
    /// Lower for a guess that splits the secrets more evenly.
    rank: u64,
}

/// A lower bound for each branch of a guess, from its size alone.
pub fn bounds_of<const PEGS: usize>(split: &Split, bounds: &BoundsBySize<PEGS>) -> [u32; PEGS] {
    std::array::from_fn(|count| bounds.of_branch(count, split.sizes[count].into()))
}

/// The guesses for a set of `size` secrets that may cost less than `bound`, the likeliest first,
/// and a lower bound on the cost of all the other guesses. The order also breaks ties between
/// equally good guesses, so hints depend on it.
pub fn of<const PEGS: usize>(
    splits: &[Split],
    size: usize,
    bounds: &BoundsBySize<PEGS>,
    bound: u32,
) -> (Vec<Candidate>, u32) {
    let mut least_of_others = NO_BOUND;
    let mut candidates = Vec::with_capacity(splits.len());
    for (number, split) in (0..).zip(splits) {
        let lower_bound = size as u32 + bounds_of(split, bounds).iter().sum::<u32>();
        if lower_bound >= bound {
            least_of_others = least_of_others.min(lower_bound);
            continue;
        }
        let sizes = split.sizes[..PEGS].iter().map(|&size| usize::from(size));
        let sum_of_squares = sizes.clone().map(|size| size * size).sum::<usize>() as u64;
        let if_even = sizes.map(|size| bounds.if_even(size)).sum::<u32>();
        let rank = sum_of_squares << 32 | u64::from(if_even);
        candidates.push(Candidate { number, lower_bound, rank });
    }
    candidates.sort_by_key(|candidate| candidate.rank);
    (candidates, least_of_others)
}
