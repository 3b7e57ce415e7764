//! The time that the app is told: real time, less any that the computer slept through.

use std::time::Duration;

/// A wake-up later than this was not delayed but suspended.
const LONGEST_DELAY: Duration = Duration::from_secs(2);

/// It is given readings of the host's own clock.
#[derive(Default)]
pub struct RealTime {
    slept: Duration,
    expected_wake: Option<Duration>,
}

impl RealTime {
    pub fn at(&mut self, reading: Duration) -> Duration {
        let delay =
            self.expected_wake.take().map_or(Duration::ZERO, |wake| reading.saturating_sub(wake));
        if delay > LONGEST_DELAY {
            self.slept += delay;
        }
        reading.saturating_sub(self.slept)
    }

    /// The reading at which the app wants to be woken. A running countdown asks for that every
    /// second, so oversleeping gives a suspension away.
    pub fn expect_wake(&mut self, wake: Option<Duration>) -> Option<Duration> {
        self.expected_wake = wake.map(|wake| wake + self.slept);
        self.expected_wake
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_slept_through_does_not_count() {
        let mut time = RealTime::default();
        let second = Duration::from_secs(1);
        time.expect_wake(Some(second));
        assert_eq!(time.at(3600 * second), second);
        assert_eq!(time.at(3605 * second), 6 * second);
    }
}
