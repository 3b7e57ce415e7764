//! The best guess under rules that also tell the misplaced count.
//!
//! The cost of a set of secrets is the guesses spent over all of them. Only strategies that find
//! every secret in time are considered.

mod lower_bound;
mod memo;
mod merits;
mod meter;
mod picks;
mod search;
mod split;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use lower_bound::NEVER;
use memo::Memo;
use meter::Meter;
use search::{Search, UNLIMITED};
use table::Table;

use super::{Advice, Outlook, Position};
use crate::budget::Budget;
use crate::colors::Rules;

pub struct Solver {
    table: Table,
    memo: Memo,
}

impl Solver {
    /// `None` if the rules do not tell the misplaced count, or have too many possible rows.
    pub fn new(rules: Rules) -> Option<Self> {
        let table = rules.tells_misplaced().then(|| Table::new(rules))??;
        Some(Self { table, memo: Memo::default() })
    }

    /// The best guess. `None` if no strategy is sure to win, if the secrets are too many for the
    /// table, or if the budget runs out.
    pub fn advise(&mut self, position: Position, budget: &dyn Budget) -> Option<Advice> {
        let mut meter = Meter::start(budget).ok()?;
        let set = self.table.load(position.secrets, &mut meter)?;
        let mut search = Search { table: &self.table, memo: &mut self.memo, meter };
        let mut best_within = |guesses, bound| search.best(position.picks, &set, guesses, bound);

        let guesses = position.guesses_left.unwrap_or(UNLIMITED);
        let (mut guess, mut best) = best_within(guesses, NEVER).ok()??;
        // Among equally cheap strategies, prefer the best worst case. The total is already proved,
        // so the advice is still right if the budget runs out here.
        while position.guesses_left.is_some()
            && let Ok(Some(shallower)) = best_within(best.worst - 1, best.cost + 1)
        {
            (guess, best) = shallower;
        }
        Some(Advice { guess, outlook: Outlook::Sure { total: best.cost, worst: best.worst } })
    }
}
