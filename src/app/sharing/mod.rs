//! What goes to a friend, or comes from one.

mod card;
mod export;
mod import;
mod link;
pub mod moving;
mod outcome;
mod pasted;
pub mod puzzle;

pub use card::ShareCard;
pub use export::export;
pub use import::import;
pub use link::Link;
pub use outcome::report;
