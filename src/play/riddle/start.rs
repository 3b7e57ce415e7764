//! The recipes for new riddles.

use super::game::{REVIEW, RiddleGame, SOLVING};
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Dealer, Origin, RecordBlockers, Run};
use crate::session::NewGame;

/// A new riddle of this grade. `seeded` is the dealer of the player's seed, if they gave one.
pub fn of_grade(grade: Grade, seeded: Option<Dealer>) -> NewGame {
    NewGame::new(SOLVING, move |dealing| {
        RiddleGame::new(dealing.identity, Run::deal_next(grade, seeded, dealing.fresh))
    })
}

/// A riddle that a code, a day or an option has fixed.
pub(super) fn given(run: Run<Riddle>) -> NewGame {
    NewGame::new(SOLVING, move |dealing| RiddleGame::new(dealing.identity, run.clone()))
}

/// Goes through a solved riddle again, clue by clue.
pub(super) fn review(solved: &Riddle) -> NewGame {
    let riddle = solved.unplayed();
    NewGame::new(REVIEW, move |dealing| {
        let run = Run::of(riddle.clone(), dealing.fresh, Origin::Chosen);
        RiddleGame::new(
            dealing.identity,
            Run { reasons: RecordBlockers::from_iter(REVIEW.blocker), ..run },
        )
    })
}
