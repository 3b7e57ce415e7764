//! The reason that supposes the opposite, and follows it until a row breaks.

use super::one_row::{known_right, still_possible};
use super::{Page, Telling, pair, technique_name};
use crate::games::colors::logic::{Argument, Contradiction, Fact, Knowledge, Step};
use crate::games::colors::{Row, Transcript};
use crate::play::pegboard::facts::{all_stated, and_list, conclusions, numbers, peg, stated};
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
    // The rows that run short of pegs, from one step of the chain on.
    let short_rows = |first: usize| -> Vec<Row> {
        let needing = chain[first..]
            .iter()
            .filter(|link| matches!(link.argument, Argument::CountNeedsAll))
            .map(|link| link.rows[0]);
        let starved = matches!(breach, Contradiction::TooFew(_)).then(|| breach.rows()[0]);
        needing.chain(starved).map(|row| transcript.rows[row]).collect()
    };
    let links = chain.iter().enumerate().flat_map(|(number, link)| {
        let later = chain[number + 1..].iter().flat_map(|later| &later.rows).chain(breach.rows());
        let later: Vec<Row> = later.map(|&row| transcript.rows[row]).collect();
        [in_brief(telling(link))].into_iter().chain(last_colors(link, &later)).chain(pushed_out(
            &link.facts,
            &link.before,
            &short_rows(number + 1),
        ))
    });
    let whole = Page {
        heading: heading.clone(),
        reason: [opening.clone()]
            .into_iter()
            .chain(pushed_out(&[supposed], &step.before, &short_rows(0)))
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

/// Names each place that a step leaves with one color, if a later row has that peg.
fn last_colors(step: &Step, later: &[Row]) -> Vec<Phrase> {
    let used = |fact| match fact {
        Fact::Is(place, color) if later.iter().any(|row| row.guess[place] == color) => {
            Some(phrase!("that-leaves", peg = peg(place, color)))
        }
        _ => None,
    };
    step.consequences().into_iter().filter_map(used).collect()
}

/// Names the pegs of these rows that are wrong because the facts give their places to other colors.
fn pushed_out(facts: &[Fact], before: &Knowledge, rows: &[Row]) -> Option<Phrase> {
    let of_fact = |&fact: &Fact| match fact {
        Fact::Is(place, taken) => before
            .options(place)
            .filter(|&color| color != taken && rows.iter().any(|row| row.guess[place] == color))
            .map(|color| peg(place, color))
            .collect(),
        _ => Vec::new(),
    };
    let pegs: Vec<Phrase> = facts.iter().flat_map(of_fact).collect();
    (!pegs.is_empty()).then(|| phrase!("that-rules-out", pegs = and_list(pegs)))
}

/// One sentence for a step of the chain.
fn in_brief(telling: Telling) -> Phrase {
    let step = telling.step;
    let number = step.rows[0];
    match step.argument {
        Argument::CountIsMet if telling.row(number).feedback.exact > 0 => {
            let (pegs, count) = known_right(telling.row(number), &step.before);
            phrase!("then-row-is-met", row = number + 1, count, pegs)
        }
        Argument::CountNeedsAll => {
            let (pegs, count) = still_possible(telling.row(number), &step.before);
            phrase!("then-row-needs", row = number + 1, count, pegs)
        }
        _ => phrase!(
            "then-rows-show",
            rows = numbers(&step.rows),
            count = step.rows.len(),
            facts = all_stated(&step.facts)
        ),
    }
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
