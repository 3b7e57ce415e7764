//! Pictures on their way from a file to the screen.

mod art;
mod loading;

pub use art::{Art, Flaw, Sprite, title_of};
pub use loading::{Wanted, decode, reframed, thumbnail};
