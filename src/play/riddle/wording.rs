//! A riddle in a few words, and its card for a friend.

use std::time::Duration;

use super::game::NAME;
use crate::framework::ShareCard;
use crate::framework::wording::clock_face;
use crate::games::riddle::book::BookRiddle;
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Challenge, Run};
use crate::words::{Phrase, phrase};

pub fn grade_name(grade: Grade) -> Phrase {
    phrase!("grade-name", grade = grade.name())
}

pub fn riddle_name(grade: Grade) -> Phrase {
    phrase!("named-value", name = phrase!("riddle-title"), value = grade_name(grade))
}

/// A riddle of the book is called by its number, and any other by its difficulty.
pub fn name_of(riddle: &Riddle) -> Phrase {
    BookRiddle::with_seed(riddle.seed()).map_or(riddle_name(riddle.grade()), book_name)
}

pub fn book_name(riddle: BookRiddle) -> Phrase {
    phrase!("riddle-number", number = riddle.number())
}

/// Says how many answers were wrong. A riddle that had help or an earlier try was not right the
/// first time, so it is only called solved.
pub fn verdict(answers: usize, is_own_first_try: bool) -> Phrase {
    match answers.saturating_sub(1) {
        0 if !is_own_first_try => phrase!("riddle-solved-again"),
        wrong => phrase!("riddle-verdict", wrong),
    }
}

/// The verdict, which also says if a clue was used.
pub fn verdict_of(run: &Run<Riddle>) -> Phrase {
    let verdict = bare_verdict_of(run);
    if run.blockers().is_assisted() { phrase!("riddle-with-clue", verdict) } else { verdict }
}

fn bare_verdict_of(run: &Run<Riddle>) -> Phrase {
    let blockers = run.blockers();
    verdict(run.round.answers().len(), !blockers.is_repeat() && !blockers.is_assisted())
}

/// Adds the time to a verdict. Earlier releases kept no time, so their results have none to add.
pub fn with_time(verdict: Phrase, time: Duration) -> Phrase {
    match time.as_secs() {
        0 => verdict,
        _ => phrase!("riddle-in-time", verdict, time = clock_face(time)),
    }
}

pub fn card(run: &Run<Riddle>, time: Duration) -> ShareCard {
    let heading = phrase!("card-colors", variant = riddle_name(run.round.grade()));
    ShareCard::of_deal(heading, NAME, run.daily, Some(Challenge::Riddle(run.round.seed())))
        .lines([
            ShareCard::stars(run.stars(), Riddle::MOST_STARS),
            with_time(bare_verdict_of(run), time),
        ])
        .admitting(run.blockers())
}
