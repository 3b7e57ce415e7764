//! Finds the best first guess when the player has already picked some of its pegs.

use super::lower_bound::FindLimits;
use super::meter::Stopped;
use super::search::{Search, after_one};
use super::split::Split;
use super::symmetry::Symmetry;
use super::table::{Code, answer_number};
use crate::colors::Pegs;
use crate::colors::coach::memo::Strategy;

impl Search<'_> {
    /// The best strategy whose first guess begins with `picks`, if it costs less than `bound`.
    pub fn complete(
        &mut self,
        picks: Pegs,
        set: &[Code],
        guesses: u8,
        mut bound: u32,
    ) -> Result<Option<(Pegs, Strategy)>, Stopped> {
        let table = self.table;
        let rules = self.table.rules;
        // A picked color may be outside the rules, and so missing from the table. These guesses are
        // therefore judged directly.
        let has_other_color = picks.iter().any(|color| !rules.colors().contains(color));
        let answers_to = |guess: Pegs| {
            move |secret| {
                let secret = table.pegs(secret);
                answer_number(guess.shared_colors(&secret), guess.exact_matches(&secret)).into()
            }
        };
        let find_limits = FindLimits::new(table, table.win as u32 + 1, after_one(guesses));
        let mut symmetry = Symmetry::of(set, table, &mut self.meter)?;
        let mut splits = Vec::new();
        for number in 0..rules.completion_count(picks) {
            let guess = rules.completion(picks, number);
            if has_other_color || symmetry.is_new(&guess, &mut self.meter)? {
                self.meter.spend(256 + 64 * set.len())?;
                splits.push((guess, Split::new(set, answers_to(guess), table.win, find_limits)));
            }
        }
        splits.sort_by_key(|(_, split)| (split.lower_bound, split.sum_of_squares));
        let mut best = None;
        for (guess, split) in splits {
            if let Ok(found) =
                self.solve_after_guess(set, answers_to(guess), &split, find_limits, guesses, bound)?
            {
                bound = found.cost;
                best = Some((guess, found));
            }
        }
        Ok(best)
    }
}
