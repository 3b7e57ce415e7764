//! The reasons that compare two rows, in the places where they differ.

use super::Telling;
use super::one_row::pegs_where;
use crate::games::colors::logic::{Fact, Knowledge, Measure};
use crate::games::colors::{Row, Transcript};
use crate::play::pegboard::facts::{color_word, numbers, or_list, places, stated};
use crate::play::pegboard::highlight::{Drawing, Highlight};
use crate::words::{Phrase, phrase};

/// Row `to` can beat row `from` only in the places in `gains`.
pub struct Gain<'a> {
    pub from: usize,
    pub to: usize,
    pub gains: &'a [usize],
    /// Whether row `to` can be wrong in one of those places, and still reach its count.
    pub has_spare: bool,
}

fn differing(first: Row, second: Row) -> Vec<usize> {
    (0..first.guess.len()).filter(|&place| first.guess[place] != second.guess[place]).collect()
}

fn lead(from: Row, to: Row) -> i8 {
    to.feedback.exact as i8 - from.feedback.exact as i8
}

/// Says where two rows differ, and what their counts demand of those places.
fn opening(
    mut pair: [usize; 2],
    transcript: &Transcript,
    highlight: &mut Highlight,
) -> Vec<Phrase> {
    pair.sort_unstable();
    let [first, second] = pair.map(|number| transcript.rows[number]);
    let differing = differing(first, second);
    let all = differing.len() == transcript.rules.pegs();
    let difference =
        phrase!("rows-differ", rows = numbers(&pair), all, places = places(&differing));
    let places = differing.len();
    highlight.drawing = Drawing::Differences(differing);
    let [behind, ahead] = if lead(first, second) > 0 { pair } else { [pair[1], pair[0]] };
    let demand = match lead(first, second).unsigned_abs() {
        0 => phrase!("rows-tie", count = first.feedback.exact, places),
        by => {
            let [more, fewer] =
                [ahead, behind].map(|number| transcript.rows[number].feedback.exact);
            phrase!("row-leads", ahead = ahead + 1, behind = behind + 1, more, fewer, by, places)
        }
    };
    vec![difference, demand]
}

/// Two rows with the same count differ in one place.
pub fn tie(telling: Telling, highlight: &mut Highlight) -> Vec<Phrase> {
    let pair = [telling.step.rows[0], telling.step.rows[1]];
    let [first, second] = pair.map(|number| telling.row(number));
    let place = differing(first, second)[0];
    let colors = or_list([first, second].map(|row| color_word(row.guess[place])));
    let mut reason = opening(pair, telling.transcript, highlight);
    reason.push(phrase!("because-tie", place = place + 1, colors));
    reason
}

/// Were the fact false, the lead of one row would skip over the lead that the counts show.
pub fn uneven(telling: Telling, highlight: &mut Highlight) -> Vec<Phrase> {
    let Telling { step, transcript, .. } = telling;
    let pair = [step.rows[0], step.rows[1]];
    let [first, second] = pair.map(|number| telling.row(number));
    let supposed = step.facts[0].opposite();
    let others =
        differing(first, second).into_iter().filter(|&place| Some(place) != supposed.place());
    let narrowed = others.flat_map(|place| about_place(place, [first, second], &step.before));
    let mut reason = opening(pair, transcript, highlight);
    reason.extend(telling.premise(&narrowed.collect::<Vec<_>>()));
    let leads =
        step.before.with([supposed]).map(|known| Measure::Lead(first, second).outcomes(&known));
    let leads = leads_in_words(&leads.unwrap_or_default());
    reason.push(phrase!("because-uneven", fact = stated(supposed), row = pair[1] + 1, leads));
    reason.extend((step.facts.len() > 1).then(|| phrase!("likewise")));
    reason
}

/// Says why two rows cannot both have their counts. `None` if their pegs' places do not show that.
pub fn breach(pair: [usize; 2], transcript: &Transcript, known: &Knowledge) -> Option<Phrase> {
    let [first, second] = pair.map(|number| transcript.rows[number]);
    let (leads, real) = (Measure::Lead(first, second).outcomes(known), lead(first, second));
    (!leads.contains(&real)).then(|| {
        let (row, other) = (pair[1] + 1, pair[0] + 1);
        phrase!(
            "breach-pair",
            row,
            other,
            real = leads_in_words(&[real]),
            leads = leads_in_words(&leads)
        )
    })
}

fn leads_in_words(leads: &[i8]) -> Phrase {
    or_list(leads.iter().map(|&lead| phrase!("lead", by = lead.unsigned_abs(), ahead = lead > 0)))
}

/// What is known of a place, as far as it bears on these rows.
fn about_place(place: usize, rows: [Row; 2], known: &Knowledge) -> Vec<Fact> {
    let colors = rows.map(|row| row.guess[place]);
    if known.options(place).all(|color| colors.contains(&color)) {
        return known.options(place).map(|color| Fact::Is(place, color)).collect();
    }
    colors
        .into_iter()
        .map(|color| Fact::IsNot(place, color))
        .filter(|&fact| known.has(fact))
        .collect()
}

impl Gain<'_> {
    /// With a match to spare, two rows can only rule a peg out. Where that settles its place, the
    /// page says both, or the color would come from nowhere.
    pub fn as_argued(&self, telling: Telling) -> Vec<Fact> {
        let argued = |&fact: &Fact| match fact {
            Fact::Is(place, _) if self.has_spare => {
                Fact::IsNot(place, telling.row(self.from).guess[place])
            }
            _ => fact,
        };
        telling.step.facts.iter().map(argued).collect()
    }

    pub fn reason(&self, telling: Telling, highlight: &mut Highlight) -> Vec<Phrase> {
        let (from_row, to_row) = (telling.row(self.from), telling.row(self.to));
        let (from, to) = (self.from + 1, self.to + 1);
        let (differing, known) = (differing(from_row, to_row), &telling.step.before);
        let is_lost = |place| known.has(Fact::Is(place, from_row.guess[place]));
        let cannot_gain = |place| differing.contains(&place) && !self.gains.contains(&place);
        let (right, losses) = pegs_where(from_row, |place, _| cannot_gain(place) && is_lost(place));
        let (wrong, count) = pegs_where(to_row, |place, _| cannot_gain(place) && !is_lost(place));
        let mut reason = opening([self.from, self.to], telling.transcript, highlight);
        if losses > 0 {
            reason.push(phrase!("pegs-are-right", row = from, pegs = right, count = losses));
        }
        // With several facts the page is full. The crosses on the row then show these pegs.
        if count > 0 && !(self.has_spare && telling.step.facts.len() + losses > 1) {
            reason.push(phrase!("pegs-are-wrong", row = to, pegs = wrong, count));
        }

        // Counting pegs is easier to follow than working out which row is ahead.
        let left_without = |taken: Option<usize>| {
            let (pegs, count) =
                pegs_where(to_row, |place, _| Some(place) != taken && self.gains.contains(&place));
            phrase!("pegs-left", pegs, count)
        };
        let ruled_out: Vec<Fact> = self
            .as_argued(telling)
            .into_iter()
            .filter(|fact| matches!(fact, Fact::IsNot(..)))
            .collect();
        let supposing = |facts: &[Fact]| or_list(facts.iter().map(|fact| stated(fact.opposite())));
        let (right, lead) = (losses as i32 + 1, i32::from(lead(from_row, to_row)));
        let needs_more = |fact| {
            let (places, side) =
                (places(&differing), ["fewer", "same", "more"][(lead.signum() + 1) as usize]);
            phrase!(
                "would-need-more",
                fact,
                places,
                from,
                to,
                right,
                side,
                by = lead.abs(),
                needed = right + lead
            )
        };

        if let [first, others @ ..] = &ruled_out[..]
            && self.has_spare
        {
            reason.push(needs_more(supposing(&[*first])));
            let (lost, count) = pegs_where(to_row, |place, _| {
                Some(place) == first.place() && self.gains.contains(&place)
            });
            let left = left_without(first.place());
            reason.push(match count {
                0 => phrase!("would-fall-short", to, left),
                _ => phrase!("would-lose-and-fall-short", to, lost, left),
            });
            let likewise = phrase!("same-happens-if", facts = supposing(others));
            reason.extend((!others.is_empty()).then_some(likewise));
            return reason;
        }
        if self.gains.is_empty() {
            reason.push(needs_more(supposing(&ruled_out)));
            reason.push(phrase!("would-fall-short", to, left = left_without(None)));
            return reason;
        }
        let (pegs, count) = pegs_where(to_row, |place, _| self.gains.contains(&place));
        reason.push(phrase!("gain-needs-all", to, count, pegs, places = differing.len()));
        let no_more = phrase!("gain-has-no-more", from, to, facts = supposing(&ruled_out));
        reason.extend((!ruled_out.is_empty()).then_some(no_more));
        reason
    }
}
