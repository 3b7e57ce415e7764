//! The games that the menu and the lists of modes offer to continue.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::Date;

use super::catalog;
use super::file::SavedGame;
use crate::session::game::{AnyGame, Provenance};
use crate::session::mode::{GameKind, Mode};
use crate::session::progress::GameId;
use crate::store::Store;

/// The game played last of each kind, and the player's own last game of each mode.
#[derive(Clone, Default)]
pub struct Latest {
    /// The one played last comes first.
    games: Vec<Arc<SavedGame>>,
    /// The date on which the store was asked. `None` until it has answered.
    pub as_of: Option<Date>,
}

impl Latest {
    pub fn load(store: &Store, today: Date) -> Self {
        let headings = catalog::unfinished(store, today);
        let mut games = Vec::new();
        let mut kinds = HashSet::new();
        let mut modes = HashSet::new();
        for (key, heading) in &headings {
            let is_own = heading.from.as_deref().is_none_or(|from| from == "own");
            let mode = is_own.then_some((&heading.game, &heading.mode, heading.advising));
            let is_wanted =
                !kinds.contains(&heading.game) || mode.is_some_and(|mode| !modes.contains(&mode));
            if is_wanted && let Some(saved) = catalog::load(store, key) {
                kinds.insert(&heading.game);
                modes.extend(mode);
                games.push(Arc::new(saved));
            }
        }
        Self { games, as_of: Some(today) }
    }

    /// The time of the last save, or 0 if there is none.
    pub fn time(&self) -> u64 {
        self.games.first().map_or(0, |saved| saved.time)
    }

    pub fn of_kind(&self, kind: GameKind) -> Option<&AnyGame> {
        self.games().find(|game| game.mode().kind() == kind)
    }

    pub fn of_mode(&self, mode: Mode) -> Option<&AnyGame> {
        self.of_any(&[mode])
    }

    pub fn of_any(&self, modes: &[Mode]) -> Option<&AnyGame> {
        self.own_games().find(|game| modes.contains(&game.mode()))
    }

    /// What the game's card on the menu continues.
    pub fn on_card(&self, kind: GameKind) -> Option<&AnyGame> {
        self.own_games().find(|game| game.mode().kind() == kind && game.mode().is_on_card())
    }

    /// Takes note of a game that has just saved itself.
    pub fn follow(&mut self, saved: Arc<SavedGame>) {
        self.forget(saved.game.identity().id);
        if saved.game.is_unfinished() {
            self.games.insert(0, saved);
        }
    }

    pub fn forget(&mut self, id: GameId) {
        self.games.retain(|other| other.game.identity().id != id);
    }

    fn games(&self) -> impl Iterator<Item = &AnyGame> {
        self.games.iter().map(|saved| &saved.game)
    }

    fn own_games(&self) -> impl Iterator<Item = &AnyGame> {
        self.games().filter(|game| game.identity().provenance == Provenance::Own)
    }
}
