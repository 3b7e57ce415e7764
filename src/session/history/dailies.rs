//! The results of all days.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::day::{Day, Punctuality};
use crate::games::{Daily, Reason};
use crate::session::mode::GameName;
use crate::session::result::RoundResult;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies(BTreeMap<GameName, BTreeMap<Date, Day>>);

impl Dailies {
    pub fn of(&self, game: &str, date: Date) -> Option<&Day> {
        self.0.get(game)?.get(&date)
    }

    pub fn all_of(&self, game: &str) -> impl Iterator<Item = &Day> + use<'_> {
        self.0.get(game).into_iter().flat_map(BTreeMap::values)
    }

    pub fn is_finished(&self, game: &str, date: Date) -> bool {
        self.of(game, date).is_some_and(|day| day.is_finished)
    }

    /// The days on which any daily was won on time.
    pub fn streak_days(&self) -> BTreeSet<Date> {
        let counts = |day: &Day| day.is_won() && day.result.timing != Punctuality::Late;
        self.0.values().flatten().filter(|(_, day)| counts(day)).map(|(&date, _)| date).collect()
    }

    /// Enters more play of one daily. `add` is given the day's unfinished result, if it has one.
    /// The first finish counts, except that play on time replaces any that was late.
    pub(super) fn add(
        &mut self,
        game: GameName,
        date: Date,
        timing: Punctuality,
        add: impl FnOnce(Option<Day>) -> Day,
    ) {
        let days = self.0.entry(game).or_default();
        let stands =
            |day: &Day| day.result.timing != Punctuality::Late || timing == Punctuality::Late;
        let day = match days.remove(&date).filter(stands) {
            Some(day) if day.is_finished => day,
            so_far => add(so_far),
        };
        days.insert(date, day);
    }
}

/// Whether a round of `daily` that was finished on `date` was on time.
pub(super) fn timing_of(round: &RoundResult, daily: Daily, date: Date) -> Punctuality {
    // Release 953ec6f marked a daily as late if the clock had once shown a later day.
    let is_on_its_day = date == daily.date && !round.blockers.has(Reason::Replayed);
    if !is_on_its_day && !daily.counts_if_finished_on(date) {
        Punctuality::Late
    } else if date < daily.date {
        Punctuality::Early
    } else {
        Punctuality::Timely
    }
}
