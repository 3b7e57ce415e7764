//! How the color game is started, read from a save, and counted.

use super::daily::ColorsDaily;
use super::mode::{ColorsMode, NAME, SecretFrom};
use super::{game, reverse, start};
use crate::games::colors::Level;
use crate::session::last_used::LastUsed;
use crate::session::{
    AnyGame, DailyRules, GameKind, GameName, Mode, NewGame, RoundResult, StoredGame,
};
use crate::store::Cause;

pub struct Colors;

impl GameKind for Colors {
    fn name(&self) -> GameName {
        NAME
    }

    fn modes(&self) -> Vec<Mode> {
        ColorsMode::ALL.map(Mode::from).into()
    }

    fn usual_game(&self, _: &LastUsed) -> NewGame {
        start::original()
    }

    fn read_save(&self, stored: StoredGame) -> Result<AnyGame, Cause> {
        let secret =
            stored.mode.as_deref().and_then(ColorsMode::named).map(|mode| mode.rules().secret);
        if stored.game != NAME || matches!(secret, Some(SecretFrom::Outside { .. })) {
            reverse::game::save::read(stored).map(AnyGame::from)
        } else {
            game::save::read(stored).map(AnyGame::from)
        }
    }

    /// Older saves use these names for a game whose secret the computer does not know.
    fn older_names(&self) -> &'static [&'static str] {
        &["reverse", "inquiry"]
    }

    /// Each level has a chart, and Mastermind has the one after those.
    fn chart(&self, result: &RoundResult) -> Option<usize> {
        result.level.map_or(Some(Level::ALL.len()), |level| usize::from(level).checked_sub(1))
    }

    fn daily(&self) -> Option<&dyn DailyRules> {
        Some(&ColorsDaily)
    }
}
