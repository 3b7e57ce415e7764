//! What several screens draw.

pub mod chips;
pub mod empty;
mod help_page;
mod logo;
pub mod pegs;
mod preview;
mod shapes;
pub mod stars;
pub mod trophy;

pub use help_page::HelpPage;
pub use logo::logo;
pub use preview::Preview;
