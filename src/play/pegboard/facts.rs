//! What is known of a secret, in words.

use crate::games::colors::Color;
use crate::games::colors::logic::{Fact, Step};
use crate::words::{Phrase, phrase};

/// The most facts in one sentence. A longer sentence is hard to follow.
const MOST_CLAUSES: usize = 3;

pub fn color_word(color: Color) -> Phrase {
    phrase!("color-word", color = color.name())
}

/// Lists rows or places by number, counting from 1 as the player does.
pub fn numbers(from_zero: &[usize]) -> Phrase {
    and_list(from_zero.iter().map(|number| (number + 1).to_string().into()))
}

pub fn and_list(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined(parts, |rest, last| phrase!("and-list", rest, last))
}

pub fn or_list(parts: impl IntoIterator<Item = Phrase>) -> Phrase {
    joined(parts, |rest, last| phrase!("or-list", rest, last))
}

fn joined(parts: impl IntoIterator<Item = Phrase>, join: fn(Phrase, Phrase) -> Phrase) -> Phrase {
    let mut parts: Vec<Phrase> = parts.into_iter().collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { join(Phrase::list(parts), last) }
}

pub fn stated(fact: Fact) -> Phrase {
    clause(&[fact])
}

/// Puts into one phrase several facts that differ only in their colors.
fn clause(facts: &[Fact]) -> Phrase {
    let colors = || facts.iter().map(|fact| color_word(fact.color()));
    let count = facts.len();
    match facts[0] {
        Fact::Is(place, _) => phrase!("place-is", place = place + 1, colors = or_list(colors())),
        Fact::IsNot(place, _) => {
            phrase!("place-is-not", place = place + 1, colors = or_list(colors()))
        }
        Fact::MoreThan(_, times) => {
            phrase!("used-at-least", colors = and_list(colors()), count, times = times + 1)
        }
        Fact::FewerThan(_, times) => {
            phrase!("used-at-most", colors = and_list(colors()), count, times = times - 1)
        }
    }
}

/// Puts into words everything that a step has proved.
pub fn conclusions(step: &Step) -> Vec<Phrase> {
    let kind = |fact: &Fact| match *fact {
        Fact::Is(place, _) => (0, place),
        Fact::IsNot(place, _) => (1, place),
        Fact::MoreThan(_, times) => (2, times.into()),
        Fact::FewerThan(_, times) => (3, times.into()),
    };
    let mut facts = step.facts.clone();
    facts.sort_by_key(kind);
    let briefly = |alike: &[Fact]| {
        let left: Vec<Fact> = match alike[0] {
            Fact::IsNot(place, _) => {
                step.after.options(place).map(|color| Fact::Is(place, color)).collect()
            }
            _ => Vec::new(),
        };
        clause(if (2..alike.len()).contains(&left.len()) { &left } else { alike })
    };
    let clauses: Vec<Phrase> = facts.chunk_by(|a, b| kind(a) == kind(b)).map(briefly).collect();
    let sentence = |(number, clauses): (usize, &[Phrase])| {
        let facts = joined(clauses.to_vec(), |rest, last| phrase!("clause-list", rest, last));
        phrase!("conclusion", facts, first = number == 0)
    };
    clauses.chunks(MOST_CLAUSES).enumerate().map(sentence).chain(leftovers(step)).collect()
}

/// The places that a step has settled on the way.
pub fn leftovers(step: &Step) -> Vec<Phrase> {
    let peg = |fact| match fact {
        Fact::Is(place, color) => {
            Some(phrase!("color-for-place", color = color_word(color), place = place + 1))
        }
        _ => None,
    };
    let pegs: Vec<Phrase> = step.consequences().into_iter().filter_map(peg).collect();
    pegs.chunks(MOST_CLAUSES)
        .map(|pegs| phrase!("that-leaves", pegs = and_list(pegs.to_vec())))
        .collect()
}
