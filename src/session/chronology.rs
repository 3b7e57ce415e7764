//! Puts results and saves in order, even though a device's clock is sometimes wrong.
//!
//! The device's present date is always trusted. Whatever is dated later than that was stored while
//! a clock ran ahead. Its true time is unknown, so it counts as older than everything else.

use std::time::Duration;

use jiff::civil::Date;

const EPOCH: Date = Date::constant(1970, 1, 1);
const HOUR: u64 = 3_600_000;
/// Two working clocks may differ by this many milliseconds.
const CLOCK_TOLERANCE: u64 = 3 * HOUR;

/// A sort key for something that was stored. Later things compare as greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    is_believable: bool,
    /// The stored time, but no later than the end of the stored date. After one game under a clock
    /// set to a future year, release 953ec6f stored wrong times but true dates.
    corrected_time: u64,
    time: u64,
}

impl Moment {
    /// `time` is in milliseconds since 1970, and `date` is the player's own date at that time.
    pub fn new(date: Date, time: u64, today: Date) -> Self {
        let start = EPOCH.duration_until(date).as_millis();
        // In the most westerly time zone, a date ends 36 hours after it starts in Greenwich.
        let end_of_date = u64::try_from(start).unwrap_or(0) + 36 * HOUR;
        Self { is_believable: has_begun(date, today), corrected_time: time.min(end_of_date), time }
    }

    /// Moves this moment after the time `earlier`, once that time has come. A save from a clock
    /// that ran ahead thus stays older than the saves that followed it, even when its date arrives.
    #[must_use]
    pub fn after(self, earlier: Option<u64>, today: Date) -> Self {
        let has_come =
            |&time: &u64| has_begun(EPOCH.saturating_add(Duration::from_millis(time)), today);
        let least = earlier.filter(has_come).map_or(0, |time| time.saturating_add(1));
        Self { corrected_time: self.corrected_time.max(least), ..self }
    }

    pub fn time(self) -> u64 {
        self.time
    }
}

/// Whether `date` can have begun anywhere in the world by `today`.
pub fn has_begun(date: Date, today: Date) -> bool {
    today.tomorrow().map_or(true, |tomorrow| date <= tomorrow)
}

/// The time to store with something that is known to follow what was stored at `earlier`. That is
/// the `clock`'s own time, unless the clock is a little behind, as another device's may be.
pub fn time_after(earlier: u64, clock: u64) -> u64 {
    let is_slightly_behind = (clock..clock.saturating_add(CLOCK_TOLERANCE)).contains(&earlier);
    if is_slightly_behind { earlier + 1 } else { clock }
}
