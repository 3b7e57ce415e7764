//! The bytes of a photograph go in, and an upright 16-color square comes out.

mod built_in;
mod container;
mod decode;
mod dither;
mod error;
mod framing;
mod ground;
#[cfg(feature = "heic")]
mod heic;
mod likeness;
mod palette;
mod photo;
#[cfg(feature = "formats")]
mod profile;
#[cfg(feature = "formats")]
mod reduced;
pub mod ribbon;
mod stored;

pub use built_in::BuiltIn;
pub use container::{is_cut_short, is_heic};
pub use decode::{Decoded, Detail, HAS_FORMATS, MOST_BYTES, decode, needs_formats};
pub use dither::Dithered;
pub use error::{DecodeError, MOST_MEGAPIXELS};
pub use framing::Framing;
pub use likeness::Likeness;
pub use palette::Colors;
pub use photo::{Photo, SIDE};
pub use stored::StoredPicture;

/// The color of the puzzle's control panel. Every picture's palette has it.
pub const PINK: [u8; 3] = [0xFF, 0xAA, 0xC7];
