//! Keeps a fault in the game from closing the window on the player without a word.

use std::panic::{self, AssertUnwindSafe};

/// Runs `work`, and returns `false` if it panicked. The panic's own message has been printed.
pub fn survives(work: impl FnOnce()) -> bool {
    // Whatever the panic left half-done is thrown away by `Event::Fault`, which must follow.
    panic::catch_unwind(AssertUnwindSafe(work)).is_ok()
}
