//! The games that save themselves. Each has a file until it is finished or deleted.

use twox_hash::XxHash3_64;

use super::catalog::{self, UNFINISHED};
use super::file::{Heading, SavedGame};
use crate::picture::StoredPicture;
use crate::session::data::PlayerData;
use crate::session::game::{AnyGame, Source};
use crate::session::identity::StartedFrom;
use crate::session::progress::GameId;
use crate::store::{Error, Store, WriteMode, document};

/// A save names its writer within this many bytes.
const WRITER_BYTES: u64 = 64;

/// Writes a game's file, or deletes it if the game is finished. If another window has played on
/// from the same file, that file stays, and this copy gets one of its own.
///
/// `run` tells this run of the program from any other. `at_hand` is the picture that is on screen,
/// which is stored too if the game needs it.
pub fn save(
    store: &Store,
    saved: &SavedGame,
    run: u64,
    at_hand: Option<&StoredPicture>,
) -> Result<(), Error> {
    let game = &saved.game;
    if !game.is_unfinished() {
        remove(store, game, run)?;
        if let Some(picture) = saved.picture() {
            store.discard_picture_if_unused(&picture.source);
        }
        return Ok(());
    }
    let [usual, forked] = new_keys(game, run);
    let key = match own_key(store, game, run)? {
        Some(key) => key,
        None if store.has(&usual) => forked,
        None => usual,
    };
    let (file, picture) = saved.written_by(Some(writer(game, run)));
    // The game is saved even if its picture cannot be.
    let picture_outcome = store.ensure_stored_for(picture.as_ref(), at_hand);
    store.write(&key, &file, WriteMode::Quick).and(picture_outcome)
}

/// Deletes a game's file, unless another window has played on from it.
fn remove(store: &Store, game: &AnyGame, run: u64) -> Result<(), Error> {
    own_key(store, game, run)?.map_or(Ok(()), |key| store.remove(&key))
}

/// The unfinished games of one kind that were started in one way, such as by a day or a code, with
/// the latest first.
pub fn started_from(data: &PlayerData, game: &str, from: &StartedFrom) -> Vec<AnyGame> {
    let from = Some(from.to_string());
    matching(data, |heading| heading.game == game && heading.from == from)
}

/// The ways in which the unfinished games of one kind were started, with the latest first.
pub fn starts(data: &PlayerData, game: &str) -> Vec<StartedFrom> {
    let of_game = catalog::unfinished(data).into_iter().filter(|(_, heading)| heading.game == game);
    of_game.filter_map(|(_, heading)| heading.from.as_ref()?.parse().ok()).collect()
}

/// The copies of one game, the latest first.
pub fn copies_of(data: &PlayerData, id: GameId) -> Vec<AnyGame> {
    matching(data, |heading| heading.id == Some(id))
}

fn matching(data: &PlayerData, is_wanted: impl Fn(&Heading) -> bool) -> Vec<AnyGame> {
    let wanted = catalog::unfinished(data).into_iter().filter(|(_, heading)| is_wanted(heading));
    wanted.filter_map(|(key, _)| Some(catalog::load(data, &key)?.game)).collect()
}

/// An id for one opening of a game, which differs from that of any other opening in any window.
pub fn writer(game: &AnyGame, run: u64) -> GameId {
    let opening = match game.source {
        Source::New => game.identity().id.0,
        Source::File { hash: number, .. } | Source::NamedSave(number) => number,
    };
    GameId::derived(&format!("{run} {opening}"))
}

/// The usual key for a game's file, and the key to use if another copy of the game has that one.
fn new_keys(game: &AnyGame, run: u64) -> [String; 2] {
    let id = game.identity().id;
    [format!("{UNFINISHED}/{id}.toml"), format!("{UNFINISHED}/{id}-{}.toml", writer(game, run))]
}

/// The key of the file that this opening of the game has written. Failing that, it is the key of
/// the file that the game was read from, if nobody has changed that file since.
pub(super) fn own_key(store: &Store, game: &AnyGame, run: u64) -> Result<Option<String>, Error> {
    let opened = match &game.source {
        Source::File { key, hash } => Some((key.to_string(), *hash)),
        Source::New | Source::NamedSave(_) => None,
    };
    let is_own = |key: &String| {
        let start = store.storage.read_range(key, 0..WRITER_BYTES);
        start.is_ok_and(|start| SavedGame::is_written_by(&start, writer(game, run)))
    };
    let mut keys = opened.iter().map(|(key, _)| key.clone()).chain(new_keys(game, run));
    if let Some(key) = keys.find(is_own) {
        return Ok(Some(key));
    }
    let Some((key, hash)) = opened.clone() else { return Ok(None) };
    let file = store.read(&key, document::MOST_BYTES)?;
    Ok(file.is_some_and(|file| XxHash3_64::oneshot(&file) == hash).then_some(key))
}
