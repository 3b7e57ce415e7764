//! The PC's clock and calendar. The host sets them; nothing here reads the real time.

use std::time::Duration;

pub use jiff::civil::Date;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    uptime: Duration,
    suspended: Duration,
    pub today: Date,
    /// Milliseconds since 1970, as the host last reported. This orders play from several devices.
    pub wall: u64,
    /// When the next day begins, in milliseconds since 1970, if the host knows.
    pub midnight: Option<u64>,
}

impl Default for Clock {
    /// Until it is set, the calendar says 2000-01-01.
    fn default() -> Self {
        Self {
            uptime: Duration::ZERO,
            suspended: Duration::ZERO,
            today: Date::constant(2000, 1, 1),
            wall: 0,
            midnight: None,
        }
    }
}

impl Clock {
    /// How long the PC has been running. Countdowns and animations go by this time, which stands
    /// still during a suspension.
    pub fn now(&self) -> Duration {
        self.uptime
    }

    /// The time since the PC was switched on, suspensions included. A stopwatch goes by this time.
    pub fn real_time(&self) -> Duration {
        self.uptime + self.suspended
    }

    pub fn add_suspension(&mut self, time: Duration) {
        self.suspended += time;
    }

    /// The time until midnight, if the host has said when that is.
    pub fn left_of_day(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.midnight?.saturating_sub(self.wall)))
    }

    /// Moves the clock on. It never runs backward.
    pub fn advance_to(&mut self, uptime: Duration) {
        self.uptime = self.uptime.max(uptime);
    }
}
