//! Copies of a game at one moment, which the player has named. Playing never changes one.

use std::time::Duration;

use super::catalog::{self, NAMED};
use super::file::SavedGame;
use super::unfinished;
use crate::picture::StoredPicture;
use crate::session::data::PlayerData;
use crate::session::game::{AnyGame, Source};
use crate::store::names::file_name;
use crate::store::{Error, WriteMode};

/// A game's clock may run on for about this long between saving a copy and leaving the game.
const TIME_TO_LEAVE: Duration = Duration::from_secs(5);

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

/// The game to play from a named copy. If the unfinished game still stands at that moment, it is
/// continued. Otherwise a second line of play begins, which `number` tells from the first.
pub fn open(data: &PlayerData, mut game: AnyGame, number: u64) -> AnyGame {
    let progress = game.progress();
    let is_at_that_moment = |copy: &AnyGame| {
        copy.progress() == progress && copy.elapsed() <= game.elapsed() + TIME_TO_LEAVE
    };
    let unfinished =
        unfinished::copies_of(data, game.identity().id).into_iter().find(is_at_that_moment);
    game.source = Source::NamedSave(number);
    unfinished.unwrap_or(game)
}
