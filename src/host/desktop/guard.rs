//! Keeps a panic in the game from closing the window on the player without a word.

use std::panic::{self, AssertUnwindSafe};

/// Runs `work`, and returns `None` if it panicked. The panic's message has then been printed, but
/// the caller must still tell the app.
pub fn unless_panicking<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}
