//! The reason that supposes the opposite, and follows it until a row breaks.

use super::one_row::{known_right, still_possible};
use super::{Page, Telling, pair, technique_name};
use crate::games::colors::logic::{Argument, Contradiction, Fact, Knowledge, Step};
use crate::games::colors::{Row, Transcript};
use crate::play::pegboard::facts::{all_stated, color_word, conclusions, numbers, stated};
use crate::play::pegboard::highlight::Highlight;
use crate::words::{Phrase, phrase};

/// A page for each step of the chain, and then a page with the whole supposition in brief.
pub fn pages(
    step: &Step,
    chain: &[Step],
    breach: &Contradiction,
    transcript: &Transcript,
) -> Vec<Page> {
    let supposed = step.facts[0].opposite();
    let opening = phrase!("suppose", fact = stated(supposed));
    let heading = technique_name(step.technique());
    let telling = |link| Telling { step: link, transcript, is_supposed: true };
    let detail = |link| {
        let mut page = Page {
            heading: heading.clone(),
            supposed_from: Some(step.before),
            is_detail: true,
            ..telling(link).page()
        };
        page.reason.insert(0, opening.clone());
        page
    };
    let known =
        chain.last().map_or(step.before.with([supposed]).unwrap_or(step.before), |link| link.after);
    let links = chain.iter().enumerate().flat_map(|(number, link)| {
        in_brief(telling(link), &LaterRows::of(&chain[number + 1..], breach, transcript))
    });
    let whole = Page {
        heading: heading.clone(),
        reason: [opening.clone()]
            .into_iter()
            .chain(links)
            .chain([in_words(breach, &known, telling(step))])
            .collect(),
        conclusions: conclusions(step),
        highlight: Highlight {
            broken: breach.rows().to_vec(),
            ..Highlight::of_rows(step.rows.clone())
        },
        known: Some(known),
        supposed_from: Some(step.before),
        is_detail: false,
    };
    chain.iter().map(detail).chain([whole]).collect()
}

/// The rows that the rest of a supposition uses.
struct LaterRows {
    all: Vec<Row>,
    /// Those that may be running out of pegs. To the others, a wrong peg makes no difference.
    short: Vec<Row>,
}

impl LaterRows {
    fn of(chain: &[Step], breach: &Contradiction, transcript: &Transcript) -> Self {
        let links =
            chain.iter().map(|link| (&link.rows[..], link.argument == Argument::CountIsMet));
        let last = (breach.rows(), matches!(breach, Contradiction::TooMany(_)));
        let mut later = Self { all: Vec::new(), short: Vec::new() };
        for (numbers, is_full) in links.chain([last]) {
            let rows = numbers.iter().map(|&number| transcript.rows[number]);
            later.all.extend(rows.clone());
            later.short.extend(rows.filter(|_| !is_full));
        }
        later
    }

    fn depend_on(&self, fact: Fact) -> bool {
        let rows = if matches!(fact, Fact::IsNot(..)) { &self.short } else { &self.all };
        fact.place().is_some_and(|place| rows.iter().any(|row| row.guess[place] == fact.color()))
    }
}

/// A step of the chain in a sentence or two. Of what the step proves, these name only what bears on
/// the `later` rows, so that a reader sees where the next step comes from.
fn in_brief(telling: Telling, later: &LaterRows) -> Vec<Phrase> {
    let step = telling.step;
    let mut settled = step.consequences();
    settled.retain(|fact| matches!(fact, Fact::Is(..)) && later.depend_on(*fact));
    let settles = |fact: &Fact| settled.iter().any(|last| last.place() == fact.place());
    let used: Vec<Fact> =
        step.facts.iter().copied().filter(|fact| later.depend_on(*fact) || settles(fact)).collect();
    let facts = all_stated(if used.is_empty() { &step.facts } else { &used });

    let (row, count) = (step.rows[0] + 1, telling.row(step.rows[0]).feedback.exact);
    let link = match step.argument {
        Argument::CountIsMet if count > 0 => {
            let (pegs, _) = known_right(telling.row(step.rows[0]), &step.before);
            phrase!("then-row-is-met", row, count, pegs, facts)
        }
        Argument::CountNeedsAll => {
            phrase!("then-row-needs", row, count, facts = all_stated(&step.facts))
        }
        Argument::Gain { from, to, .. } if used.len() == 1 => phrase!(
            "then-row-must-keep-up",
            rows = numbers(&step.rows),
            from = from + 1,
            to = to + 1,
            ruled_out = matches!(used[0], Fact::IsNot(..)),
            opposite = stated(used[0].opposite()),
            fact = stated(used[0])
        ),
        _ => phrase!("then-rows-show", rows = numbers(&step.rows), count = step.rows.len(), facts),
    };
    let last_colors = settled.iter().filter_map(|fact| {
        let (place, color) = (fact.place()? + 1, color_word(fact.color()));
        Some(phrase!("place-has-one-left", place, color))
    });
    [link].into_iter().chain(last_colors).collect()
}

fn in_words(breach: &Contradiction, known: &Knowledge, telling: Telling) -> Phrase {
    match *breach {
        Contradiction::TooMany(number) => {
            let (pegs, would) = known_right(telling.row(number), known);
            let count = telling.row(number).feedback.exact;
            phrase!("breach-too-many", row = number + 1, would, pegs, count)
        }
        Contradiction::TooFew(number) => {
            let (pegs, left) = still_possible(telling.row(number), known);
            let count = telling.row(number).feedback.exact;
            phrase!("breach-too-few", row = number + 1, left, pegs, count)
        }
        Contradiction::Rows(ref rows) => {
            let pair = <[usize; 2]>::try_from(&rows[..]).ok();
            pair.and_then(|pair| pair::breach(pair, telling.transcript, known)).unwrap_or(phrase!(
                "breach-rows",
                rows = numbers(rows),
                count = rows.len()
            ))
        }
    }
}
