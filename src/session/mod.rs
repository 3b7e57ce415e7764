//! The middle layer: what is being played, how it starts, when it is saved, and what the history
//! makes of it. Nothing here draws or speaks.

pub mod chronology;
pub mod friend;
pub mod game;
pub mod history;
pub mod last_used;
mod mode;
mod progress;
pub mod saves;
pub mod start;
mod table;
mod tracker;
pub mod transfer;

pub use mode::{ColorsMode, GameKind, Mode, SlideMode};
pub use progress::{GameId, Progress, SAME_MOMENT};
pub use table::Table;
pub use tracker::{Change, Tracker};
