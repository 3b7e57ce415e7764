//! The reasons that show what the rows would have been told, were the step's fact false. Only
//! Mastermind, and rules without repeated colors, need them.

use super::Telling;
use crate::games::colors::logic::{Fact, Knowledge, Measure};
use crate::games::colors::{Color, Row};
use crate::play::pegboard::facts::{and_list, color_word, numbers, or_list, stated};
use crate::words::{Phrase, phrase};

/// Reasons from both numbers of one row, or from its count where no color repeats.
pub fn whole_row(telling: Telling) -> Vec<Phrase> {
    let number = telling.step.rows[0];
    let row = telling.row(number);
    let right = row.feedback.exact;
    if !telling.transcript.rules.tells_misplaced() {
        let opening = phrase!("row-without-repeats", has = telling.row_has_right(number));
        let would = |amount| phrase!("would-have-right", row = number + 1, amount);
        return argue(telling, opening, &Measure::Right(row), right as i8, would);
    }
    let opening = phrase!("sentence", words = telling.row_has_both(number));
    let would = |amount| phrase!("would-have-misplaced", row = number + 1, right, amount);
    argue(telling, opening, &Measure::Misplaced(row), row.feedback.misplaced as i8, would)
}

/// Reasons from how many pegs of some rows are in the secret at all.
pub fn shared(telling: Telling) -> Vec<Phrase> {
    let numbered = &telling.step.rows;
    let rows: Vec<Row> = numbered.iter().map(|&number| telling.row(number)).collect();
    let total: u8 = rows.iter().copied().map(super::shared).sum();
    let opening = match numbered[..] {
        [number] => phrase!("row-shares", has = telling.row_has_both(number), count = total),
        _ => phrase!("rows-share", rows = numbers(numbered), total),
    };
    let pegs = telling.transcript.rules.pegs();
    let would = |amount| phrase!("would-share", pegs, amount);
    argue(telling, opening, &Measure::Shared(rows), total as i8, would)
}

/// Reasons from the colors that one row has in place of another row's.
pub fn shared_lead(telling: Telling) -> Vec<Phrase> {
    let [from, to] = [telling.step.rows[0], telling.step.rows[1]];
    let [first, second] = [from, to].map(|number| telling.row(number));
    let extra = |row: Row, other: Row| {
        let uses = |row: Row, color| row.guess.iter().filter(|&&peg| peg == color).count();
        let pegs = |color| {
            std::iter::repeat_n(
                color_word(color),
                uses(row, color).saturating_sub(uses(other, color)),
            )
        };
        and_list(Color::ALL.into_iter().flat_map(pegs))
    };
    let [before, after] = [first, second].map(super::shared);
    let opening = phrase!(
        "colors-swapped",
        from = from + 1,
        to = to + 1,
        added = extra(second, first),
        dropped = extra(first, second),
        before,
        after
    );
    let supposed = telling.step.facts[0].opposite();
    let known = telling.step.before.with([supposed]);
    let leads = known.map(|known| Measure::SharedLead(first, second).outcomes(&known));
    let leads: Vec<i8> = leads.unwrap_or_default().iter().map(|lead| lead + before as i8).collect();
    let would = |amount| phrase!("would-share-beside", row = to + 1, amount);
    sentences(telling, opening, amount(&leads, after as i8).map(would))
}

fn argue(
    telling: Telling,
    opening: Phrase,
    measure: &Measure,
    real: i8,
    would: impl Fn(Phrase) -> Phrase,
) -> Vec<Phrase> {
    let known = telling.step.before.with([telling.step.facts[0].opposite()]);
    let outcomes = known.map(|known| measure.outcomes(&known)).unwrap_or_default();
    sentences(telling, opening, amount(&outcomes, real).map(would))
}

/// `would` says what the rows would have been told. It is `None` if they could have been told nothing.
fn sentences(telling: Telling, opening: Phrase, would: Option<Phrase>) -> Vec<Phrase> {
    let step = telling.step;
    let would = would.unwrap_or(phrase!(
        "would-not-fit",
        rows = numbers(&step.rows),
        count = step.rows.len()
    ));
    let argument = phrase!("because-otherwise", fact = stated(step.facts[0].opposite()), would);
    let likewise = (step.facts.len() > 1).then(|| phrase!("likewise"));
    [opening]
        .into_iter()
        .chain(telling.premise(&known_colors(telling)))
        .chain([argument])
        .chain(likewise)
        .collect()
}

/// What is known of how often the rows' colors are used.
fn known_colors(telling: Telling) -> Vec<Fact> {
    let step = telling.step;
    let is_in_rows =
        |fact: &Fact| step.rows.iter().any(|&row| telling.row(row).guess.contains(&fact.color()));
    let is_plain = |fact: &Fact| matches!(fact, Fact::MoreThan(..) | Fact::FewerThan(_, 1));
    let mut facts = step.before.beyond(&Knowledge::new(telling.transcript.rules));
    facts.retain(|fact| is_plain(fact) && is_in_rows(fact));
    facts
}

/// Words the values that a number could have, none of which is its `real` value.
fn amount(outcomes: &[i8], real: i8) -> Option<Phrase> {
    let (&least, &most) = outcomes.first().zip(outcomes.last())?;
    Some(if most < real {
        phrase!("at-most", count = most.max(0) as u8)
    } else if least > real {
        phrase!("at-least", count = least as u8)
    } else {
        or_list(
            outcomes
                .iter()
                .filter(|&&outcome| outcome >= 0)
                .map(|outcome| outcome.to_string().into()),
        )
    })
}
