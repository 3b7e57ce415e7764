//! Lower bounds on the cost of a set of secrets, worked out from the size of the set.

use super::table::Table;

/// The cost of a set whose secrets cannot all be found in time. This value is far above any real
/// cost, yet small enough to be added once for each answer without overflow.
pub const NEVER: u32 = 1 << 24;

/// A lower bound for `count` secrets whose first guess has this `merit`. A secret takes at least
/// three guesses, except that each possible answer saves one guess and a win saves one more.
pub fn by_merit(count: usize, merit: u32) -> u32 {
    3 * count as u32 - merit
}

/// The most secrets that can be found with each number of guesses.
#[derive(Clone, Copy)]
pub struct FindLimits {
    /// This assumes that the first guess can win. A guess that cannot win may find one more secret
    /// in two turns, but it finds none in the first turn, so the cost is no lower.
    in_two: u32,
    in_three: u32,
    in_time: u32,
}

impl FindLimits {
    /// The limits for any set against which no guess has a higher merit than `merit`.
    pub fn new(table: &Table, merit: u32, guesses: u8) -> Self {
        // One answer is impossible: all pegs right except one, and that peg in the wrong place.
        let branches = (table.win as u32 - 1).min(merit);
        let further = |found: u32| (1 + branches * found).min(NEVER);
        let in_two = merit - 1;
        let in_three = further(merit);
        let in_time = match guesses {
            0 | 1 => guesses.into(),
            2 => merit,
            3 => in_three,
            4 => further(in_three),
            _ => NEVER,
        };
        Self { in_two, in_three, in_time }
    }

    /// A lower bound for `count` secrets. Each turn costs one guess for every secret not yet found.
    pub fn lower_bound(self, count: usize) -> u32 {
        let count = count as u32;
        if count > self.in_time {
            return NEVER;
        }
        [0, 1, self.in_two, self.in_three].iter().map(|&found| count.saturating_sub(found)).sum()
    }
}
