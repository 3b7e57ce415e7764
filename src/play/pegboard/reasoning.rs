//! A step of reasoning in sentences that a child can follow.

use super::facts::{and_list, color_word, conclusions, leftovers, numbers, or_list, stated};
use crate::games::colors::logic::{Argument, Contradiction, Fact, Knowledge, Step};
use crate::games::colors::{Color, Row, Transcript};
use crate::words::{Phrase, phrase};

/// Sentences that are shown together, with the same rows and notes lit.
#[derive(Clone)]
pub struct Passage {
    pub sentences: Vec<Phrase>,
    pub rows: Vec<usize>,
    pub facts: Vec<Fact>,
    /// Within a supposition: what is supposed, and all that would be known by now.
    pub supposing: Option<(Fact, Knowledge)>,
}

/// The passages that explain a step. There is one, but a supposition adds one for each inner step.
pub fn passages(step: &Step, transcript: &Transcript) -> Vec<Passage> {
    let Argument::Suppose { chain, breach } = &step.argument else {
        return vec![plain(step, transcript)];
    };
    let supposed = step.facts[0].opposite();
    let mut known = step.before.with([supposed]).unwrap_or(step.before);
    let mut passages = vec![Passage {
        sentences: vec![phrase!("suppose", fact = stated(supposed))],
        rows: Vec::new(),
        facts: vec![supposed],
        supposing: Some((supposed, known)),
    }];
    for link in chain {
        known = link.after;
        passages.push(Passage { supposing: Some((supposed, known)), ..plain(link, transcript) });
    }
    let scored = |row: usize| scored(row, transcript);
    let breach_told = match breach {
        &Contradiction::TooMany(row) => phrase!("breach-too-many", scored = scored(row)),
        &Contradiction::TooFew(row) => phrase!("breach-too-few", scored = scored(row)),
        Contradiction::Rows(rows) => {
            phrase!("breach-rows", rows = numbers(rows), count = rows.len())
        }
    };
    passages.push(Passage {
        sentences: vec![breach_told],
        rows: breach.rows().to_vec(),
        facts: Vec::new(),
        supposing: Some((supposed, known)),
    });
    passages.push(Passage {
        sentences: [vec![phrase!("supposition-fails")], conclusions(step)].concat(),
        rows: breach.rows().to_vec(),
        facts: step.facts.clone(),
        supposing: None,
    });
    passages
}

fn plain(step: &Step, transcript: &Transcript) -> Passage {
    let mut sentences = reason(step, transcript);
    let mut conclusions = conclusions(&as_argued(step, transcript));
    let is_concluded = match step.argument {
        Argument::CountIsMet => true,
        Argument::MarksAreMet => marks(&transcript.rows[step.rows[0]]) == 0,
        _ => false,
    };
    // Such a reason has said its facts already, and only what they leave is still to be told.
    if is_concluded {
        conclusions = leftovers(step);
    }
    sentences.extend(conclusions);
    Passage { sentences, rows: step.rows.clone(), facts: step.facts.clone(), supposing: None }
}

/// With a match to spare, two rows can only rule a peg out. Where that settles its place, the
/// clue says both, or the color would come from nowhere.
fn as_argued(step: &Step, transcript: &Transcript) -> Step {
    let mut step = step.clone();
    if let Argument::Gain { from, spare: 1.., .. } = step.argument {
        for fact in &mut step.facts {
            if let Fact::Is(place, _) = *fact {
                *fact = Fact::IsNot(place, transcript.rows[from].guess[place]);
            }
        }
    }
    step
}

fn reason(step: &Step, transcript: &Transcript) -> Vec<Phrase> {
    let known = &step.before;
    let number = step.rows[0];
    let row = &transcript.rows[number];
    let summed = || step.rows.iter().map(|&number| &transcript.rows[number]);
    let places_where = |is_so: &dyn Fn(usize, Color) -> bool| {
        places((0..row.guess.len()).filter(|&place| is_so(place, row.guess[place])))
    };
    let colors_where = |is_so: &dyn Fn(Color) -> bool| {
        colors(Color::ALL.into_iter().filter(|&color| row.guess.contains(&color) && is_so(color)))
    };
    let scored = scored(number, transcript);
    let marked = phrase!("row-has-marks", row = number + 1, count = marks(row));
    let reason = match &step.argument {
        Argument::CountIsMet if row.feedback.exact == 0 => phrase!("because-zero", scored),
        Argument::CountIsMet => {
            phrase!(
                "because-met",
                scored,
                places = places_where(&|place, color| known.has(Fact::Is(place, color)))
            )
        }
        Argument::CountNeedsAll => {
            phrase!(
                "because-needed",
                scored,
                source = places_where(&|place, color| known.may_be(place, color))
            )
        }
        Argument::MarksAreMet if marks(row) == 0 => phrase!("because-no-marks", row = number + 1),
        Argument::MarksAreMet => {
            phrase!(
                "because-marks-met",
                marked,
                colors = colors_where(&|color| known.has(Fact::MoreThan(color, 0)))
            )
        }
        Argument::MarksNeedAll => {
            let source = colors_where(&|color| !known.has(Fact::FewerThan(color, 1)));
            phrase!("because-needed", scored = marked, source)
        }
        Argument::MarksLeaveRoom => phrase!("because-shared", marked, count = marks(row)),
        Argument::WholeRow if !transcript.rules.tells_misplaced() => {
            phrase!("because-no-repeats", scored)
        }
        Argument::WholeRow => phrase!("because-both-marks", scored, white = row.feedback.misplaced),
        Argument::Gain { from, to, gains, spare } => {
            return gain(step, [*from, *to], gains, *spare, transcript);
        }
        Argument::NoChange => {
            return vec![
                difference([number, step.rows[1]], transcript),
                phrase!("because-no-change"),
            ];
        }
        Argument::Change => {
            let pair = [number, step.rows[1]];
            return vec![
                difference(pair, transcript),
                phrase!("sentence", words = change(pair, transcript)),
                phrase!("only-one-way"),
            ];
        }
        Argument::ColorChange => color_change([number, step.rows[1]], transcript),
        Argument::Sum { parts, is_most, is_just_enough } => {
            let total: u8 = summed().map(|row| row.feedback.exact).sum();
            let sum: u8 = parts.iter().sum();
            let parts = parts.iter().map(u8::to_string).collect::<Vec<_>>().join("+");
            let bound = phrase!("sum-bound", most = *is_most, parts, sum);
            let opening = phrase!("rows-have-matches", rows = numbers(&step.rows), total);
            let argument = match step.facts[0] {
                _ if *is_just_enough => phrase!("because-sum-is-tight", bound, most = *is_most),
                Fact::Is(..) => phrase!(
                    "because-sum-would-fail",
                    fact = stated(step.facts[0].opposite()),
                    bound,
                    most = *is_most
                ),
                fact => {
                    let colors = or_list(step.facts.iter().map(|fact| color_word(fact.color())));
                    let fact = phrase!("place-is", place = fact.place().unwrap_or(0) + 1, colors);
                    phrase!("because-sum-would-fail", fact, bound, most = *is_most)
                }
            };
            return vec![opening, argument];
        }
        Argument::ColorSum => {
            let total: u8 = summed().map(marks).sum();
            phrase!("because-color-sum", rows = numbers(&step.rows), total, pegs = row.guess.len())
        }
        Argument::Suppose { .. } | Argument::Search => {
            phrase!("because-search", rows = numbers(&step.rows), count = step.rows.len())
        }
    };
    vec![reason]
}

fn gain(
    step: &Step,
    pair: [usize; 2],
    gains: &[usize],
    spare: u8,
    transcript: &Transcript,
) -> Vec<Phrase> {
    let differing = differing(pair, transcript);
    let from = transcript.rows[pair[0]].guess;
    let is_lost = |&place: &usize| step.before.has(Fact::Is(place, from[place]));
    let losses: Vec<usize> = differing.iter().copied().filter(is_lost).collect();
    let mut change = change(pair, transcript);
    let has_loss = !losses.is_empty();
    if has_loss {
        change = phrase!("change-with-loss", change, places = places(losses));
    }
    let argument = if spare > 0 {
        let gaining = places(gains.iter().copied());
        let number = |place: usize| (place + 1).to_string().into();
        let places = or_list(step.facts.iter().filter_map(|fact| fact.place()).map(number));
        phrase!("gain-cannot-make-up", from = pair[0] + 1, gaining, places)
    } else if gains == differing {
        phrase!("gain-everywhere")
    } else if gains.is_empty() {
        phrase!("gain-nowhere", from = pair[0] + 1, loss = has_loss)
    } else {
        phrase!("gain-only-in", places = places(gains.iter().copied()))
    };
    vec![difference(pair, transcript), phrase!("sentence", words = change), argument]
}

fn differing([first, second]: [usize; 2], Transcript { rules, rows }: &Transcript) -> Vec<usize> {
    (0..rules.pegs())
        .filter(|&place| rows[first].guess[place] != rows[second].guess[place])
        .collect()
}

fn difference(mut pair: [usize; 2], transcript: &Transcript) -> Phrase {
    pair.sort_unstable();
    let differing = differing(pair, transcript);
    let all = differing.len() == transcript.rules.pegs();
    phrase!("rows-differ", rows = numbers(&pair), all, places = places(differing))
}

fn change([from, to]: [usize; 2], transcript: &Transcript) -> Phrase {
    let [before, after] = [from, to].map(|number| transcript.rows[number].feedback.exact);
    phrase!(
        "count-change",
        row = to + 1,
        by = more_or_less(before, after),
        keys = transcript.rules.tells_misplaced()
    )
}

fn more_or_less(before: u8, after: u8) -> Phrase {
    phrase!("more-or-less", by = after.abs_diff(before), more = after > before)
}

fn color_change([from, to]: [usize; 2], transcript: &Transcript) -> Phrase {
    let [before, after] = [from, to].map(|number| &transcript.rows[number]);
    let extra = |row: &Row, other: &Row| {
        let uses = |row: &Row, color| row.guess.iter().filter(|&&peg| peg == color).count();
        colors(Color::ALL.into_iter().filter(|&color| uses(row, color) > uses(other, color)))
    };
    phrase!(
        "because-colors-changed",
        from = from + 1,
        to = to + 1,
        added = extra(after, before),
        dropped = extra(before, after),
        by = more_or_less(marks(before), marks(after))
    )
}

fn marks(row: &Row) -> u8 {
    row.feedback.exact + row.feedback.misplaced
}

fn scored(number: usize, transcript: &Transcript) -> Phrase {
    let count = transcript.rows[number].feedback.exact;
    phrase!("row-scored", row = number + 1, count, keys = transcript.rules.tells_misplaced())
}

fn places(places: impl IntoIterator<Item = usize>) -> Phrase {
    let places: Vec<usize> = places.into_iter().collect();
    phrase!("some-places", count = places.len(), places = numbers(&places))
}

fn colors(colors: impl Iterator<Item = Color>) -> Phrase {
    and_list(colors.map(color_word))
}
