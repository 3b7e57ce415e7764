//! Puzzles that are sent as picture files.
