//! What goes to a friend, or comes from one.

mod day_card;
mod export;
mod import;
mod link;
pub mod moving;
mod outcome;
mod pasted;

pub use day_card::day_card;
pub use export::export;
pub use import::import;
pub use link::Link;
pub use outcome::report;
