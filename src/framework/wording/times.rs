//! Times and dates, as the player reads them.

use std::time::Duration;

use crate::games::solves::Time;
use crate::pc::clock::Date;
use crate::words::{Phrase, phrase};

/// Minutes and seconds, as a clock shows them.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs().min(99 * 60 + 59);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A record time, to a tenth of a second.
pub fn fine_time(milliseconds: u32) -> String {
    format!(
        "{}.{}",
        clock_face(Duration::from_millis(milliseconds.into())),
        milliseconds % 1000 / 100
    )
}

/// A date, as the player's language writes it.
pub fn date_of(date: Date) -> Phrase {
    let [month, day] = [date.month(), date.day()].map(|number| format!("{number:02}"));
    phrase!("calendar-date", year = date.year().to_string(), month, day)
}

/// A day of this year, in short.
pub fn day_name(date: Date) -> Phrase {
    phrase!("day-of-month", day = i32::from(date.day()), month = i32::from(date.month()))
}

/// Writes a solve's time as a stopwatch shows it.
pub fn reading(time: Option<Time>) -> String {
    match time {
        None => "-".to_owned(),
        Some(Time::Abandoned) => "DNF".to_owned(),
        Some(Time::Hundredths(time @ ..6000)) => format!("{}.{:02}", time / 100, time % 100),
        Some(Time::Hundredths(time)) => {
            let time = time.min(599_999);
            format!("{}:{:02}.{:02}", time / 6000, time / 100 % 60, time % 100)
        }
    }
}
