//! Format 1 holds dates and no times. Its entries get times in the 1970s that keep their order,
//! and so count before all that format 2 has recorded.

use jiff::civil::Date;

/// Times for each day, in their order.
pub const TIMES_A_DAY: u64 = 10_000_000;

pub fn first_time_of(date: Date) -> u64 {
    let days = Date::constant(1970, 1, 1).duration_until(date).as_hours() / 24;
    days.clamp(1, 90_000) as u64 * TIMES_A_DAY
}
