//! What goes to a friend, or comes from one.

pub mod backup;
mod card;
mod link;
mod pasted;
pub mod puzzle;

pub use card::ShareCard;
pub use link::Link;
