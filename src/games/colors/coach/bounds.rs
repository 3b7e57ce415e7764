//! Costs that no strategy of the exact search can beat, found without a search.

use super::secrets::{self, Packed};

/// What a secret costs that is not found in time.
pub const LOSS: u32 = 1 << 17;

/// The cost if every guess found one secret and split the rest evenly among the `PEGS` other counts.
pub fn least_cost<const PEGS: usize>(size: usize, guesses: u8) -> u32 {
    cost_at_pace(size, guesses, |found| 1 + PEGS * found)
}

/// For the secrets that answer some guess with `count`.
pub fn least_cost_of_branch<const PEGS: usize>(count: usize, size: usize, guesses: u8) -> u32 {
    if count == PEGS - 1 {
        // They all lie one peg from that guess, so any other guess gets only three counts from them.
        cost_at_pace(size, guesses, |found| (3 * found).max(1))
    } else {
        least_cost::<PEGS>(size, guesses)
    }
}

/// `one_guess_more` says how many secrets can be found, from how many could with a guess less.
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

/// With two guesses, one secret is found for each count that the first can get.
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
    // A guess from outside the set cannot win, which leaves it one count fewer.
    let from_outside = 2 * size + LOSS * size.saturating_sub(PEGS as u32);
    from_outside.min(2 * size - 1 + LOSS * (size - most))
}
