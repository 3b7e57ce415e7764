//! Counts the search's work, and asks the budget whether it may go on.

use crate::budget::Budget;

/// The meter counts ticks, and a tick is about the time to read one word of the table. This many
/// ticks take as long as one step of the search in `exact.rs`, so one budget suits both searches.
const TICKS_PER_STEP: u64 = 96;
const TICKS_PER_ASKING: u64 = 4096 * TICKS_PER_STEP;

/// The budget ran out.
pub struct Stopped;

pub struct Meter<'a> {
    budget: &'a dyn Budget,
    ticks: u64,
    next_asking: u64,
}

impl<'a> Meter<'a> {
    pub fn start(budget: &'a dyn Budget) -> Result<Self, Stopped> {
        let mut meter = Self { budget, ticks: 0, next_asking: 0 };
        meter.spend(0)?;
        Ok(meter)
    }

    pub fn spend(&mut self, ticks: usize) -> Result<(), Stopped> {
        self.ticks += ticks as u64;
        if self.ticks >= self.next_asking {
            if self.budget.spent(self.ticks / TICKS_PER_STEP) >= 1.0 {
                return Err(Stopped);
            }
            self.next_asking = self.ticks + TICKS_PER_ASKING;
        }
        Ok(())
    }
}
