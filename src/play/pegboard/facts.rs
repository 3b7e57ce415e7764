//! What is known of a secret, in words.

use crate::games::colors::Color;
use crate::games::colors::logic::{Argument, Fact, Step};
use crate::words::{Phrase, phrase};

/// One thing that a step has proved: a sentence, and the colors that the sentence names.
#[derive(Clone)]
pub struct Conclusion {
    pub colors: Vec<Color>,
    pub sentence: Phrase,
}

pub fn color_word(color: Color) -> Phrase {
    phrase!("color-word", color = color.name())
}

/// Lists rows or places by number, counting from 1 as the player does.
pub fn numbers(from_zero: &[usize]) -> Phrase {
    and_list(from_zero.iter().map(|number| (number + 1).to_string().into()))
}

/// Such as "places 1 and 3".
pub fn places(from_zero: &[usize]) -> Phrase {
    phrase!("some-places", count = from_zero.len(), places = numbers(from_zero))
}

/// Such as "red in place 2".
pub fn peg(place: usize, color: Color) -> Phrase {
    phrase!("peg-in-place", color = color_word(color), place = place + 1)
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

/// Puts several facts into one phrase. Several [`Fact::Is`] for one place mean "one of these".
pub fn all_stated(facts: &[Fact]) -> Phrase {
    let clauses = groups(facts).into_iter().map(|alike| clause(&alike));
    joined(clauses, |rest, last| phrase!("clause-list", rest, last))
}

/// Sorts facts into groups that differ only in their colors.
fn groups(facts: &[Fact]) -> Vec<Vec<Fact>> {
    let kind = |fact: &Fact| match *fact {
        Fact::Is(place, _) => (place, 0, 0),
        Fact::IsNot(place, _) => (place, 1, 0),
        Fact::MoreThan(_, times) => (usize::MAX, 0, times),
        Fact::FewerThan(_, times) => (usize::MAX, 1, times),
    };
    let mut facts = facts.to_vec();
    facts.sort_by_key(kind);
    facts.chunk_by(|a, b| kind(a) == kind(b)).map(<[Fact]>::to_vec).collect()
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

/// Everything that a step has proved, and then the places that this has settled.
pub fn conclusions(step: &Step) -> Vec<Conclusion> {
    // It is easier to read the few colors that are left than the many that are ruled out. A sum that
    // needs the most from each place also speaks of the colors that can give it.
    let is_about_left =
        matches!(step.argument, Argument::Sum { is_most: true, is_just_enough: true, .. });
    let briefly = |alike: Vec<Fact>| {
        let Fact::IsNot(place, _) = alike[0] else { return alike };
        let left: Vec<Fact> =
            step.after.options(place).map(|color| Fact::Is(place, color)).collect();
        if left.len() > 1 && (is_about_left || left.len() < alike.len()) { left } else { alike }
    };
    let proved = groups(&step.facts).into_iter().map(briefly).enumerate().map(|(number, alike)| {
        Conclusion {
            colors: alike.iter().map(|fact| fact.color()).collect(),
            sentence: phrase!("conclusion", facts = clause(&alike), first = number == 0),
        }
    });
    let settled = step.consequences().into_iter().filter_map(|fact| {
        let Fact::Is(place, color) = fact else { return None };
        Some(Conclusion {
            colors: vec![color],
            sentence: phrase!("that-leaves", peg = peg(place, color)),
        })
    });
    proved.chain(settled).collect()
}
