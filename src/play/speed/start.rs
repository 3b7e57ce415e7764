//! The recipes for new speed sessions.

use super::game::{MODE, SpeedGame};
use crate::framework::runtime::Route;
use crate::games::Run;
use crate::games::slide::{Puzzle, Shuffling, Size};
use crate::play::slide::size_screen::SizeScreen;
use crate::session::NewGame;

pub fn of_size(size: Size) -> NewGame {
    NewGame::new(MODE, move |dealing| {
        SpeedGame::new(
            dealing.identity,
            Run::deal_next((size, Shuffling::Full), None, dealing.fresh),
        )
    })
}

/// A session whose first shuffle a code or an option has fixed.
pub fn given(run: Run<Puzzle>) -> NewGame {
    NewGame::new(MODE, move |dealing| SpeedGame::new(dealing.identity, run.clone()))
}

/// The screen that asks for a size, and starts a session of that size.
pub(super) fn with_chosen_size(in_play: Option<Size>) -> Route {
    SizeScreen::of(MODE, in_play, false, Box::new(|size, _| of_size(size)))
}
