//! Lower bounds on the cost of a set of secrets, which let the exact search skip hopeless guesses.

use super::secrets::{self, Packed};

/// The extra cost of a secret that is not found before the guesses run out.
pub const LOSS: u32 = 1 << 17;

/// The cost if every guess found one secret and split the rest evenly among the `PEGS` other counts.
pub fn least_cost<const PEGS: usize>(size: usize, guesses: u8) -> u32 {
    cost_at_pace(size, guesses, |found| 1 + PEGS * found)
}

/// A lower bound for `size` secrets that all gave the same `count` for the last guess.
pub fn least_cost_of_branch<const PEGS: usize>(count: usize, size: usize, guesses: u8) -> u32 {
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
