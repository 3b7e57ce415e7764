//! How a speed session is started, and read back after a page is reloaded.

use super::game::{self, MODE, NAME};
use super::start;
use crate::games::slide::Size;
use crate::play::slide::choices;
use crate::session::last_used::LastUsed;
use crate::session::{AnyGame, GameKind, GameName, Mode, NewGame, StoredGame};
use crate::store::Cause;

pub struct Speed;

impl Speed {
    /// The size of the last session.
    pub fn last_size(last_used: &LastUsed) -> Size {
        choices::own_size(last_used, MODE)
    }
}

impl GameKind for Speed {
    fn name(&self) -> GameName {
        NAME
    }

    fn modes(&self) -> Vec<Mode> {
        vec![MODE]
    }

    fn usual_game(&self, last_used: &LastUsed) -> NewGame {
        start::of_size(Self::last_size(last_used))
    }

    fn read_save(&self, stored: StoredGame) -> Result<AnyGame, Cause> {
        game::read(stored).map(AnyGame::from)
    }
}
