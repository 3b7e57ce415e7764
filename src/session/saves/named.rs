//! Copies of a game at one moment, which the player has named. Playing never changes one.

use std::cmp::Reverse;

use super::file::SavedGame;
use super::{index, unfinished};
use crate::games::Reason;
use crate::session::game::{AnyGame, Revision};
use crate::session::history;
use crate::session::progress::{GameId, SAME_MOMENT};
use crate::store::names::file_name;
use crate::store::{Error, Store, WriteMode};

pub const FOLDER: &str = "named";

impl SavedGame {
    /// Its game's id; or for a named copy, one that its game and its name share.
    pub fn family(&self) -> GameId {
        let id = self.game.identity().id;
        self.name.as_ref().map_or(id, |name| GameId::derived(&format!("{id} {name}")))
    }
}

/// It replaces one of that name only if that is the same game, earlier in the same round.
pub fn save(store: &Store, saved: &SavedGame) -> Result<(), Error> {
    let progress = saved.game.progress();
    let earlier =
        relatives(store, saved).find(|(_, other)| progress.extends(&other.game.progress()));
    let key = earlier.map_or_else(|| free_key(store, saved), |(key, _)| key);
    let name = saved.name.as_deref().unwrap_or_default();
    store.write(&key, &saved.to_bytes(), WriteMode::Synced).map_err(|error| error.about(name))
}

pub fn free_key(store: &Store, saved: &SavedGame) -> String {
    index::free_key(
        store,
        if saved.name.is_some() { FOLDER } else { index::FOLDER },
        saved.family(),
    )
}

pub fn delete(store: &Store, saved: &SavedGame) -> Result<(), Error> {
    if let Some((key, _)) = with_keys(store, "").find(|(_, other)| other == saved) {
        store.remove(&key)?;
    }
    if let Some(picture) = saved.game.picture() {
        store.discard_picture_if_unused(&picture.source);
    }
    Ok(())
}

/// All of them with their keys, the latest first.
pub fn all(store: &Store) -> Vec<(String, SavedGame)> {
    let mut saves: Vec<_> = with_keys(store, "").collect();
    saves.sort_by_key(|(_, saved)| Reverse((saved.date, saved.time)));
    saves
}

/// The game to play from a named copy. That is the game itself, if it still stands there.
/// Otherwise it is a second line of play, which leaves the first as it is; `number` tells it apart.
pub fn open(store: &Store, mut game: AnyGame, number: u64) -> AnyGame {
    let id = game.identity().id;
    let progress = game.progress();
    let copies = unfinished::copies_of(store, id);
    let is_here = |copy: &&AnyGame| {
        copy.progress() == progress && copy.elapsed() <= game.elapsed() + SAME_MOMENT
    };
    if let Some(copy) = copies.iter().find(is_here) {
        return copy.clone();
    }
    let was_deleted =
        history::read(store, |summary| summary.was_deleted_beyond(id, &progress, game.elapsed()));
    if was_deleted || !copies.is_empty() {
        game.add_reasons(Reason::Rewound.into());
    }
    game.identity_mut().revision = Revision::Unsaved(number);
    game
}

fn relatives(store: &Store, saved: &SavedGame) -> impl Iterator<Item = (String, SavedGame)> {
    with_keys(store, &saved.family().to_string()).collect::<Vec<_>>().into_iter()
}

fn with_keys<'a>(
    store: &'a Store,
    start: &'a str,
) -> impl Iterator<Item = (String, SavedGame)> + 'a {
    let keys = store
        .keys_in(FOLDER)
        .into_iter()
        .filter(move |key| key.ends_with(".toml") && file_name(key).starts_with(start));
    keys.filter_map(|key| {
        let mut saved = store.load_or_report(&key, SavedGame::parse)?;
        saved.name.get_or_insert_default();
        Some((key, saved))
    })
}
