//! The solvers on the command line.

mod colors;
mod explain;
mod progress;
mod slide;

pub use colors::colors;
pub use slide::slide;
