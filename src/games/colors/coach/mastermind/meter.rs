//! Counts the search's work, and asks the budget whether it may go on.

use crate::budget::Budget;

/// The meter counts ticks, and a tick is about the time to read one word of the table. This many
/// ticks take as long as one step of the search in `exact.rs`, so one budget suits both searches.
const TICKS_PER_STEP: u64 = 96;
const TICKS_PER_CHECK: u64 = 4096 * TICKS_PER_STEP;

/// The budget ran out.
pub struct Stopped;

pub struct Meter<'a> {
    budget: &'a dyn Budget,
    ticks: u64,
    next_check: u64,
}

impl<'a> Meter<'a> {
    pub fn start(budget: &'a dyn Budget) -> Result<Self, Stopped> {
        let mut meter = Self { budget, ticks: 0, next_check: 0 };
        meter.spend(0)?;
        Ok(meter)
    }

    pub fn spend(&mut self, ticks: usize) -> Result<(), Stopped> {
        self.ticks += ticks as u64;
        if self.ticks >= self.next_check {
            if self.budget.spent(self.ticks / TICKS_PER_STEP) >= 1.0 {
                return Err(Stopped);
            }
            self.next_check = self.ticks + TICKS_PER_CHECK;
        }
        Ok(())
    }
}
