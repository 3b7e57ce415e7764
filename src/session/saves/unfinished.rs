//! The games that save themselves. Each has a file until it is finished or deleted.

use jiff::civil::Date;
use twox_hash::XxHash3_64;

use super::catalog::{self, Heading, UNFINISHED};
use super::file::SavedGame;
use crate::session::game::{AnyGame, Provenance};
use crate::session::mode::GameKind;
use crate::session::progress::GameId;
use crate::store::{Error, Store, WriteMode, document};

/// Writes a game's file, or deletes it if the game is finished. If another window has played on
/// from the same file, that stays, and this copy gets one of its own.
pub fn save(store: &Store, saved: &SavedGame, run: u64) -> Result<(), Error> {
    let game = &saved.game;
    if !game.is_unfinished() {
        remove(store, game, run)?;
        if let Some(picture) = game.picture() {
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
    store.write(&key, &saved.written_by(Some(writer(game, run))), WriteMode::Quick)
}

/// Deletes a game's file, unless another window has played on from it.
pub(super) fn remove(store: &Store, game: &AnyGame, run: u64) -> Result<(), Error> {
    own_key(store, game, run)?.map_or(Ok(()), |key| store.remove(&key))
}

/// The games of one kind that were begun in one way, such as by a day or a code. The latest is first.
pub fn begun_by(
    store: &Store,
    kind: GameKind,
    provenance: &Provenance,
    today: Date,
) -> Vec<AnyGame> {
    let from = Some(provenance.to_string());
    matching(store, today, |heading| heading.game == kind.name() && heading.from == from)
}

/// The copies of one game, the latest first.
pub fn copies_of(store: &Store, id: GameId, today: Date) -> Vec<AnyGame> {
    matching(store, today, |heading| heading.id == Some(id))
}

fn matching(store: &Store, today: Date, is_wanted: impl Fn(&Heading) -> bool) -> Vec<AnyGame> {
    let wanted =
        catalog::unfinished(store, today).into_iter().filter(|(_, heading)| is_wanted(heading));
    wanted.filter_map(|(key, _)| Some(catalog::load(store, &key)?.game)).collect()
}

/// Tells one opening of a game from any other, in this run of the program or another.
fn writer(game: &AnyGame, run: u64) -> GameId {
    GameId::derived(&format!("{run} {}", game.identity().revision.number()))
}

/// The usual key for a game's file, and the key to use if another copy of the game has that one.
fn new_keys(game: &AnyGame, run: u64) -> [String; 2] {
    let id = game.identity().id;
    [format!("{UNFINISHED}/{id}.toml"), format!("{UNFINISHED}/{id}-{}.toml", writer(game, run))]
}

/// The file that this opening of the game came from, or has written.
fn own_key(store: &Store, game: &AnyGame, run: u64) -> Result<Option<String>, Error> {
    let identity = game.identity();
    let opened = identity.file.iter().map(|key| key.to_string());
    for key in opened.chain(new_keys(game, run)) {
        let Some(file) = store.read(&key, document::MOST_BYTES)? else { continue };
        if SavedGame::is_written_by(&file, writer(game, run))
            || XxHash3_64::oneshot(&file) == identity.revision.number()
        {
            return Ok(Some(key));
        }
    }
    Ok(None)
}
