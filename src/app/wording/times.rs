//! Times and dates, as the player reads them.

use std::time::Duration;

use crate::games::slide::speed::Time;
use crate::games::slide::{Puzzle, Timing};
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

/// The time left, or the time used when there is no countdown.
pub fn puzzle_clock(puzzle: &Puzzle) -> String {
    match puzzle.seconds_left() {
        Some(left) => clock_face(Duration::from_secs(left.into())),
        None if puzzle.timing == Timing::Overtime => {
            format!("+{}", clock_face(puzzle.elapsed().saturating_sub(puzzle.time_limit())))
        }
        None => clock_face(puzzle.elapsed()),
    }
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

/// As a stopwatch shows it.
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
