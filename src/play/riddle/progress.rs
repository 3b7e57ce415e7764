//! How far the player has come in the book, and which techniques they have used unaided.

use super::game::NAME;
use crate::games::riddle::Grade;
use crate::games::riddle::book::BookRiddle;
use crate::games::{Challenge, RecordBlockers};
use crate::play::pegboard::reasons::technique_name;
use crate::session::history::{self, Records};
use crate::session::saves::unfinished;
use crate::session::{PlayerData, RoundResult, StartedFrom};
use crate::words::{Phrase, phrase};

#[derive(Default)]
pub struct BookProgress {
    /// The stars of each riddle, in the book's order.
    stars: Vec<u8>,
    /// The riddles that the player has begun and not finished, with the latest first.
    begun: Vec<BookRiddle>,
}

impl BookProgress {
    pub fn read(data: &PlayerData) -> Self {
        let stars = history::read(data, |summary| {
            BookRiddle::all().map(|riddle| stars(&summary.records, riddle)).collect()
        });
        let in_book = |from| match from {
            StartedFrom::Code(code) => match code.parse() {
                Ok(Challenge::Riddle(seed)) => BookRiddle::with_seed(seed),
                _ => None,
            },
            _ => None,
        };
        let begun = unfinished::starts(data, NAME).into_iter().filter_map(in_book).collect();
        Self { stars, begun }
    }

    pub fn stars(&self, riddle: BookRiddle) -> u8 {
        self.stars.get(riddle.number() - 1).copied().unwrap_or(0)
    }

    pub fn is_begun(&self, riddle: BookRiddle) -> bool {
        self.begun.contains(&riddle)
    }

    /// The riddle to offer. That is the latest that was begun, unless the player has gone past it.
    /// Otherwise it is the riddle after the last that is solved, or the first that was passed over.
    pub fn next_riddle(&self) -> Option<BookRiddle> {
        let furthest = BookRiddle::all().filter(|&riddle| self.stars(riddle) > 0).last();
        let begun = self.begun.iter().copied().find(|&riddle| Some(riddle) > furthest);
        begun
            .or_else(|| furthest?.next())
            .or_else(|| BookRiddle::all().find(|&riddle| self.stars(riddle) == 0))
    }
}

fn solved(riddle: BookRiddle) -> String {
    format!("riddle book {riddle}")
}

fn unaided(grade: Grade) -> String {
    format!("riddle unaided {}", grade.name())
}

/// A riddle cannot be reasoned out without its difficulty's technique, so a first try with no clue
/// and no wrong answer shows that the player has used that technique.
pub fn achieved_by(result: &RoundResult, blockers: RecordBlockers) -> Vec<String> {
    let Ok(Challenge::Riddle(seed)) = result.deal.code.parse() else { return Vec::new() };
    let is_unaided = !blockers.is_assisted() && !blockers.is_repeat() && result.effort == 1;
    BookRiddle::with_seed(seed)
        .map(solved)
        .into_iter()
        .chain(is_unaided.then(|| unaided(seed.grade)))
        .collect()
}

/// The most stars that the player has earned with a riddle of the book. 0 until it is solved.
fn stars(records: &Records, riddle: BookRiddle) -> u8 {
    records.achievements.get(&solved(riddle)).copied().unwrap_or(0)
}

/// The lines that Records shows under Riddles.
pub fn in_words(records: &Records) -> Vec<Phrase> {
    let solved = BookRiddle::all().filter(|&riddle| stars(records, riddle) > 0).count();
    let used =
        Grade::ALL.into_iter().filter(|&grade| records.achievements.contains_key(&unaided(grade)));
    let used: Vec<Phrase> = used.map(|grade| technique_name(grade.technique())).collect();
    let used =
        (!used.is_empty()).then(|| phrase!("used-without-clue", techniques = Phrase::list(used)));
    [phrase!("solved-in-book", solved, all = BookRiddle::COUNT)].into_iter().chain(used).collect()
}
