//! What the history says of the book, and of the techniques that the player has used unaided.

use crate::games::riddle::Grade;
use crate::games::riddle::book::BookRiddle;
use crate::games::{Challenge, RecordBlockers};
use crate::play::pegboard::reasons::technique_name;
use crate::session::RoundResult;
use crate::session::history::Records;
use crate::words::{Phrase, phrase};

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
pub fn stars(records: &Records, riddle: BookRiddle) -> u8 {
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
