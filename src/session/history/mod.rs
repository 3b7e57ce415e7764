//! One append-only file of all that has been finished. The tables, statistics, streaks, averages
//! and past games are all worked out from it, so merging two histories is a union of their lines.

mod balance;
mod dailies;
mod day;
mod eligibility;
mod entry;
mod past;
mod reading;
mod recording;
mod records;
mod solves;
mod summary;

pub use balance::Balance;
pub use dailies::Dailies;
pub use day::{DailyResult, Day, LevelResult, Punctuality};
pub use eligibility::Eligibility;
pub use entry::{Entry, EntryKind, TimedSolve};
pub use past::PastGame;
pub use reading::{KEY, read, summary};
pub use recording::{Judgement, record};
pub use records::{BestGame, Chart, Placing, Records, TableRecords};
pub use solves::{PastSolve, Solves};
pub use summary::Summary;
