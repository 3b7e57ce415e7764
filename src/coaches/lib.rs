//! The slow questions that the game puts to its coaches, and the coaches that answer them.
//!
//! This is a crate of its own so that a browser can fetch the searches after the game has begun.

mod coaches;
#[cfg(feature = "module")]
mod module;
mod question;
mod tables;

pub use coaches::Coaches;
pub use question::{Considered, Count, Effort, Finding, Question};
pub use tables::{NoCache, TableCache};
