//! Divides real time in two for the app: the time in which the game was running, and the time in
//! which it was suspended, as in a frozen tab, a stopped process or a sleeping computer.

use std::time::Duration;

use crate::app::Event;

/// A wake-up that is later than this means that the game was suspended.
const LONGEST_DELAY: Duration = Duration::from_secs(2);

/// The two clocks are rounded differently, and a browser may blur them on purpose, so they
/// disagree a little even when nothing has happened.
const CLOCK_NOISE: Duration = Duration::from_millis(500);

/// Compares two of the host's clocks. The steady clock cannot be set, but on most systems it stands
/// still while the computer sleeps. The wall clock runs through a sleep, but the player can set it.
#[derive(Default)]
pub struct RealTime {
    /// How much of the steady clock's reading was spent suspended.
    overslept: Duration,
    expected_wake: Option<Duration>,
    /// The steady clock and the wall clock, as they were last read.
    last_readings: Option<(Duration, Duration)>,
}

impl RealTime {
    /// The events that bring the app's clock up to date. `wall` is in milliseconds since 1970.
    pub fn catch_up(&mut self, steady: Duration, wall: u64) -> impl Iterator<Item = Event> + use<> {
        let suspension = self.oversleep(steady) + self.missed_by_steady_clock(steady, wall);
        let suspended = (!suspension.is_zero()).then_some(Event::Suspended(suspension));
        suspended.into_iter().chain([Event::Time(steady.saturating_sub(self.overslept))])
    }

    /// Notes when the app wants to be woken, and returns that time on the steady clock. A running
    /// countdown asks to be woken every second, so a late wake-up reveals a suspension.
    pub fn expect_wake(&mut self, wake: Option<Duration>) -> Option<Duration> {
        self.expected_wake = wake.map(|wake| wake + self.overslept);
        self.expected_wake
    }

    fn oversleep(&mut self, steady: Duration) -> Duration {
        let delay = self.expected_wake.take().map(|wake| steady.saturating_sub(wake));
        let oversleep = delay.filter(|&delay| delay > LONGEST_DELAY).unwrap_or_default();
        self.overslept += oversleep;
        oversleep
    }

    /// The time that passed on the wall clock but not on the steady clock. Only the interval since
    /// the last readings is compared, so setting the wall clock back cannot hide a later sleep.
    fn missed_by_steady_clock(&mut self, steady: Duration, wall: u64) -> Duration {
        let wall = Duration::from_millis(wall);
        let Some((last_steady, last_wall)) = self.last_readings.replace((steady, wall)) else {
            return Duration::ZERO;
        };
        let missed =
            wall.saturating_sub(last_wall).saturating_sub(steady.saturating_sub(last_steady));
        if missed > CLOCK_NOISE { missed } else { Duration::ZERO }
    }
}
