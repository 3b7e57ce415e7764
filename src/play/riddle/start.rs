//! The recipes for new riddles.

use super::game::{RiddleGame, SOLVING};
use crate::games::riddle::book::BookRiddle;
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Challenge, Dealer, Origin, Run};
use crate::session::start::Start;
use crate::session::{NewGame, StartedFrom};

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

/// A riddle of the book. It is the same game as its code gives, so it goes on where the player left it.
pub(super) fn of_book(riddle: BookRiddle) -> Start {
    let code = Challenge::Riddle(riddle.seed());
    let game = given(Run::of(riddle.seed().into(), code.dealer(), Origin::Chosen));
    Start::Given { game, from: StartedFrom::Code(code.to_string()), resumes: true }
}
