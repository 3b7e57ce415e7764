//! How one guess divides a set of secrets.

use super::lower_bound::FindLimits;
use super::table::Code;

/// Every answer's number is below this.
const ANSWERS: usize = 32;

#[derive(Clone, Copy)]
pub struct Split {
    /// How many secrets give each answer. The winning answer is counted as 0.
    sizes: [u16; ANSWERS],
    /// No strategy that begins with this guess costs less than this.
    pub lower_bound: u32,
    /// The sum of the squared sizes. A lower sum means a more even split, which is usually better.
    pub sum_of_squares: u32,
}

impl Split {
    pub fn new(
        set: &[Code],
        answer: impl Fn(Code) -> usize,
        win: usize,
        find_limits: FindLimits,
    ) -> Self {
        let mut sizes = [0_u16; ANSWERS];
        for &secret in set.iter() {
            sizes[answer(secret) % ANSWERS] += 1;
        }
        sizes[win] = 0;
        let mut lower_bound = set.len() as u32;
        let mut sum_of_squares = 0;
        for &size in &sizes[..win] {
            lower_bound += find_limits.lower_bound(size.into());
            sum_of_squares += u32::from(size).pow(2);
        }
        Self { sizes, lower_bound, sum_of_squares }
    }

    /// The size and the answer's number of each branch, with the largest branch first.
    pub fn branches(&self) -> impl Iterator<Item = (usize, usize)> {
        let mut sizes = self.sizes;
        // Most guesses are dropped after a branch or two, so sorting them all would be wasted.
        std::iter::from_fn(move || {
            let largest = sizes.iter().copied().max().filter(|&size| size > 0)?;
            let answer = sizes.iter().position(|&size| size == largest)?;
            sizes[answer] = 0;
            Some((largest.into(), answer))
        })
    }
}

/// The secrets of `set` that pass a test, in their order. Exactly `size` secrets must pass.
pub fn select(set: &[Code], size: usize, passes: impl Fn(Code) -> bool) -> Vec<Code> {
    // Every secret is written, and overwritten if it fails. That is faster than an `if` that the
    // processor cannot predict.
    let mut chosen = vec![0; size + 1];
    let mut count = 0;
    for &secret in set {
        chosen[count] = secret;
        count += usize::from(passes(secret));
    }
    chosen.truncate(size);
    chosen
}
