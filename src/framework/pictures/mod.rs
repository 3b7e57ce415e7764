//! Pictures on their way from a file to the screen.

mod art;
mod loading;

pub use art::{Art, Flaw, Occasion, Sprite, title_of};
pub use loading::{Wanted, art_of, decode, reframed, thumbnail};
