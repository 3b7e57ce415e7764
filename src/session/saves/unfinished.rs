//! The games that save themselves. Each has a file until it is finished or deleted.

use std::sync::Arc;

use twox_hash::XxHash3_64;

use super::file::SavedGame;
use super::index::{self, Index, Slot};
use crate::session::game::{AnyGame, Identity, Provenance};
use crate::session::mode::{GameKind, Mode};
use crate::session::progress::GameId;
use crate::store::{Error, Store, WriteMode, document};

/// The game played last of each kind, and of each mode's own. The latest is first.
#[derive(Clone, Default)]
pub struct Latest(Vec<Arc<SavedGame>>);

impl Latest {
    pub fn load(store: &Store) -> Self {
        let games =
            Index::load(store).map(|index| index.latest(|key| load(store, key).map(Arc::new)));
        Self(store.or_report(games))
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
            self.0.insert(0, saved);
        }
    }

    pub fn forget(&mut self, id: GameId) {
        self.0.retain(|other| other.game.identity().id != id);
    }

    fn games(&self) -> impl Iterator<Item = &AnyGame> {
        self.0.iter().map(|saved| &saved.game)
    }

    fn own_games(&self) -> impl Iterator<Item = &AnyGame> {
        self.games().filter(|game| game.identity().provenance == Provenance::Own)
    }
}

/// Tells one opening of a game from any other, in this run of the program or another.
pub fn writer(game: &AnyGame, run: u64) -> GameId {
    GameId::derived(&format!("{run} {}", game.identity().revision.number()))
}

/// Writes a game's file, or deletes it if the game is finished. If another window has played on
/// from the same file, that stays, and this copy gets one of its own.
pub fn save(store: &Store, saved: &SavedGame, run: u64) -> Result<(), Error> {
    if !saved.game.is_unfinished() {
        return delete(store, &saved.game, run);
    }
    let mut index = Index::load(store)?;
    let own = own_key(store, &index, &saved.game, run)?;
    let key =
        own.unwrap_or_else(|| index::free_key(store, index::FOLDER, saved.game.identity().id));
    // The index is first, since a line with no file is passed over.
    if index.put_first(&key, &Slot::of(&saved.game)) {
        index.enforce_limit(store)?;
        index.save(store)?;
    }
    store.write(&key, &saved.written_by(Some(writer(&saved.game, run))), WriteMode::Quick)
}

/// Leaves the file alone if another window has played on from it.
pub fn delete(store: &Store, game: &AnyGame, run: u64) -> Result<(), Error> {
    let mut index = Index::load(store)?;
    if let Some(key) = own_key(store, &index, game, run)? {
        store.remove(&key)?;
        index.remove(&key);
        index.save(store)?;
    }
    if let Some(picture) = game.picture() {
        store.discard_picture_if_unused(&picture.source);
    }
    Ok(())
}

/// All of them, the latest first.
pub fn all(store: &Store) -> Vec<SavedGame> {
    Index::repaired(store).1.into_iter().map(|(_, saved)| saved).collect()
}

/// Those of one slot, the latest first.
pub fn in_slot(
    store: &Store,
    slot: &Slot,
    is_wanted: impl Fn(&AnyGame) -> bool,
) -> Option<AnyGame> {
    let index = store.or_report(Index::load(store).map(Some))?;
    index.keys_in(slot).filter_map(|key| Some(load(store, &key)?.game)).find(is_wanted)
}

/// The copies of one game, the latest first.
pub fn copies_of(store: &Store, id: GameId) -> Vec<AnyGame> {
    let copies =
        |index: Index| index.keys_of(id).filter_map(|key| Some(load(store, &key)?.game)).collect();
    store.or_report(Index::load(store).map(copies))
}

fn load(store: &Store, key: &str) -> Option<SavedGame> {
    store.load_or_report(key, SavedGame::parse)
}

/// The file that this opening of the game came from, or has written.
fn own_key(
    store: &Store,
    index: &Index,
    game: &AnyGame,
    run: u64,
) -> Result<Option<String>, Error> {
    let Identity { id, revision, .. } = *game.identity();
    // Its first key is tried in any case, since the index may lack a file that was put there by hand.
    for key in index.keys_of(id).chain([format!("{}/{id}.toml", index::FOLDER)]) {
        let Some(file) = store.read(&key, document::MOST_BYTES)? else { continue };
        if SavedGame::is_written_by(&file, writer(game, run))
            || XxHash3_64::oneshot(&file) == revision.number()
        {
            return Ok(Some(key));
        }
    }
    Ok(None)
}
