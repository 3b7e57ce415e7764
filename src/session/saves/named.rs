//! Copies of a game at one moment, which the player has named. Playing never changes one.

use super::catalog::{self, NAMED};
use super::file::SavedGame;
use super::unfinished;
use crate::picture::StoredPicture;
use crate::session::data::PlayerData;
use crate::session::game::{AnyGame, Source};
use crate::store::names::file_name;
use crate::store::{Error, WriteMode};

/// Stores a named copy, and the picture `at_hand` if the copy needs it. The copy replaces another
/// of that name only if the other is an earlier moment of the same round of the same game.
pub fn save(
    data: &PlayerData,
    saved: &SavedGame,
    at_hand: Option<&StoredPicture>,
) -> Result<(), Error> {
    let progress = saved.game.progress();
    let family = saved.family().to_string();
    let is_earlier = |other: SavedGame| {
        other.game.round() == progress.round && progress.continues(&other.game.progress())
    };
    let is_replaced = |key: &String| {
        file_name(key).starts_with(&family) && catalog::load(data, key).is_some_and(is_earlier)
    };
    let (file, picture) = saved.written_by(None);
    data.ensure_stored_for(picture.as_ref(), at_hand)?;
    let key = catalog::keys(data, NAMED)
        .find(is_replaced)
        .unwrap_or_else(|| catalog::key_for(data, saved, &file));
    let name = saved.name.as_deref().unwrap_or_default();
    data.write(&key, &file, WriteMode::Synced).map_err(|error| error.about(name))
}

/// The game to play from a named copy. If the unfinished game still has the same moves, play goes
/// on in that game's file. Otherwise a second line of play begins, which `number` tells from the first.
pub fn open(data: &PlayerData, mut game: AnyGame, number: u64) -> AnyGame {
    let copies = unfinished::copies_of(data, game.identity().id);
    let same = copies.into_iter().find(|copy| copy.progress() == game.progress());
    game.source = same.map_or(Source::NamedSave(number), |copy| copy.source);
    game
}
