//! What several screens draw.

pub mod chips;
mod help_page;
mod logo;
pub mod pegs;
mod preview;
mod shapes;
pub mod stars;

pub use help_page::HelpPage;
pub use logo::logo;
pub use preview::Preview;
