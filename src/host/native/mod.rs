//! The operating system's services, which the window host and the script host both use.

use std::time::Duration;

pub mod console;
mod cores;
pub mod disk;
pub mod files;
pub mod process;
mod temp_files;

use crate::coaches::NoCache;
use crate::pc::clock::Date;
use crate::words::Language;
use crate::work::Worker;

/// The local date, and the time left until midnight.
pub fn today() -> (Date, Duration) {
    let now = jiff::ZonedDateTime::now();
    let gone = now.time().duration_since(jiff::civil::Time::midnight()).unsigned_abs();
    (now.date(), Duration::from_hours(24).saturating_sub(gone))
}

/// The date in UTC, which is quick to find and at most a day away from [`today`].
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

/// A worker that uses every core, and caches its tables on `disk` if a disk is given.
pub fn worker(disk: Option<disk::Disk>) -> Worker {
    match disk {
        Some(disk) => Worker::new(disk, cores::AllCores),
        None => Worker::new(NoCache, cores::AllCores),
    }
}
