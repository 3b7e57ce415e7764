//! Tells the player about failed writes and damaged files, and mentions each only once.

use crate::framework::runtime::Context;
use crate::framework::wording::describe;
use crate::store::Error;
use crate::words::phrase;

const MOST_LISTED: usize = 2;

#[derive(Default)]
pub struct Alerts {
    failures: Vec<Error>,
    told: Vec<Error>,
    untold: Vec<Error>,
}

impl Alerts {
    /// Whether a write has failed, and has not succeeded since.
    pub fn is_failing(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Takes the store's report. A failed write is shown in the status bar at once, and a warning
    /// waits for [`Self::announce`].
    pub fn take(&mut self, warnings: Vec<Error>, failures: Vec<Error>, context: &mut Context) {
        if let Some(new) = failures.iter().find(|failure| !self.failures.contains(failure)) {
            context.tell(describe(new));
        } else if self.is_failing() && failures.is_empty() {
            context.tell(phrase!("saving-again"));
        }
        self.failures = failures;
        for warning in warnings {
            // Every reading of a damaged file gives the same warning, so repeats are dropped.
            if !self.told.contains(&warning) {
                self.told.push(warning.clone());
                self.untold.push(warning);
            }
        }
    }

    /// Opens a dialog about the damaged files that the player has not yet been told of.
    pub fn announce(&mut self, context: &mut Context) {
        let untold = std::mem::take(&mut self.untold);
        let mut text: Vec<_> = untold.iter().take(MOST_LISTED).map(describe).collect();
        if untold.len() > MOST_LISTED {
            text.push(phrase!("and-more-files", count = untold.len() - MOST_LISTED));
        }
        if !text.is_empty() {
            context.apologize(text);
        }
    }
}
