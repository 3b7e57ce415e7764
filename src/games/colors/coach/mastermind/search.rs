//! Branch and bound over whole strategies.

use super::lower_bound::{self, FindLimits, NEVER};
use super::memo::{Fingerprint, Known, Memo};
use super::merits::Merits;
use super::meter::{Meter, Stopped};
use super::split::{self, Split};
use super::symmetry::Symmetry;
use super::table::{Code, Table};
use crate::colors::Pegs;
use crate::colors::coach::memo::Strategy;

/// The number of guesses left that stands for "no limit".
pub const UNLIMITED: u8 = u8::MAX;
/// For a set smaller than this, finding the symmetries takes longer than the search that they save.
const SYMMETRY_FROM: usize = 16;

pub struct Search<'a> {
    pub table: &'a Table,
    pub memo: &'a mut Memo,
    pub meter: Meter<'a>,
}

/// The number of guesses left after one more guess.
pub fn after_one(guesses: u8) -> u8 {
    if guesses == UNLIMITED { UNLIMITED } else { guesses - 1 }
}

impl Search<'_> {
    /// The best strategy whose first guess begins with `picks`, if it costs less than `bound`.
    pub fn best(
        &mut self,
        picks: Pegs,
        set: &[Code],
        guesses: u8,
        bound: u32,
    ) -> Result<Option<(Pegs, Strategy)>, Stopped> {
        if guesses == 0 {
            return Ok(None);
        }
        if !picks.is_empty() {
            return self.complete(picks, set, guesses, bound);
        }
        Ok(match self.solve(set, guesses, bound)? {
            Known::Best { guess, cost, worst } if cost < bound => {
                Some((self.table.pegs(guess), Strategy { cost, worst }))
            }
            _ => None,
        })
    }

    /// The best strategy for a set, if that strategy costs less than `bound`. Otherwise the result
    /// holds a lower bound on the cost, which is at least `bound`.
    fn solve(&mut self, set: &[Code], guesses: u8, bound: u32) -> Result<Known, Stopped> {
        match (set, guesses) {
            (&[guess], 1..) => return Ok(Known::Best { guess, cost: 1, worst: 1 }),
            (&[guess, _], 2..) => return Ok(Known::Best { guess, cost: 3, worst: 2 }),
            (_, 0 | 1) => return Ok(Known::AtLeast(NEVER)),
            _ => {}
        }
        let fingerprint = Fingerprint::of(set);
        match self.memo.get(fingerprint, guesses) {
            Some(Known::AtLeast(least)) if least < bound => {}
            Some(known) => return Ok(known),
            None => {}
        }
        if guesses != UNLIMITED {
            // The best unlimited strategy usually fits within the limit, and its memo entry serves
            // every limit.
            match self.solve(set, UNLIMITED, bound)? {
                Known::Best { cost, worst, .. } if cost < bound && worst > guesses => {}
                settled => return Ok(settled),
            }
        }
        let known = self.try_guesses(set, guesses, bound)?;
        self.memo.insert(fingerprint, guesses, known);
        Ok(known)
    }

    /// Like [`Self::solve`], without the memo. Tries guesses from the highest merit down, and stops
    /// when the merit is too low to beat the best strategy so far.
    fn try_guesses(&mut self, set: &[Code], guesses: u8, mut bound: u32) -> Result<Known, Stopped> {
        let table = self.table;
        let merits = Merits::of(set, table, &mut self.meter)?;
        let find_limits = FindLimits::new(table, merits.best, after_one(guesses));
        let mut symmetry = (set.len() >= SYMMETRY_FROM)
            .then(|| Symmetry::of(set, table, &mut self.meter))
            .transpose()?;
        let mut best = None;
        let mut least = NEVER;
        // A guess with a merit of 1 tells nothing.
        for merit in (2..=merits.best).rev() {
            let by_merit = lower_bound::by_merit(set.len(), merit);
            if by_merit >= bound {
                least = least.min(by_merit);
                break;
            }
            let mut splits = Vec::new();
            for guess in merits.guesses_with(merit) {
                let is_new = match &mut symmetry {
                    Some(symmetry) => symmetry.is_new(&table.pegs(guess), &mut self.meter)?,
                    None => true,
                };
                if is_new {
                    self.meter.spend(128 + 4 * set.len())?;
                    splits.push((
                        guess,
                        Split::new(set, table.answers_to(guess), table.win, find_limits),
                    ));
                }
            }
            let mut order: Vec<&(Code, Split)> = splits.iter().collect();
            order.sort_unstable_by_key(|(guess, split)| (split.sum_of_squares, *guess));
            for &(guess, ref split) in order {
                match self.solve_after_guess(
                    set,
                    table.answers_to(guess),
                    split,
                    find_limits,
                    guesses,
                    bound,
                )? {
                    Ok(Strategy { cost, worst }) => {
                        bound = cost;
                        best = Some(Known::Best { guess, cost, worst });
                    }
                    Err(cost) => least = least.min(cost),
                }
            }
        }
        Ok(best.unwrap_or(Known::AtLeast(least)))
    }

    /// The best strategy that begins with one given guess, if that strategy costs less than
    /// `bound`. Otherwise the inner `Err` holds a lower bound on the cost, which is at least
    /// `bound`.
    pub fn solve_after_guess(
        &mut self,
        set: &[Code],
        answer: impl Fn(Code) -> usize,
        split: &Split,
        find_limits: FindLimits,
        guesses: u8,
        bound: u32,
    ) -> Result<Result<Strategy, u32>, Stopped> {
        let mut cost = split.lower_bound;
        let mut worst = 0;
        let mut branches = Vec::new();
        if cost >= bound {
            return Ok(Err(cost));
        }
        // A quick estimate of each branch rules out most guesses without a search.
        for (size, number) in split.branches() {
            if size <= 2 {
                // One or two secrets are simply guessed in turn, which costs exactly their lower
                // bound.
                worst = size as u8;
                break;
            }
            self.meter.spend(256 + 4 * set.len())?;
            let branch = split::select(set, size, |secret| answer(secret) == number);
            let least = self.quick_estimate(&branch)?.least().max(find_limits.lower_bound(size));
            cost += least - find_limits.lower_bound(size);
            if cost >= bound {
                return Ok(Err(cost));
            }
            branches.push((branch, least));
        }
        // The small branches go first: they are quick, and they leave a tight bound for the large
        // branches.
        for (branch, least) in branches.iter().rev() {
            let others = cost - least;
            let known = self.solve(branch, after_one(guesses), bound - others)?;
            cost = others + known.least();
            match known {
                Known::Best { worst: deepest, .. } if cost < bound => worst = worst.max(deepest),
                _ => return Ok(Err(cost)),
            }
        }
        Ok(Ok(Strategy { cost, worst: worst + 1 }))
    }

    /// The memo's entry for a set with no limit on guesses, or else a bound from looking one guess
    /// ahead.
    fn quick_estimate(&mut self, set: &[Code]) -> Result<Known, Stopped> {
        let fingerprint = Fingerprint::of(set);
        if let Some(known) = self.memo.get(fingerprint, UNLIMITED) {
            return Ok(known);
        }
        let known = match self.near_perfect_guess(set)? {
            Some(known) => known,
            None => {
                let merit = Merits::of(set, self.table, &mut self.meter)?.best;
                Known::AtLeast(FindLimits::new(self.table, merit, UNLIMITED).lower_bound(set.len()))
            }
        };
        self.memo.insert(fingerprint, UNLIMITED, known);
        Ok(known)
    }

    /// Looks in the set for a guess that tells all the other secrets apart, or all except one pair.
    /// No guess from outside the set can do better than such a guess.
    fn near_perfect_guess(&mut self, set: &[Code]) -> Result<Option<Known>, Stopped> {
        let count = set.len() as u32;
        let mut found = None;
        if set.len() > self.table.win {
            return Ok(None);
        }
        self.meter.spend(4 * set.len() * set.len())?;
        for &guess in set {
            let answer = self.table.answers_to(guess);
            let answers = set.iter().fold(0_u32, |seen, &secret| seen | 1 << answer(secret));
            match count - answers.count_ones() {
                0 => return Ok(Some(Known::Best { guess, cost: 2 * count - 1, worst: 2 })),
                1 => found = Some(Known::Best { guess, cost: 2 * count, worst: 3 }),
                _ => {}
            }
        }
        Ok(found)
    }
}
