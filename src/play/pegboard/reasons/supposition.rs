//! The reason that supposes the opposite, and follows it until a row breaks.

use super::one_row::{known_right, pegs_where, still_possible};
use super::{Page, Telling, pair, technique_name};
use crate::games::colors::logic::{Argument, Contradiction, Fact, Knowledge, Step};
use crate::games::colors::{Row, Transcript};
use crate::play::pegboard::facts::{all_stated, color_word, conclusions, numbers, stated};
use crate::play::pegboard::highlight::Highlight;
use crate::words::{Phrase, phrase};

/// A longer list of lost pegs would not fit on the page. The crosses on the row show them all.
const MOST_LOSSES_NAMED: usize = 2;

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
        let later = chain[number + 1..].iter().flat_map(|later| &later.rows).chain(breach.rows());
        let later: Vec<Row> = later.map(|&row| transcript.rows[row]).collect();
        let is_short = matches!(link.argument, Argument::CountNeedsAll);
        let losses = is_short.then(|| losses(link.rows[0], &link.before, telling(step))).flatten();
        losses.into_iter().chain([in_brief(telling(link))]).chain(last_colors(link, &later))
    });
    let last_losses = match *breach {
        Contradiction::TooFew(number) => losses(number, &known, telling(step)),
        _ => None,
    };
    let whole = Page {
        heading: heading.clone(),
        reason: [opening.clone()]
            .into_iter()
            .chain(links)
            .chain(last_losses)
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
            Some(phrase!("place-has-one-left", place = place + 1, color = color_word(color)))
        }
        _ => None,
    };
    step.consequences().into_iter().filter_map(used).collect()
}

/// Names the pegs of a row that were possible before the supposition, and are wrong `now`.
fn losses(number: usize, now: &Knowledge, telling: Telling) -> Option<Phrase> {
    let is_lost =
        |place, color| telling.step.before.may_be(place, color) && !now.may_be(place, color);
    let (pegs, count) = pegs_where(telling.row(number), is_lost);
    (1..=MOST_LOSSES_NAMED)
        .contains(&count)
        .then(|| phrase!("row-has-lost", row = number + 1, pegs))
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
