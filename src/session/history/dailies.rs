//! The results of all days.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Day, Punctuality};
use crate::games::{Reason, Standing};
use crate::session::game::{Deal, RoundResult};
use crate::session::mode::GameKind;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies(BTreeMap<(Date, GameKind), Day>);

impl Dailies {
    pub fn of(&self, kind: GameKind, date: Date) -> Option<&Day> {
        self.0.get(&(date, kind))
    }

    pub fn all_of(&self, kind: GameKind) -> impl Iterator<Item = &Day> {
        self.0.iter().filter(move |((_, own), _)| *own == kind).map(|(_, day)| day)
    }

    pub fn is_finished(&self, kind: GameKind, date: Date) -> bool {
        self.of(kind, date).is_some_and(|day| day.is_finished)
    }

    /// Those on which any challenge was won on time.
    pub fn streak_days(&self) -> BTreeSet<Date> {
        let won =
            self.0.iter().filter(|(_, day)| day.is_won() && day.result.timing != Punctuality::Late);
        won.map(|(&(date, _), _)| date).collect()
    }

    /// Whether the deal is of a day's challenge that already has its result.
    pub(super) fn is_settled(&self, deal: &Deal) -> bool {
        deal.daily.is_some_and(|daily| self.is_finished(deal.table.kind(), daily.date))
    }

    /// The first finish counts, but one on time comes before any that was late.
    pub(super) fn add(&mut self, kind: GameKind, date: Date, day: Day) {
        self.make_way(kind, date, day.result.timing);
        // A day that was won under the old rule stays won, whatever was begun beside it.
        if !self.is_finished(kind, date) {
            self.0.insert((date, kind), day);
        }
    }

    fn make_way(&mut self, kind: GameKind, date: Date, timing: Punctuality) {
        let was_late =
            self.of(kind, date).is_some_and(|day| day.result.timing == Punctuality::Late);
        if was_late && timing != Punctuality::Late {
            self.0.remove(&(date, kind));
        }
    }

    /// Enters a round that was finished `today`, if it is of a day's challenge. `earlier_rounds` is
    /// how many its game had before it.
    pub(super) fn add_round(
        &mut self,
        round: &RoundResult,
        earlier_rounds: u32,
        standing: Standing,
        today: Date,
    ) {
        let Some(daily) = round.deal.daily else { return };
        // Release 953ec6f called a day late if the clock had once shown a later one.
        let is_on_its_day = today == daily.date && !round.standing.has(Reason::Replayed);
        let timing = if !is_on_its_day && !daily.counts_if_finished_on(today) {
            Punctuality::Late
        } else if today < daily.date {
            Punctuality::Early
        } else {
            Punctuality::Timely
        };
        let kind = round.mode.kind();
        if kind != GameKind::Colors {
            return self.add(kind, daily.date, Day::of_round(round, standing, timing));
        }
        self.make_way(kind, daily.date, timing);
        let day = self.0.entry((daily.date, kind)).or_insert_with(|| Day::begun(timing));
        if !day.is_won() {
            day.result.timing = timing;
        }
        day.add_level(round, earlier_rounds, standing);
    }
}
