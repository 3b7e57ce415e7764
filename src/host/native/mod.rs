//! What the window and the script have in common: an operating system.

use std::time::Duration;

pub mod console;
mod cores;
pub mod disk;
mod drafts;
pub mod files;
pub mod process;

use crate::pc::clock::Date;
use crate::words::Language;
use crate::work::{NoCache, Worker};

/// The date here, and how long it has still to run.
pub fn today() -> (Date, Duration) {
    let now = jiff::ZonedDateTime::now();
    let gone = now.time().duration_since(jiff::civil::Time::midnight()).unsigned_abs();
    (now.date(), Duration::from_hours(24).saturating_sub(gone))
}

/// At most a day from [`today`], and found without the time zone.
pub fn today_in_greenwich() -> Date {
    Date::constant(1970, 1, 1).saturating_add(Duration::from_millis(wall_clock()))
}

/// Milliseconds since 1970.
pub fn wall_clock() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

pub fn system_language() -> Language {
    Language::for_locales(sys_locale::get_locales())
}

/// One that uses every core, and keeps its tables on the disk if there is one.
pub fn worker(disk: Option<disk::Disk>) -> Worker {
    match disk {
        Some(disk) => Worker::new(disk, cores::AllCores),
        None => Worker::new(NoCache, cores::AllCores),
    }
}
