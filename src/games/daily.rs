//! The deals of a day, and the streak of days.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::dealer::Dealer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub date: Date,
    /// It was begun on its own day, and so may add to the streak.
    pub is_on_time: bool,
}

impl Daily {
    /// `None` if the day has not come. A friend to the east may be one day ahead.
    pub fn new(date: Date, today: Date) -> Option<Self> {
        (days_between(today, date) <= 1).then_some(Self { date, is_on_time: date >= today })
    }

    /// A game begun before midnight has the next day too.
    pub fn counts_if_finished_on(self, day: Date) -> bool {
        self.is_on_time && days_between(self.date, day) <= 1
    }

    /// The date's own digits, so that `--seed 20261225` deals the challenges of that day.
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
