//! A riddle in a few words, and its card for a friend.

use super::game::NAME;
use crate::framework::ShareCard;
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Challenge, Run};
use crate::words::{Phrase, phrase};

pub fn grade_name(grade: Grade) -> Phrase {
    phrase!("grade-name", grade = grade.name())
}

pub fn riddle_name(grade: Grade) -> Phrase {
    phrase!("named-value", name = phrase!("riddle-title"), value = grade_name(grade))
}

/// Says how many answers were wrong. Earlier tries are not counted, so a repeat that has no wrong
/// answer is only called solved.
pub fn verdict(answers: usize, is_repeat: bool) -> Phrase {
    match answers.saturating_sub(1) {
        0 if is_repeat => phrase!("riddle-solved-again"),
        wrong => phrase!("riddle-verdict", wrong),
    }
}

pub fn verdict_of(run: &Run<Riddle>) -> Phrase {
    verdict(run.round.answers().len(), run.blockers().is_repeat())
}

pub fn card(run: &Run<Riddle>) -> ShareCard {
    let heading = phrase!("card-colors", variant = riddle_name(run.round.grade()));
    ShareCard::of_deal(heading, NAME, run.daily, Some(Challenge::Riddle(run.round.seed())))
        .lines([ShareCard::stars(run.stars(), Riddle::MOST_STARS), verdict_of(run)])
        .admitting(run.blockers())
}
