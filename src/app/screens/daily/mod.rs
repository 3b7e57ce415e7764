//! The challenges of each day, and a friend's code.

mod calendar;
mod challenges;

pub use calendar::Calendar;
pub use challenges::Challenges;
