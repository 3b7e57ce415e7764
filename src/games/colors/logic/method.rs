//! The ways to reason from some rows. A method can be applied again to different knowledge, which
//! is how a proof is cut down to the steps that it needs.

use std::ops::RangeInclusive;

use super::fact::Fact;
use super::knowledge::Knowledge;
use super::matches::Matches;
use super::step::{Argument, Contradiction, Step};
use super::{color_counts, search};
use crate::colors::Row;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Method {
    Count(usize),
    Marks(usize),
    WholeRow(usize),
    NoChange(usize, usize),
    /// Compares two rows, to see where the second row must gain matches over the first.
    Gain(usize, usize),
    Change(usize, usize),
    ColorChange(usize, usize),
    /// Adds up the rows. The sign is 1 to use the most that each place can give, or -1 for the
    /// least.
    Sum(Vec<usize>, i8),
    ColorSum(Vec<usize>),
    /// Proves the fact by supposing its opposite, from which these methods reach a contradiction.
    Suppose(Fact, Vec<Method>),
    Search(Fact, Vec<usize>),
}

/// The result of applying several methods in turn.
pub struct Derivation {
    pub steps: Vec<Step>,
    pub known: Knowledge,
    pub breach: Option<Contradiction>,
}

impl Derivation {
    pub fn of(methods: &[Method], rows: &[Row], known: Knowledge) -> Self {
        let mut trail = Self { steps: Vec::new(), known, breach: None };
        for method in methods {
            match method.apply(rows, &trail.known) {
                Ok(None) => {}
                Ok(Some(step)) => trail.known = trail.steps.push_mut(step).after,
                Err(breach) => return Self { breach: Some(breach), ..trail },
            }
        }
        trail
    }
}

/// Drops every item that `is_enough` can do without, trying the last item first.
pub fn needed<T>(mut items: Vec<T>, is_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    for place in (0..items.len()).rev() {
        let item = items.remove(place);
        if !is_enough(&items) {
            items.insert(place, item);
        }
    }
    items
}

impl Method {
    /// The step that this method gives, or `None` if the method shows nothing new. An error means
    /// that `known` contradicts the rows.
    pub fn apply(&self, rows: &[Row], known: &Knowledge) -> Result<Option<Step>, Contradiction> {
        let Some((argument, facts)) =
            self.argue(rows, known)?.filter(|(_, facts)| !facts.is_empty())
        else {
            return Ok(None);
        };
        let after = known.with(facts.iter().copied()).ok_or_else(|| self.breach())?;
        Ok(Some(Step { rows: self.rows(), argument, facts, before: *known, after }))
    }

    fn rows(&self) -> Vec<usize> {
        let mut rows = match self {
            &(Self::Count(row) | Self::Marks(row) | Self::WholeRow(row)) => vec![row],
            &(Self::NoChange(first, second)
            | Self::Gain(first, second)
            | Self::Change(first, second)
            | Self::ColorChange(first, second)) => {
                vec![first, second]
            }
            Self::Sum(rows, _) | Self::ColorSum(rows) | Self::Search(_, rows) => rows.clone(),
            Self::Suppose(_, chain) => chain.iter().flat_map(Self::rows).collect(),
        };
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    fn breach(&self) -> Contradiction {
        Contradiction::Rows(self.rows())
    }

    fn argue(
        &self,
        rows: &[Row],
        known: &Knowledge,
    ) -> Result<Option<(Argument, Vec<Fact>)>, Contradiction> {
        let difference = |from: usize, to: usize| [(rows[from], -1), (rows[to], 1)];
        let by_colors =
            |terms: &[(Row, i8)]| color_counts::facts(terms, known).ok_or_else(|| self.breach());
        Ok(Some(match self {
            &Self::Count(row) => count(row, rows[row], known)?,
            &Self::Marks(row) => marks(&rows[row], by_colors(&[(rows[row], 1)])?, known),
            &Self::WholeRow(row) => {
                let proved = search::provable(&[rows[row]], known, known.open_facts());
                let after = known.with(proved).ok_or_else(|| self.breach())?;
                (Argument::WholeRow, without_consequences(after.beyond(known), known))
            }
            &Self::NoChange(from, to) => {
                let alike = usize::from(rows[from].guess.exact_matches(&rows[to].guess));
                if alike + 1 != known.rules().pegs()
                    || rows[from].feedback.exact != rows[to].feedback.exact
                {
                    return Ok(None);
                }
                (Argument::NoChange, Matches::new(difference(from, to), known).exact_facts())
            }
            &Self::Gain(from, to) => {
                let matches = Matches::new(difference(from, to), known);
                let spare = u8::try_from(matches.slack()).map_err(|_| self.breach())?;
                if spare > 1 {
                    return Ok(None);
                }
                let gains =
                    (0..known.rules().pegs()).filter(|&place| matches.most(place) > 0).collect();
                (Argument::Gain { from, to, gains, spare }, matches.facts())
            }
            &Self::Change(from, to) => {
                (Argument::Change, Matches::new(difference(from, to), known).exact_facts())
            }
            &Self::ColorChange(from, to) => {
                (Argument::ColorChange, by_colors(&difference(from, to))?)
            }
            Self::Sum(summed, sign) => {
                let matches = Matches::new(summed.iter().map(|&row| (rows[row], *sign)), known);
                return Ok(sum(&matches, *sign > 0, known));
            }
            Self::ColorSum(summed) => {
                let terms: Vec<_> = summed.iter().map(|&row| (rows[row], 1)).collect();
                (Argument::ColorSum, by_colors(&terms)?)
            }
            Self::Suppose(fact, chain) => {
                let Some(supposed) = known.with([fact.opposite()]) else { return Ok(None) };
                let Derivation { steps, breach: Some(breach), .. } =
                    Derivation::of(chain, rows, supposed)
                else {
                    return Ok(None);
                };
                (Argument::Suppose { chain: steps, breach }, vec![*fact])
            }
            Self::Search(fact, searched) => {
                let rows: Vec<Row> = searched.iter().map(|&row| rows[row]).collect();
                let open = if known.has(*fact) { Vec::new() } else { vec![*fact] };
                (Argument::Search, search::provable(&rows, known, open))
            }
        }))
    }
}

fn count(
    number: usize,
    row: Row,
    known: &Knowledge,
) -> Result<(Argument, Vec<Fact>), Contradiction> {
    let wrong = Matches::new([(row, -1)], known);
    let right = Matches::new([(row, 1)], known);
    match (wrong.slack(), right.slack()) {
        (..0, _) => Err(Contradiction::TooMany(number)),
        (_, ..0) => Err(Contradiction::TooFew(number)),
        (0, _) => Ok((Argument::CountIsMet, wrong.facts())),
        _ => Ok((Argument::CountNeedsAll, right.facts())),
    }
}

/// Picks, from all the facts that a row's two counts show, the facts with the simplest reason.
fn marks(row: &Row, facts: Vec<Fact>, known: &Knowledge) -> (Argument, Vec<Fact>) {
    let makes_marks = |uses: fn(RangeInclusive<u8>) -> u8| {
        let shared = |&color| color_counts::shared(row, color, uses(known.uses(color)));
        known.rules().colors().iter().map(shared).sum::<u8>() == color_counts::marks(row)
    };
    let is_met = makes_marks(|uses| *uses.start());
    let needs_all = makes_marks(|uses| *uses.end());
    let is_plain = |fact: &Fact| match *fact {
        Fact::FewerThan(color, times) => is_met && color_counts::shared(row, color, times) == times,
        Fact::MoreThan(color, times) => {
            needs_all && color_counts::shared(row, color, times + 1) > times
        }
        Fact::Is(..) | Fact::IsNot(..) => false,
    };
    let plain: Vec<Fact> = facts.iter().copied().filter(is_plain).collect();
    match plain.first() {
        Some(Fact::FewerThan(..)) => (Argument::MarksAreMet, plain),
        Some(_) => (Argument::MarksNeedAll, plain),
        None => (Argument::MarksLeaveRoom, facts),
    }
}

/// Explains a sum of rows. If the sum has slack, each place needs its own explanation, so only the
/// facts about the first place are kept.
fn sum(matches: &Matches, is_most: bool, known: &Knowledge) -> Option<(Argument, Vec<Fact>)> {
    let mut facts = matches.facts();
    let first = facts.first()?.place()?;
    let mut parts: Vec<i8> = (0..known.rules().pegs()).map(|place| matches.most(place)).collect();
    let is_just_enough = matches.slack() == 0;
    if !is_just_enough {
        facts.retain(|fact| fact.place() == Some(first));
        let worths = known.options(first).map(|color| matches.worth(first, color));
        parts[first] = worths.filter(|&worth| worth < parts[first] - matches.slack()).max()?;
    }
    let parts = parts.into_iter().map(i8::unsigned_abs).collect();
    Some((Argument::Sum { parts, is_most, is_just_enough }, facts))
}

fn without_consequences(facts: Vec<Fact>, known: &Knowledge) -> Vec<Fact> {
    let all = known.with(facts.iter().copied());
    needed(facts, |fewer| known.with(fewer.iter().copied()) == all)
}
