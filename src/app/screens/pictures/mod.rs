//! The screens for choosing, opening and cropping a picture.

mod album;
mod browser;
mod crop;
mod grid;
mod opening;

pub use browser::Browser;
pub use crop::Crop;
pub use grid::PictureGrid;
pub use opening::Opening;
