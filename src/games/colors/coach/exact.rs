//! Branch and bound over whole strategies, for rules that tell only the exact count.
//!
//! The cost of a set of secrets is the guesses spent over all of them, plus [`LOSS`] for each
//! that is not found in time. So the cheapest strategy wins most often, and then soonest.

use std::collections::HashMap;

use super::secrets::{self, Packed, Split};
use super::{Advice, Outlook, Position};
use crate::budget::Budget;
use crate::colors::Rules;

const LOSS: u32 = 1 << 17;
/// Beyond this there is no hope of finishing, and below it a total stays under [`LOSS`].
const MOST_SECRETS: usize = 4096;
/// As a number of guesses left, no limit.
const UNLIMITED: u8 = u8::MAX;
const NO_BOUND: u32 = u32::MAX / 2;

#[derive(Clone, Copy)]
struct Strategy {
    cost: u32,
    /// The most guesses that it takes for any secret.
    worst: u8,
}

#[derive(Clone, Copy)]
enum Known {
    Best(Strategy),
    AtLeast(u32),
}

/// What is known of each set, by its fingerprint and the guesses left.
#[derive(Default)]
pub struct Memo(HashMap<(u64, u8), Known>);

/// The budget ran out.
struct Stopped;

/// `None` if the position is beyond this search, or its allowance.
pub fn advise(
    rules: Rules,
    position: Position,
    memo: &mut Memo,
    budget: &dyn Budget,
) -> Option<Advice> {
    if rules.tells_misplaced() || position.secrets.len() > MOST_SECRETS {
        return None;
    }
    let colors = rules.colors().len();
    match rules.pegs() {
        3 => Search::<3> { colors, memo, budget, work: 0 }.advise(position),
        4 => Search::<4> { colors, memo, budget, work: 0 }.advise(position),
        5 => Search::<5> { colors, memo, budget, work: 0 }.advise(position),
        _ => Search::<6> { colors, memo, budget, work: 0 }.advise(position),
    }
    .ok()
}

struct Search<'a, const PEGS: usize> {
    colors: usize,
    memo: &'a mut Memo,
    budget: &'a dyn Budget,
    work: u64,
}

/// The secrets that answer a guess alike.
struct Branch {
    set: Vec<Packed>,
    fingerprint: u64,
    least: u32,
}

impl<const PEGS: usize> Search<'_, PEGS> {
    fn advise(&mut self, position: Position) -> Result<Advice, Stopped> {
        let set: Vec<Packed> = position.secrets.iter().map(secrets::pack).collect();
        let mut choices = secrets::distinct_colors::<PEGS>(&set, self.colors);
        for (choice, pick) in choices.iter_mut().zip(position.picks.iter()) {
            *choice = vec![pick.index() as u8];
        }
        let splits = self.splits(&set, &choices)?;
        let found =
            self.best_guess(&set, &splits, position.guesses_left.unwrap_or(UNLIMITED), NO_BOUND)?;
        let (mut guess, mut best) = found.map_err(|_| Stopped)?;
        // Among strategies as cheap, the one with the best worst case: tighten the limit while it is free.
        while position.guesses_left.is_some()
            && best.cost < LOSS
            && best.worst > 1
            && let Ok(shallower) = self.best_guess(&set, &splits, best.worst - 1, best.cost + 1)?
        {
            (guess, best) = shallower;
        }
        let outlook = match best.cost / LOSS {
            0 => Outlook::Sure { total: best.cost, worst: best.worst },
            losses => Outlook::Chance { wins: set.len() as u32 - losses },
        };
        Ok(Advice { guess: secrets::unpack(guess, PEGS), outlook })
    }

    /// Asks the budget first, since with many colors and pegs this alone could take too long.
    fn splits(&mut self, set: &[Packed], choices: &[Vec<u8>; PEGS]) -> Result<Vec<Split>, Stopped> {
        self.spend(choices.iter().map(Vec::len).product::<usize>() * set.len().div_ceil(64))?;
        Ok(secrets::splits(set, choices))
    }

    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.budget.spent(self.work) >= 1.0 { Err(Stopped) } else { Ok(()) }
    }

    /// The best strategy for a set if it costs less than `bound`, or else a cost that none beats.
    fn solve(
        &mut self,
        branch: &Branch,
        guesses: u8,
        bound: u32,
    ) -> Result<Result<Strategy, u32>, Stopped> {
        let count = branch.set.len();
        if count <= 2 || guesses <= 1 {
            // Guessing them in turn is the best that can be done.
            return Ok(within(
                Strategy {
                    cost: least_cost::<PEGS>(count, guesses),
                    worst: (count as u8).min(guesses),
                },
                bound,
            ));
        }
        match self.memo.0.get(&(branch.fingerprint, guesses)) {
            Some(&Known::Best(best)) => return Ok(within(best, bound)),
            Some(&Known::AtLeast(least)) if least >= bound => return Ok(Err(least)),
            _ => {}
        }
        // With guesses to spare the limit seldom binds, and the answer without one serves for all.
        if guesses != UNLIMITED && least_cost::<PEGS>(count, guesses.saturating_sub(2)) < LOSS {
            match self.solve(branch, UNLIMITED, bound)? {
                Ok(free) if free.worst > guesses => {}
                settled => return Ok(settled),
            }
        }
        let mut splits =
            self.splits(&branch.set, &secrets::distinct_colors(&branch.set, self.colors))?;
        splits.retain(|split| !split.sizes.contains(&(count as u16)));
        let found = self.best_guess(&branch.set, &splits, guesses, bound)?.map(|(_, best)| best);
        self.memo
            .0
            .insert((branch.fingerprint, guesses), found.map_or_else(Known::AtLeast, Known::Best));
        Ok(found)
    }

    /// Like [`Self::solve`], with the first guess taken from `splits`.
    fn best_guess(
        &mut self,
        set: &[Packed],
        splits: &[Split],
        guesses: u8,
        mut bound: u32,
    ) -> Result<Result<(Packed, Strategy), u32>, Stopped> {
        let later = if guesses == UNLIMITED { UNLIMITED } else { guesses - 1 };
        let mut least = NO_BOUND;
        let mut hopeful = Vec::new();
        for split in splits {
            let sizes = split.sizes[..PEGS].iter().map(|&size| usize::from(size));
            let lower_bound = set.len() as u32
                + sizes.clone().map(|size| least_cost::<PEGS>(size, later)).sum::<u32>();
            if lower_bound < bound {
                hopeful.push((lower_bound, sizes.map(|size| size * size).sum::<usize>(), split));
            } else {
                least = least.min(lower_bound);
            }
        }
        hopeful.sort_by_key(|&(lower_bound, lumpiness, _)| (lumpiness, lower_bound));
        let mut best = None;
        for (lower_bound, _, split) in hopeful {
            if lower_bound >= bound {
                continue;
            }
            match self.follow(set, split, lower_bound, later, bound)? {
                Ok(strategy) => (bound, best) = (strategy.cost, Some((split.guess, strategy))),
                Err(cost) => least = least.min(cost),
            }
        }
        Ok(best.ok_or(least))
    }

    /// Like [`Self::solve`], for one first guess whose cost is at least `lower_bound`.
    fn follow(
        &mut self,
        set: &[Packed],
        split: &Split,
        lower_bound: u32,
        later: u8,
        bound: u32,
    ) -> Result<Result<Strategy, u32>, Stopped> {
        self.spend(set.len())?;
        let mut counts: [usize; PEGS] = std::array::from_fn(|count| count);
        counts.sort_unstable_by_key(|&count| std::cmp::Reverse(split.sizes[count]));
        // What is already known of the branches, largest first, often settles it without a search.
        let mut cost = lower_bound;
        let mut branches = Vec::with_capacity(PEGS);
        for count in counts {
            let mut alike = Vec::with_capacity(split.sizes[count].into());
            alike.extend(
                set.iter().filter(|&&secret| {
                    secrets::exact_matches::<PEGS>(secret, split.guess) == count
                }),
            );
            let branch = self.branch(alike, later);
            cost += branch.least - least_cost::<PEGS>(branch.set.len(), later);
            if cost >= bound {
                return Ok(Err(cost));
            }
            branches.push(branch);
        }
        // The small ones are searched first: they are cheap, and leave a tight bound for the large.
        let mut worst = 0;
        for branch in branches.iter().rev() {
            let others = cost - branch.least;
            match self.solve(branch, later, bound - others)? {
                Ok(best) => (cost, worst) = (others + best.cost, worst.max(best.worst)),
                Err(least) => return Ok(Err(others + least)),
            }
        }
        Ok(Ok(Strategy { cost, worst: worst + 1 }))
    }

    fn branch(&self, set: Vec<Packed>, guesses: u8) -> Branch {
        let mut branch =
            Branch { least: least_cost::<PEGS>(set.len(), guesses), fingerprint: 0, set };
        if branch.set.len() > 2 && guesses > 1 {
            branch.fingerprint = secrets::fingerprint::<PEGS>(&branch.set, self.colors);
            for limit in [UNLIMITED].into_iter().chain((guesses != UNLIMITED).then_some(guesses)) {
                if let Some(&(Known::Best(Strategy { cost, .. }) | Known::AtLeast(cost))) =
                    self.memo.0.get(&(branch.fingerprint, limit))
                {
                    branch.least = branch.least.max(cost);
                }
            }
        }
        branch
    }
}

fn within(strategy: Strategy, bound: u32) -> Result<Strategy, u32> {
    if strategy.cost < bound { Ok(strategy) } else { Err(strategy.cost) }
}

/// The cost if every guess found one secret and split the rest evenly among the `PEGS` other counts.
fn least_cost<const PEGS: usize>(count: usize, guesses: u8) -> u32 {
    let mut cost = 0;
    let mut unfound = count;
    let mut found_next = 1;
    for _ in 0..guesses {
        if unfound == 0 {
            break;
        }
        cost += unfound;
        unfound = unfound.saturating_sub(found_next);
        found_next *= PEGS;
    }
    cost as u32 + unfound as u32 * LOSS
}
