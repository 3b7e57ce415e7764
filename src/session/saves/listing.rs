//! Lists of all the saves.

use std::cmp::Reverse;

use super::catalog::{self, NAMED, UNFINISHED};
use super::file::{Heading, SavedGame};
use crate::games::Reason;
use crate::session::chronology::Moment;
use crate::session::data::PlayerData;
use crate::session::history;
use crate::session::identity::StartedFrom;

/// The named saves and then the unfinished games, each with the latest first.
pub fn all(data: &PlayerData) -> Vec<SavedGame> {
    let keys = [NAMED, UNFINISHED].into_iter().flat_map(|folder| catalog::keys(data, folder));
    let mut saves: Vec<_> = keys.filter_map(|key| catalog::load(data, &key)).collect();
    saves.sort_by_cached_key(|saved| {
        (
            saved.name.is_none(),
            Reverse(
                Moment::new(saved.date, saved.time, data.today).after(saved.follows, data.today),
            ),
        )
    });
    saves
}

/// The saves for My games, in the order of [`all`], without playing them all through.
pub struct Shown {
    pub keys: Vec<String>,
    /// How many saves are not listed, because they need a newer version of the game.
    pub too_new: usize,
}

/// Lists the saves for My games. A daily is left out once it is finished, or once it is won and its
/// day is over. Its file stays, so the calendar still leads back to any rounds that are left.
pub fn to_show(data: &PlayerData) -> Shown {
    let [named, mut unfinished] =
        [NAMED, UNFINISHED].map(|folder| catalog::of_folder(data, folder));
    let date_of = |heading: &Heading| match heading.from.as_ref()?.parse() {
        Ok(StartedFrom::Daily(date)) => Some(date),
        _ => None,
    };
    // Reading the history takes time, and most lists have no daily.
    if unfinished.saves.iter().any(|(_, heading)| date_of(heading).is_some()) {
        let dailies = history::read(data, |summary| summary.dailies.clone());
        let is_done = |key: &str, heading: &Heading| {
            let date = date_of(heading)?;
            let day = dailies.of(data.games.kind(&heading.game)?.name(), date)?;
            let is_over = day.is_finished || (day.is_won() && date < data.today);
            Some(is_over && !catalog::load(data, key)?.game.blockers().has(Reason::Replayed))
        };
        unfinished.saves.retain(|(key, heading)| is_done(key, heading) != Some(true));
    }
    Shown {
        too_new: named.too_new + unfinished.too_new,
        keys: named.saves.into_iter().chain(unfinished.saves).map(|(key, _)| key).collect(),
    }
}
