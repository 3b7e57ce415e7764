//! Finds the simplest step that gives something new.

use std::cmp::Reverse;

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::method::{Derivation, Method, needed};
use super::search;
use super::step::{Argument, Step};
use crate::colors::{Row, Rules, Transcript};

const MOST_ROWS_IN_A_SUM: usize = 5;
/// A supposition with more steps than this is no longer a short reason.
const LONGEST_CHAIN: usize = 6;

/// Explains, in steps that a person can follow, what some rows prove about the secret.
pub struct Reasoner<'a> {
    pub(super) rules: Rules,
    pub(super) rows: &'a [Row],
    /// All that the rows prove.
    pub(super) provable: Knowledge,
}

impl<'a> Reasoner<'a> {
    /// `None` if no secret fits the rows.
    pub fn new(Transcript { rules, rows }: &'a Transcript) -> Option<Self> {
        let mut reasoner = Self { rules: *rules, rows, provable: Knowledge::new(*rules) };
        // Applying the single-row methods first makes the search much shorter.
        let known = Derivation::of(&reasoner.row_methods(), rows, reasoner.provable).known;
        reasoner.provable = known.with(search::provable(rows, &known, known.open_facts()))?;
        Some(reasoner)
    }

    /// The steps from knowing nothing to knowing every provable fact.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_from(Knowledge::new(self.rules)).map(|(_, step)| step)
    }

    pub(super) fn steps_from(&self, mut known: Knowledge) -> impl Iterator<Item = (Method, Step)> {
        std::iter::from_fn(move || self.next_step(&known).inspect(|(_, step)| known = step.after))
    }

    fn next_step(&self, known: &Knowledge) -> Option<(Method, Step)> {
        if *known == self.provable {
            return None;
        }
        let best = |methods: Vec<Method>| self.best_of(methods, known);
        let suppose =
            |links: &[Vec<Method>]| best(Vec::from_iter(self.supposition(&links.concat(), known)));
        best(self.row_methods())
            .or_else(|| best(self.whole_row_methods()))
            .or_else(|| best(self.pair_methods()))
            .or_else(|| (2..=MOST_ROWS_IN_A_SUM).find_map(|count| best(self.sum_methods(count))))
            .or_else(|| suppose(&[self.row_methods(), self.pair_methods()]))
            .or_else(|| {
                suppose(&[self.row_methods(), self.pair_methods(), self.whole_row_methods()])
            })
            .or_else(|| best(Vec::from_iter(self.search(known))))
    }

    /// The step that is easiest to see. Among equally easy steps, the step with most facts wins.
    fn best_of(&self, methods: Vec<Method>, known: &Knowledge) -> Option<(Method, Step)> {
        let tried = |method: Method| {
            let step = method.apply(self.rows, known).ok()??;
            Some((method, step))
        };
        methods
            .into_iter()
            .filter_map(tried)
            .min_by_key(|(_, step)| (self.difficulty(step), Reverse(step.facts.len())))
    }

    /// How hard a step is to see, compared with other steps of the same technique.
    fn difficulty(&self, step: &Step) -> usize {
        let first = self.rows[step.rows[0]];
        match step.argument {
            Argument::MarksAreMet if first.feedback == Default::default() => 0,
            Argument::CountIsMet if first.feedback.exact == 0 => 1,
            Argument::CountIsMet | Argument::CountNeedsAll => 2,
            Argument::MarksAreMet | Argument::MarksNeedAll => 3,
            Argument::NoChange => 0,
            Argument::Gain { spare, .. } => {
                let alike = first.guess.exact_matches(&self.rows[step.rows[1]].guess);
                2 * (self.rules.pegs() - usize::from(alike)) + usize::from(spare)
            }
            Argument::Sum { is_just_enough, .. } => usize::from(!is_just_enough),
            _ => usize::MAX,
        }
    }

    fn row_methods(&self) -> Vec<Method> {
        let rows = 0..self.rows.len();
        let marks = rows.clone().filter(|_| self.rules.tells_misplaced()).map(Method::Marks);
        rows.map(Method::Count).chain(marks).collect()
    }

    /// Under the classic rules there are none, because [`Method::Count`] finds all that a row
    /// shows.
    fn whole_row_methods(&self) -> Vec<Method> {
        let is_useful = self.rules.tells_misplaced() || !self.rules.options().repeats;
        (0..self.rows.len()).filter(|_| is_useful).map(Method::WholeRow).collect()
    }

    fn pair_methods(&self) -> Vec<Method> {
        let mut methods = Vec::new();
        for second in 0..self.rows.len() {
            for first in 0..second {
                methods.extend([
                    Method::NoChange(first, second),
                    Method::Gain(first, second),
                    Method::Gain(second, first),
                    Method::Change(first, second),
                ]);
                methods.extend(
                    self.rules.tells_misplaced().then_some(Method::ColorChange(first, second)),
                );
            }
        }
        methods
    }

    fn sum_methods(&self, count: usize) -> Vec<Method> {
        let mut methods = Vec::new();
        for chosen in
            (0..1_u32 << self.rows.len()).filter(|chosen| chosen.count_ones() as usize == count)
        {
            let rows: Vec<usize> =
                (0..self.rows.len()).filter(|row| chosen >> row & 1 == 1).collect();
            methods.extend([Method::Sum(rows.clone(), 1), Method::Sum(rows.clone(), -1)]);
            methods.extend(self.rules.tells_misplaced().then_some(Method::ColorSum(rows)));
        }
        methods
    }

    fn unproved(&self, known: &Knowledge) -> impl Iterator<Item = Fact> {
        known.open_facts().into_iter().filter(|&fact| self.provable.has(fact))
    }

    /// The proof by contradiction that has the shortest chain of steps.
    fn supposition(&self, methods: &[Method], known: &Knowledge) -> Option<Method> {
        let mut shortest = None;
        // The last method of a chain finds the contradiction, and does not count as a step.
        let mut most = LONGEST_CHAIN + 1;
        for fact in self.unproved(known) {
            let chain = known
                .with([fact.opposite()])
                .and_then(|supposed| self.refutation(methods, supposed));
            if let Some(chain) = chain.filter(|chain| chain.len() <= most) {
                most = chain.len() - 1;
                shortest = Some(Method::Suppose(fact, chain));
            }
            // A simpler technique would have found any shorter chain.
            if most < 2 {
                break;
            }
        }
        shortest
    }

    /// The methods that lead from `supposed` to a contradiction. `None` if there is no
    /// contradiction.
    fn refutation(&self, methods: &[Method], supposed: Knowledge) -> Option<Vec<Method>> {
        let mut known = supposed;
        let mut chain = Vec::new();
        loop {
            let (method, outcome) = methods
                .iter()
                .find_map(|method| Some((method, method.apply(self.rows, &known).transpose()?)))?;
            chain.push(method.clone());
            match outcome {
                Ok(step) => known = step.after,
                Err(_) => {
                    return Some(needed(chain, |fewer| {
                        Derivation::of(fewer, self.rows, supposed).breach.is_some()
                    }));
                }
            }
        }
    }

    fn search(&self, known: &Knowledge) -> Option<Method> {
        let fact = self.unproved(known).next()?;
        let proves = |rows: &[usize]| {
            matches!(Method::Search(fact, rows.to_vec()).apply(self.rows, known), Ok(Some(_)))
        };
        let rows =
            needed((0..self.rows.len()).collect(), |fewer| !fewer.is_empty() && proves(fewer));
        Some(Method::Search(fact, rows))
    }
}
