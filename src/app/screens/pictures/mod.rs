//! The screens for choosing, opening and cropping a picture.

mod album;
mod browser;
mod crop;
mod easel;
mod grid;
mod new_photo;
mod opening;
mod thumbnails;

pub use browser::Browser;
pub use crop::Crop;
pub use grid::PictureGrid;
pub use new_photo::NewPhoto;
pub use opening::Opening;
