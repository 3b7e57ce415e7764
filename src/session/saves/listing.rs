//! Lists of all the saves.

use std::cmp::Reverse;

use super::catalog::{self, NAMED, UNFINISHED};
use super::file::SavedGame;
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

/// The saves for My games. A daily is left out once it is finished, or once it is won and its day
/// is over. Its file stays, so the calendar still leads back to any rounds that are left.
pub fn to_show(data: &PlayerData) -> Vec<SavedGame> {
    let mut saves = all(data);
    let is_first_play =
        |saved: &SavedGame| saved.name.is_none() && !saved.game.blockers().has(Reason::Replayed);
    let date_of = |saved: &SavedGame| match saved.game.identity().started_from {
        StartedFrom::Daily(date) if is_first_play(saved) => Some(date),
        _ => None,
    };
    // Reading the history takes time, and most lists have no daily.
    if saves.iter().any(|saved| date_of(saved).is_some()) {
        let dailies = history::read(data, |summary| summary.dailies.clone());
        let is_done = |saved: &SavedGame| {
            let date = date_of(saved)?;
            let day = dailies.of(saved.game.mode().game, date)?;
            Some(day.is_finished || (day.is_won() && date < data.today))
        };
        saves.retain(|saved| is_done(saved) != Some(true));
    }
    saves
}
