//! Finds the best guess by branch and bound, for rules that tell only the exact count.
//!
//! The cost of a set of secrets is the total of the guesses needed to find each secret, plus
//! [`LOSS`] for each secret that is not found in time. So the cheapest strategy wins most often,
//! and among such strategies it wins soonest.

use super::bounds::{BranchBounds, LOSS, NO_BOUND, cost_if_even, least_cost_in_two};
use super::candidates;
use super::memo::{Known, Memo, Strategy};
use super::news::News;
use super::secrets::{self, Packed};
use super::splits::{Choices, Split, Splitter};
use super::{Advice, Outlook, Position};
use crate::budget::Budget;
use crate::colors::Rules;

/// The search cannot finish with more secrets than this. The limit also keeps every total of
/// guesses below [`LOSS`].
const MOST_SECRETS: usize = 4096;
/// The number of guesses left that stands for "no limit".
const UNLIMITED: u8 = u8::MAX;

/// With this many guesses left, few branches lose a secret.
const PLENTY: u8 = 6;
/// Threads share out the guesses only for a set of more secrets than this.
const WORTH_SHARING: usize = 24;
/// The memo seldom knows more of a branch this small than its size tells.
const WORTH_LOOKING_UP: u16 = 4;
/// The budget is asked once in this many steps, because asking takes longer than a step.
const STEPS_PER_CHECK: u64 = 1 << 12;

/// The budget ran out.
struct Stopped;

/// The best guess. `None` if this search cannot handle the position, or the budget runs out.
pub fn advise(
    rules: Rules,
    position: Position,
    memo: &mut Memo,
    news: Option<&News>,
    budget: &dyn Budget,
) -> Option<Advice> {
    if rules.tells_misplaced() || position.secrets.len() > MOST_SECRETS {
        return None;
    }
    match rules.pegs() {
        3 => Search::<3>::new(rules, memo, news, budget).advise(position),
        4 => Search::<4>::new(rules, memo, news, budget).advise(position),
        5 => Search::<5>::new(rules, memo, news, budget).advise(position),
        _ => Search::<6>::new(rules, memo, news, budget).advise(position),
    }
    .ok()
}

/// Whether the guesses must be tried in their order, which decides between equally good guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Strict,
    /// A guess that another thread is searching may be put off.
    Any,
}

struct Search<'a, const PEGS: usize> {
    colors: usize,
    memo: &'a mut Memo,
    news: Option<&'a News>,
    news_read: usize,
    budget: &'a dyn Budget,
    work: u64,
    next_check: u64,
    /// A reusable buffer for the secrets of the branch whose cost is being estimated.
    branch_buffer: Vec<Packed>,
    branch_bounds: BranchBounds<PEGS>,
}

impl<'a, const PEGS: usize> Search<'a, PEGS> {
    fn new(
        rules: Rules,
        memo: &'a mut Memo,
        news: Option<&'a News>,
        budget: &'a dyn Budget,
    ) -> Self {
        Self {
            colors: rules.colors().len(),
            memo,
            news,
            news_read: 0,
            budget,
            work: 0,
            next_check: 0,
            branch_buffer: Vec::new(),
            branch_bounds: BranchBounds::default(),
        }
    }

    fn advise(&mut self, position: Position) -> Result<Advice, Stopped> {
        let set: Vec<Packed> = position.secrets.iter().map(secrets::pack).collect();
        let mut colors = secrets::distinct_colors::<PEGS>(&set, self.colors);
        for (choice, pick) in colors.iter_mut().zip(position.picks.iter()) {
            *choice = vec![pick.index() as u8];
        }
        let splitter = Splitter::new(&set);
        let splits = self.splits(&splitter, &Choices { colors, twins: [false; PEGS] })?;
        let found = self.best_guess(
            &splitter,
            &splits,
            position.guesses_left.unwrap_or(UNLIMITED),
            NO_BOUND,
            Order::Strict,
        )?;
        let (mut guess, mut best) = found.map_err(|_| Stopped)?;
        // Among equally cheap strategies, prefer the best worst case. To find it, lower the limit
        // on guesses for as long as the cost does not rise.
        while position.guesses_left.is_some()
            && best.cost < LOSS
            && best.worst > 1
            && let Ok(shallower) =
                self.best_guess(&splitter, &splits, best.worst - 1, best.cost + 1, Order::Strict)?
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
        choices: &Choices<PEGS>,
    ) -> Result<Vec<Split>, Stopped> {
        self.spend(choices.most() * splitter.set.len().div_ceil(64))?;
        Ok(splitter.splits(choices))
    }

    fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.work += work as u64;
        if self.work < self.next_check {
            return Ok(());
        }
        self.next_check = self.work + STEPS_PER_CHECK;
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
                    cost: cost_if_even::<PEGS>(count, guesses),
                    worst: (count as u8).min(guesses),
                },
                bound,
            ));
        }
        let fingerprint = self.memo.fingerprint(secrets::hash(set.iter().copied()), || {
            secrets::fingerprint::<PEGS>(set, self.colors)
        });
        match self.memo.get(fingerprint, guesses) {
            Some(Known::Best(best)) => return Ok(within(best, bound)),
            Some(Known::AtLeast(least)) if least >= bound => return Ok(Err(least)),
            _ => {}
        }
        // With guesses to spare, the best unlimited strategy usually fits within the limit. Solving
        // without a limit also gives one memo entry that serves every limit. It cannot rule a set
        // out, though, if the bound allows for losses.
        let has_spare = cost_if_even::<PEGS>(count, guesses.saturating_sub(2)) < LOSS;
        if guesses != UNLIMITED && has_spare && !(LOSS..NO_BOUND / 2).contains(&bound) {
            match self.solve(set, UNLIMITED, bound)? {
                Ok(free) if free.worst > guesses => {}
                settled => return Ok(settled),
            }
        }
        // The standard order puts places that are alike side by side.
        let set: &Vec<Packed> = &secrets::in_standard_order::<PEGS>(set, self.colors).collect();
        let splitter = Splitter::new(set);
        let choices = Choices {
            colors: secrets::distinct_colors(set, self.colors),
            twins: secrets::twin_places(set),
        };
        let mut splits = self.splits(&splitter, &choices)?;
        splits.retain(|split| split.largest::<PEGS>() < count);
        let found =
            self.best_guess(&splitter, &splits, guesses, bound, Order::Any)?.map(|(_, best)| best);
        let known = found.map_or_else(Known::AtLeast, Known::Best);
        self.memo.keep(fingerprint, guesses, known);
        if let Some(news) = self.news {
            news.trade((fingerprint, guesses, known), &mut self.news_read, self.memo);
        }
        Ok(found)
    }

    /// Like [`Self::solve`], with the first guess taken from `splits`.
    fn best_guess(
        &mut self,
        splitter: &Splitter<PEGS>,
        splits: &[Split],
        guesses: u8,
        mut bound: u32,
        order: Order,
    ) -> Result<Result<(Packed, Strategy), u32>, Stopped> {
        let later = if guesses == UNLIMITED { UNLIMITED } else { guesses - 1 };
        let size = splitter.set.len();
        let bounds = self.branch_bounds.up_to(size, later);
        let (mut candidates, mut least) = candidates::of(splits, size, &bounds, bound);
        let mut best = None;
        // The first guess sets the bound for the rest, so every thread begins with it. A guess that
        // is put off goes to the end, and is not put off again.
        let may_put_off = if order == Order::Any && self.news.is_some() && size > WORTH_SHARING {
            1..candidates.len()
        } else {
            0..0
        };
        for turn in 0.. {
            let Some(&candidate) = candidates.get(turn) else { break };
            let split = &splits[candidate.number as usize];
            if candidate.lower_bound >= bound {
                continue;
            }
            let by_size = candidates::bounds_of(split, &bounds);
            let found = match self.known_bounds(splitter, split, by_size, later, bound)? {
                Ok(_) if may_put_off.contains(&turn) && !self.claim(splitter, split, later) => {
                    candidates.push(candidate);
                    continue;
                }
                Ok(bounds) => self.solve_after_guess(splitter, split, bounds, later, bound)?,
                Err(cost) => Err(cost),
            };
            match found {
                Ok(strategy) => (bound, best) = (strategy.cost, Some((split.guess, strategy))),
                Err(cost) => least = least.min(cost),
            }
        }
        Ok(best.ok_or(least))
    }

    /// Tells the other threads that this one is about to search a guess. Returns `false` if one of
    /// them has begun on a guess whose largest branch is of the same kind.
    fn claim(&mut self, splitter: &Splitter<PEGS>, split: &Split, later: u8) -> bool {
        let fingerprint =
            self.fingerprint_of_branch(splitter, split.guess, split.largest_first::<PEGS>()[0]);
        self.news.is_none_or(|news| news.claim(fingerprint, later))
    }

    /// Raises the bounds on a guess's branches to what the memo knows. That often rules the guess
    /// out with no search, and the inner `Err` then holds a lower bound on its cost.
    fn known_bounds(
        &mut self,
        splitter: &Splitter<PEGS>,
        split: &Split,
        mut branch_bounds: [u32; PEGS],
        later: u8,
        bound: u32,
    ) -> Result<Result<[u32; PEGS], u32>, Stopped> {
        self.spend(splitter.set.len())?;
        let mut cost = splitter.set.len() as u32 + branch_bounds.iter().sum::<u32>();
        // The largest branches tell most.
        let counts = split.largest_first::<PEGS>();
        let is_telling = |&count: &usize| split.sizes[count] > WORTH_LOOKING_UP && later > 1;
        for count in counts.into_iter().take_while(is_telling) {
            let more = self
                .least_known(splitter, split.guess, count, later)
                .saturating_sub(branch_bounds[count]);
            branch_bounds[count] += more;
            cost += more;
            if cost >= bound {
                return Ok(Err(cost));
            }
        }
        Ok(Ok(branch_bounds))
    }

    /// Like [`Self::solve`], for one first guess, given a lower bound for each of its branches.
    fn solve_after_guess(
        &mut self,
        splitter: &Splitter<PEGS>,
        split: &Split,
        branch_bounds: [u32; PEGS],
        later: u8,
        bound: u32,
    ) -> Result<Result<Strategy, u32>, Stopped> {
        let mut cost = splitter.set.len() as u32 + branch_bounds.iter().sum::<u32>();
        let mut counts = split.largest_first::<PEGS>();
        let mut worst = 0;
        let mut branch = Vec::new();
        // If every secret must be found and guesses are plenty, the small branches go first: they are
        // quick, and they leave a tight bound for the large branches. Otherwise the largest branch
        // goes first, because it is the likeliest to lose too many secrets.
        if later == UNLIMITED || (bound < LOSS && later >= PLENTY) {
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

    /// A lower bound on the cost of the secrets that answer `guess` with `count`, found without a
    /// search.
    fn least_known(
        &mut self,
        splitter: &Splitter<PEGS>,
        guess: Packed,
        count: usize,
        guesses: u8,
    ) -> u32 {
        if guesses == 2 {
            splitter.answering(guess, count, &mut self.branch_buffer);
            return least_cost_in_two::<PEGS>(&self.branch_buffer);
        }
        let fingerprint = self.fingerprint_of_branch(splitter, guess, count);
        let known = |limit| self.memo.get(fingerprint, limit);
        known(guesses).or_else(|| known(UNLIMITED)).map_or(0, Known::least)
    }

    fn fingerprint_of_branch(
        &mut self,
        splitter: &Splitter<PEGS>,
        guess: Packed,
        count: usize,
    ) -> u64 {
        self.memo.fingerprint(splitter.hash_of_answering(guess, count), || {
            splitter.answering(guess, count, &mut self.branch_buffer);
            secrets::fingerprint::<PEGS>(&self.branch_buffer, self.colors)
        })
    }
}

fn within(strategy: Strategy, bound: u32) -> Result<Strategy, u32> {
    if strategy.cost < bound { Ok(strategy) } else { Err(strategy.cost) }
}
