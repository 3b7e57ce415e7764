//! Finds the best guess by branch and bound, for rules that tell only the exact count.
//!
//! The cost of a set of secrets is the total of the guesses needed to find each secret, plus
//! [`LOSS`] for each secret that is not found in time. So the cheapest strategy wins most often,
//! and among such strategies it wins soonest.

use super::bounds::{LOSS, least_cost, least_cost_in_two, least_cost_of_branch};
use super::memo::{Known, Memo, Strategy};
use super::secrets::{self, Packed};
use super::splits::{Split, Splitter};
use super::{Advice, Outlook, Position};
use crate::budget::Budget;
use crate::colors::Rules;

/// The search cannot finish with more secrets than this. The limit also keeps every total of
/// guesses below [`LOSS`].
const MOST_SECRETS: usize = 4096;
/// The number of guesses left that stands for "no limit".
const UNLIMITED: u8 = u8::MAX;
const NO_BOUND: u32 = u32::MAX / 2;

/// The budget ran out.
struct Stopped;

/// The best guess. `None` if this search cannot handle the position, or the budget runs out.
pub fn advise(
    rules: Rules,
    position: Position,
    memo: &mut Memo,
    budget: &dyn Budget,
) -> Option<Advice> {
    if rules.tells_misplaced() || position.secrets.len() > MOST_SECRETS {
        return None;
    }
    match rules.pegs() {
        3 => Search::<3>::new(rules, memo, budget).advise(position),
        4 => Search::<4>::new(rules, memo, budget).advise(position),
        5 => Search::<5>::new(rules, memo, budget).advise(position),
        _ => Search::<6>::new(rules, memo, budget).advise(position),
    }
    .ok()
}

struct Search<'a, const PEGS: usize> {
    colors: usize,
    memo: &'a mut Memo,
    budget: &'a dyn Budget,
    work: u64,
    /// A reusable buffer for the secrets of the branch whose cost is being estimated.
    branch_buffer: Vec<Packed>,
}

impl<'a, const PEGS: usize> Search<'a, PEGS> {
    fn new(rules: Rules, memo: &'a mut Memo, budget: &'a dyn Budget) -> Self {
        Self { colors: rules.colors().len(), memo, budget, work: 0, branch_buffer: Vec::new() }
    }

    fn advise(&mut self, position: Position) -> Result<Advice, Stopped> {
        let set: Vec<Packed> = position.secrets.iter().map(secrets::pack).collect();
        let mut choices = secrets::distinct_colors::<PEGS>(&set, self.colors);
        for (choice, pick) in choices.iter_mut().zip(position.picks.iter()) {
            *choice = vec![pick.index() as u8];
        }
        let splitter = Splitter::new(&set);
        let splits = self.splits(&splitter, &choices)?;
        let found = self.best_guess(
            &splitter,
            &splits,
            position.guesses_left.unwrap_or(UNLIMITED),
            NO_BOUND,
        )?;
        let (mut guess, mut best) = found.map_err(|_| Stopped)?;
        // Among equally cheap strategies, prefer the best worst case. To find it, lower the limit
        // on guesses for as long as the cost does not rise.
        while position.guesses_left.is_some()
            && best.cost < LOSS
            && best.worst > 1
            && let Ok(shallower) =
                self.best_guess(&splitter, &splits, best.worst - 1, best.cost + 1)?
        {
            (guess, best) = shallower;
        }
        let outlook = match best.cost / LOSS {
            0 => Outlook::Sure { total: best.cost, worst: best.worst },
            losses => Outlook::Chance { wins: set.len() as u32 - losses },
        };
        Ok(Advice { guess: secrets::unpack(guess, PEGS), outlook })
    }

    /// Splits the set by every guess made from `choices`. The budget is checked first, because with
    /// many colors and pegs this step alone could take too long.
    fn splits(
        &mut self,
        splitter: &Splitter<PEGS>,
        choices: &[Vec<u8>; PEGS],
    ) -> Result<Vec<Split>, Stopped> {
        self.spend(
            choices.iter().map(Vec::len).product::<usize>() * splitter.set.len().div_ceil(64),
        )?;
        Ok(splitter.splits(choices))
    }

    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.budget.spent(self.work) >= 1.0 { Err(Stopped) } else { Ok(()) }
    }

    /// The best strategy for a set, if that strategy costs less than `bound`. Otherwise the inner
    /// `Err` holds a lower bound on the cost.
    fn solve(
        &mut self,
        set: &[Packed],
        guesses: u8,
        bound: u32,
    ) -> Result<Result<Strategy, u32>, Stopped> {
        let count = set.len();
        if count <= 2 || guesses <= 1 {
            // No strategy beats guessing these secrets one after another.
            return Ok(within(
                Strategy {
                    cost: least_cost::<PEGS>(count, guesses),
                    worst: (count as u8).min(guesses),
                },
                bound,
            ));
        }
        let fingerprint = self.memo.fingerprint::<PEGS>(set, self.colors);
        match self.memo.get(fingerprint, guesses) {
            Some(Known::Best(best)) => return Ok(within(best, bound)),
            Some(Known::AtLeast(least)) if least >= bound => return Ok(Err(least)),
            _ => {}
        }
        // With guesses to spare, the best unlimited strategy usually fits within the limit. Solving
        // without a limit also gives one memo entry that serves every limit.
        if guesses != UNLIMITED && least_cost::<PEGS>(count, guesses.saturating_sub(2)) < LOSS {
            match self.solve(set, UNLIMITED, bound)? {
                Ok(free) if free.worst > guesses => {}
                settled => return Ok(settled),
            }
        }
        let splitter = Splitter::new(set);
        let mut splits = self.splits(&splitter, &secrets::distinct_colors(set, self.colors))?;
        splits.retain(|split| !split.sizes.contains(&(count as u16)));
        let found = self.best_guess(&splitter, &splits, guesses, bound)?.map(|(_, best)| best);
        self.memo.keep(fingerprint, guesses, found.map_or_else(Known::AtLeast, Known::Best));
        Ok(found)
    }

    /// Like [`Self::solve`], with the first guess taken from `splits`.
    fn best_guess(
        &mut self,
        splitter: &Splitter<PEGS>,
        splits: &[Split],
        guesses: u8,
        mut bound: u32,
    ) -> Result<Result<(Packed, Strategy), u32>, Stopped> {
        let later = if guesses == UNLIMITED { UNLIMITED } else { guesses - 1 };
        let mut least = NO_BOUND;
        let mut candidates = Vec::new();
        let size = splitter.set.len();
        let by_size: [Vec<u32>; PEGS] = std::array::from_fn(|count| {
            (0..=size).map(|size| least_cost_of_branch::<PEGS>(count, size, later)).collect()
        });
        let branch_bounds_of = |split: &Split| -> [u32; PEGS] {
            std::array::from_fn(|count| by_size[count][usize::from(split.sizes[count])])
        };
        for split in splits {
            let lower_bound = size as u32 + branch_bounds_of(split).iter().sum::<u32>();
            if lower_bound < bound {
                // This order also breaks ties between equally good guesses, so hints depend on it.
                let sizes = split.sizes[..PEGS].iter().map(|&size| usize::from(size));
                let sum_of_squares = sizes.clone().map(|size| size * size).sum::<usize>() as u32;
                let if_even = sizes.map(|size| by_size[0][size]).sum::<u32>();
                candidates.push(((sum_of_squares, if_even), lower_bound, split));
            } else {
                least = least.min(lower_bound);
            }
        }
        candidates.sort_by_key(|&(order, ..)| order);
        let mut best = None;
        for (_, lower_bound, split) in candidates {
            if lower_bound >= bound {
                continue;
            }
            match self.solve_after_guess(splitter, split, branch_bounds_of(split), later, bound)? {
                Ok(strategy) => (bound, best) = (strategy.cost, Some((split.guess, strategy))),
                Err(cost) => least = least.min(cost),
            }
        }
        Ok(best.ok_or(least))
    }

    /// Like [`Self::solve`], for one first guess, given a lower bound for each of its branches.
    fn solve_after_guess(
        &mut self,
        splitter: &Splitter<PEGS>,
        split: &Split,
        mut branch_bounds: [u32; PEGS],
        later: u8,
        bound: u32,
    ) -> Result<Result<Strategy, u32>, Stopped> {
        self.spend(splitter.set.len())?;
        let mut counts: [usize; PEGS] = std::array::from_fn(|count| count);
        counts.sort_unstable_by_key(|&count| std::cmp::Reverse(split.sizes[count]));
        // The memo often rules this guess out with no search. The largest branches tell most.
        let mut cost = splitter.set.len() as u32 + branch_bounds.iter().sum::<u32>();
        for count in counts.into_iter().take_while(|&count| split.sizes[count] > 2 && later > 1) {
            splitter.answering(split.guess, count, &mut self.branch_buffer);
            let more = self.least_known(later).saturating_sub(branch_bounds[count]);
            branch_bounds[count] += more;
            cost += more;
            if cost >= bound {
                return Ok(Err(cost));
            }
        }
        // If every secret must be found, the small branches go first: they are quick, and they
        // leave a tight bound for the large branches. Otherwise the largest branch goes first,
        // because it is the likeliest to lose too many secrets.
        let mut worst = 0;
        let mut branch = Vec::new();
        if later == UNLIMITED || bound < LOSS {
            counts.reverse();
        }
        for count in counts {
            let others = cost - branch_bounds[count];
            splitter.answering(split.guess, count, &mut branch);
            match self.solve(&branch, later, bound - others)? {
                Ok(best) => (cost, worst) = (others + best.cost, worst.max(best.worst)),
                Err(least) => return Ok(Err(others + least)),
            }
        }
        Ok(Ok(Strategy { cost, worst: worst + 1 }))
    }

    /// A lower bound on the cost of the branch in `self.branch_buffer`, found without a search.
    fn least_known(&mut self, guesses: u8) -> u32 {
        if guesses == 2 {
            return least_cost_in_two::<PEGS>(&self.branch_buffer);
        }
        let fingerprint = self.memo.fingerprint::<PEGS>(&self.branch_buffer, self.colors);
        let cost = |limit| match self.memo.get(fingerprint, limit) {
            Some(Known::Best(Strategy { cost, .. }) | Known::AtLeast(cost)) => cost,
            None => 0,
        };
        cost(UNLIMITED).max(cost(guesses))
    }
}

fn within(strategy: Strategy, bound: u32) -> Result<Strategy, u32> {
    if strategy.cost < bound { Ok(strategy) } else { Err(strategy.cost) }
}
