//! Copies of a game at one moment, which the player has named. Playing never changes one.

use jiff::civil::Date;

use super::catalog::{self, NAMED};
use super::file::SavedGame;
use super::unfinished;
use crate::games::Reason;
use crate::session::game::{AnyGame, Revision};
use crate::session::history;
use crate::session::progress::SAME_MOMENT;
use crate::store::names::file_name;
use crate::store::{Error, Store, WriteMode};

/// Stores a named copy. It replaces another of that name only if that is an earlier moment of the
/// same round of the same game.
pub fn save(store: &Store, saved: &SavedGame) -> Result<(), Error> {
    let progress = saved.game.progress();
    let family = saved.family().to_string();
    let is_earlier = |key: &String| {
        file_name(key).starts_with(&family)
            && catalog::load(store, key).is_some_and(|other| {
                other.game.round() == progress.round && progress.continues(&other.game.progress())
            })
    };
    let file = saved.to_bytes();
    let key = catalog::keys(store, NAMED)
        .find(is_earlier)
        .unwrap_or_else(|| catalog::key_for(store, saved, &file));
    let name = saved.name.as_deref().unwrap_or_default();
    store.write(&key, &file, WriteMode::Synced).map_err(|error| error.about(name))
}

/// The game to play from a named copy. That is the game itself, if it still stands there.
/// Otherwise it is a second line of play, which leaves the first as it is; `number` tells it apart.
pub fn open(store: &Store, mut game: AnyGame, number: u64, today: Date) -> AnyGame {
    let id = game.identity().id;
    let progress = game.progress();
    let copies = unfinished::copies_of(store, id, today);
    let is_here = |copy: &&AnyGame| {
        copy.progress() == progress && copy.elapsed() <= game.elapsed() + SAME_MOMENT
    };
    if let Some(copy) = copies.iter().find(is_here) {
        return copy.clone();
    }
    let was_deleted = history::read(store, today, |summary| {
        summary.was_deleted_beyond(id, &progress, game.elapsed())
    });
    if was_deleted || !copies.is_empty() {
        game.add_reasons(Reason::Rewound.into());
    }
    game.identity_mut().revision = Revision::Unsaved(number);
    game.identity_mut().file = None;
    game
}
