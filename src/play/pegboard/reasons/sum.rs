//! The reason that adds rows up, and shares their total among the places.

use std::collections::BTreeMap;

use super::Telling;
use crate::games::colors::Color;
use crate::games::colors::logic::Fact;
use crate::play::pegboard::facts::{color_word, numbers, or_list, places};
use crate::play::pegboard::highlight::{Drawing, Highlight};
use crate::words::{Phrase, phrase};

/// The fields of `Argument::Sum`, which describes them.
pub struct Sum<'a> {
    pub parts: &'a [u8],
    pub is_most: bool,
    pub is_just_enough: bool,
}

/// How many of the step's rows have this color in this place.
fn worth(telling: Telling, place: usize, color: Color) -> u8 {
    telling.step.rows.iter().filter(|&&row| telling.row(row).guess[place] == color).count() as u8
}

/// Such as "2+1=3".
fn written_sum(parts: impl Iterator<Item = u8> + Clone) -> String {
    let terms: Vec<String> = parts.clone().map(|part| part.to_string()).collect();
    format!("{}={}", terms.join("+"), parts.sum::<u8>())
}

impl Sum<'_> {
    pub fn reason(&self, telling: Telling, highlight: &mut Highlight) -> Vec<Phrase> {
        let step = telling.step;
        let total: u8 = step.rows.iter().map(|&row| telling.row(row).feedback.exact).sum();
        let tested = step.facts[0].place().filter(|_| !self.is_just_enough);
        let others: Vec<usize> =
            (0..self.parts.len()).filter(|&place| Some(place) != tested).collect();
        let parts = (0..self.parts.len())
            .map(|place| others.contains(&place).then_some(self.parts[place]))
            .collect();
        highlight.drawing = Drawing::Shares { parts, total, is_most: self.is_most };

        let counts = step.rows.iter().map(|&row| telling.row(row).feedback.exact);
        let mut reason =
            vec![phrase!("rows-have-total", rows = numbers(&step.rows), sum = written_sum(counts))];
        // Of a place that gives nothing, `shares` says that its pegs are crossed off.
        let giving: Vec<usize> = others
            .iter()
            .copied()
            .filter(|&place| !self.is_most || self.parts[place] > 0)
            .collect();
        let premises: Vec<Fact> =
            giving.iter().flat_map(|&place| self.premises(telling, place)).collect();
        reason.extend(telling.premise(&premises));
        reason.extend(self.shares(telling, &others));
        let parts = others.iter().map(|&place| self.parts[place]);
        let (sum, rest) = (written_sum(parts.clone()), total.saturating_sub(parts.clone().sum()));
        reason.push(match (tested, self.is_most) {
            (None, true) => phrase!(
                "because-all-are-needed",
                sum,
                places = places(&giving),
                count = giving.len(),
                shared = parts.max() > Some(1)
            ),
            (None, false) => phrase!("because-sum-is-full", sum),
            (Some(place), true) => {
                let colors = or_list(step.after.options(place).map(color_word));
                phrase!(
                    "because-rest-is-needed",
                    places = places(&others),
                    given = total - rest,
                    total,
                    place = place + 1,
                    colors
                )
            }
            (Some(place), false) => {
                let colors = or_list(step.facts.iter().map(|fact| color_word(fact.color())));
                phrase!("because-rest-is-small", sum, place = place + 1, rest, colors)
            }
        });
        reason
    }

    /// What must be known of a place, for it to give no more (or no less) than its part.
    fn premises(&self, telling: Telling, place: usize) -> Vec<Fact> {
        let known = &telling.step.before;
        let passes = |&color: &Color| match self.is_most {
            true => worth(telling, place, color) > self.parts[place],
            false => worth(telling, place, color) < self.parts[place],
        };
        let ruled_out: Vec<Color> = known.rules().colors().iter().copied().filter(passes).collect();
        if known.options(place).count() < ruled_out.len() {
            known.options(place).map(|color| Fact::Is(place, color)).collect()
        } else {
            ruled_out.into_iter().map(|color| Fact::IsNot(place, color)).collect()
        }
    }

    /// Says what each of these places can give, or must give. Places that give alike share a sentence.
    fn shares(&self, telling: Telling, of_places: &[usize]) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        let mut alike: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
        for &place in of_places {
            match self.parts[place] {
                part @ 2.. if self.is_most => {
                    let best = telling
                        .step
                        .before
                        .options(place)
                        .filter(|&color| worth(telling, place, color) == part);
                    let colors = or_list(best.map(color_word));
                    sentences.push(phrase!("place-can-give", place = place + 1, part, colors));
                }
                0 if !self.is_most => {}
                part => alike.entry(part).or_default().push(place),
            }
        }
        sentences.extend(alike.into_iter().rev().map(|(part, alike)| {
            let (places, count) = (places(&alike), alike.len());
            match self.is_most {
                true => phrase!("places-give-at-most", places, count, part),
                false => phrase!("places-give-at-least", places, count, part),
            }
        }));
        sentences
    }
}
