//! The deals of a day, and the streak of days.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;

/// Marks a game as the daily of one date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    /// Whether the game was begun no later than its date, and so may add to the streak.
    pub is_on_time: bool,
}

impl Daily {
    /// `None` if `date` is later than tomorrow. Tomorrow is allowed, because a friend in a time
    /// zone to the east may be a day ahead.
    pub fn new(date: Date, today: Date) -> Option<Self> {
        (days_between(today, date) <= 1).then_some(Self { date, is_on_time: date >= today })
    }

    /// Whether finishing on `day` adds to the streak. The day after the daily's date still counts,
    /// so that a game begun before midnight can be finished after midnight.
    pub fn counts_if_finished_on(self, day: Date) -> bool {
        self.is_on_time && days_between(self.date, day) <= 1
    }

    /// The seed is the date's digits, so `--seed 20261225` deals the dailies of that day.
    pub fn dealer(self) -> Dealer {
        let year = self.date.year();
        let month = self.date.month();
        let day = self.date.day();
        Dealer::new((i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day)) as u64)
    }
}

fn days_between(from: Date, to: Date) -> i32 {
    (from.duration_until(to).as_hours() / 24) as i32
}

/// The length of the unbroken run of days that reaches today or yesterday.
pub fn streak(won: &BTreeSet<Date>, today: Date) -> usize {
    let run = |first: Option<Date>, step: fn(Date) -> Option<Date>| {
        std::iter::successors(first, |&day| step(day)).take_while(|day| won.contains(day)).count()
    };
    run(today.yesterday().ok(), |day| day.yesterday().ok())
        + run(Some(today), |day| day.tomorrow().ok())
}

pub fn longest_streak(won: &BTreeSet<Date>) -> usize {
    let days: Vec<Date> = won.iter().copied().collect();
    days.chunk_by(|&day, &next| days_between(day, next) == 1).map(<[Date]>::len).max().unwrap_or(0)
}
