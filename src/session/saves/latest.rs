//! The games that the menu and the lists of modes offer to continue.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;

use super::catalog;
use super::file::SavedGame;
use crate::session::data::PlayerData;
use crate::session::game::AnyGame;
use crate::session::identity::StartedFrom;
use crate::session::mode::{ContinuedBy, Mode};
use crate::session::progress::GameId;

/// The game played last of each kind, and the player's own last game of each mode.
#[derive(Clone, Default)]
pub struct Latest {
    /// The game played last comes first.
    saves: Vec<Arc<SavedGame>>,
    /// The date on which the store was asked. `None` until it has answered.
    pub as_of: Option<Date>,
    /// The latest time in any unfinished game's save, even if that time is in the future.
    pub furthest_time: u64,
}

impl Latest {
    pub fn load(data: &PlayerData) -> Self {
        let mut saves = Vec::new();
        let mut games_found = HashSet::new();
        let mut modes_found = HashSet::new();
        let headings = catalog::unfinished(data);
        for (key, heading) in &headings {
            // An older save may name no mode, and then only loading it tells which it has.
            let mode = heading.mode.as_deref().unwrap_or(&heading.game);
            let is_own = heading.from.as_deref() == Some("own");
            let is_wanted = !games_found.contains(&*heading.game)
                || (is_own && !modes_found.contains(&(&*heading.game, mode)));
            if is_wanted
                && let Some(saved) = catalog::load(data, key)
                && saved.game.is_unfinished()
            {
                let Mode { game, name, .. } = saved.game.mode();
                games_found.insert(game);
                modes_found.extend(is_own.then_some((game, name)));
                saves.push(Arc::new(saved));
            }
        }
        let times =
            headings.iter().map(|(_, heading)| heading.time.max(heading.follows.unwrap_or(0)));
        Self { saves, as_of: Some(data.today), furthest_time: times.max().unwrap_or(0) }
    }

    /// The time of the last save, or 0 if there is none.
    pub fn time(&self) -> u64 {
        self.saves.first().map_or(0, |saved| saved.time)
    }

    pub fn of_game(&self, name: &str) -> Option<&AnyGame> {
        self.games().find(|game| game.mode().game == name)
    }

    /// The player's own latest game in any of these modes.
    pub fn of_modes(&self, modes: &[Mode]) -> Option<&AnyGame> {
        self.own_games().find(|game| modes.contains(&game.mode()))
    }

    /// What a game's card on the menu continues.
    pub fn on_card(&self, name: &str) -> Option<&AnyGame> {
        self.own_games()
            .find(|game| game.mode().game == name && game.mode().continued_by == ContinuedBy::Card)
    }

    /// Takes note of a game that has just saved itself.
    pub fn follow(&mut self, saved: Arc<SavedGame>) {
        self.forget(saved.game.identity().id);
        self.furthest_time = self.furthest_time.max(saved.time);
        if saved.game.is_unfinished() {
            self.saves.insert(0, saved);
        }
    }

    pub fn forget(&mut self, id: GameId) {
        self.saves.retain(|other| other.game.identity().id != id);
    }

    fn games(&self) -> impl Iterator<Item = &AnyGame> {
        self.saves.iter().map(|saved| &saved.game)
    }

    fn own_games(&self) -> impl Iterator<Item = &AnyGame> {
        self.games().filter(|game| game.identity().started_from == StartedFrom::Own)
    }
}
