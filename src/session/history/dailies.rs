//! How each day's challenges came out.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::Standing;
use crate::games::colors::Level;
use crate::games::slide::Size;
use crate::session::game::{Deal, RoundResult};
use crate::session::mode::GameKind;
use crate::session::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Marks or points; 0 if it was not won.
    pub score: u32,
    /// The moves of a puzzle, or the retries of a run of colors.
    pub effort: u32,
    pub seconds: u32,
    pub is_assisted: bool,
    pub is_repeat: bool,
    pub timing: Punctuality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Punctuality {
    /// Through a link from a friend whose day had already begun.
    Early,
    Timely,
    Late,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dailies(BTreeMap<(Date, GameKind), DailyResult>);

impl DailyResult {
    /// The table that its rounds are counted in, how many they were, and how many were won.
    pub fn rounds(self, kind: GameKind) -> (Table, u32, u32) {
        let levels = Level::ALL.len() as u32;
        match kind {
            GameKind::Colors => (Table::Colors, levels.saturating_add(self.effort), levels),
            // Format 1 had no riddles.
            GameKind::Riddle | GameKind::Slide => {
                (Table::Slide(Size::MEDIUM), 1, (self.score > 0).into())
            }
        }
    }
}

impl Dailies {
    pub fn of(&self, kind: GameKind, date: Date) -> Option<DailyResult> {
        self.0.get(&(date, kind)).copied()
    }

    /// Those on which any challenge was won on time.
    pub fn streak_days(&self) -> BTreeSet<Date> {
        self.days_won(|timing| timing != Punctuality::Late)
    }

    /// Those that the computer's clock is known to have reached.
    pub fn days_reached(&self) -> BTreeSet<Date> {
        self.days_won(|timing| timing == Punctuality::Timely)
    }

    fn days_won(&self, counts: fn(Punctuality) -> bool) -> BTreeSet<Date> {
        let won = self.0.iter().filter(|(_, result)| result.score > 0 && counts(result.timing));
        won.map(|(&(date, _), _)| date).collect()
    }

    /// Whether the deal is of a day's challenge that already has its result.
    pub(super) fn is_settled(&self, deal: &Deal) -> bool {
        deal.daily.is_some_and(|daily| self.of(deal.table.kind(), daily.date).is_some())
    }

    /// The first finish counts, but one on time comes before any that was late.
    pub(super) fn add(&mut self, kind: GameKind, date: Date, result: DailyResult) {
        let first = self.0.entry((date, kind)).or_insert(result);
        if first.timing == Punctuality::Late && result.timing != Punctuality::Late {
            *first = result;
        }
    }

    /// Enters a round that was finished `today`, if it ends a day's challenge.
    pub(super) fn add_round(&mut self, round: &RoundResult, reasons: Standing, today: Date) {
        let (Some(daily), Some(run)) = (round.deal.daily, round.run) else { return };
        let timing = if !daily.counts_if_finished_on(today) {
            Punctuality::Late
        } else if today < daily.date {
            Punctuality::Early
        } else {
            Punctuality::Timely
        };
        let standing = run.standing.and(reasons);
        let result = DailyResult {
            score: if standing.is_scored() { run.score } else { 0 },
            effort: if round.milliseconds.is_some() { round.effort } else { run.retries },
            seconds: round.milliseconds.unwrap_or(0) / 1000,
            is_assisted: standing.is_assisted(),
            is_repeat: standing.is_repeat(),
            timing,
        };
        self.add(round.mode.kind(), daily.date, result);
    }
}
