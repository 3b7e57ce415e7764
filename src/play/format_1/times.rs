//! Format 1 holds dates and no times. Its entries get times from long ago that keep their order,
//! and so count before all that later formats have recorded.

use jiff::civil::Date;

/// Each day has a range of this many times for its entries.
pub const TIMES_A_DAY: u64 = 10_000_000;

pub fn first_time_of(date: Date) -> u64 {
    let days = Date::constant(1970, 1, 1).duration_until(date).as_hours() / 24;
    days.clamp(1, 90_000) as u64 * TIMES_A_DAY
}
