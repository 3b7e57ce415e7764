//! The bytes of a photograph go in, and an upright 16-color square comes out.

mod built_in;
mod container;
mod decode;
mod dither;
mod error;
mod framing;
#[cfg(all(feature = "heic", not(target_family = "wasm")))]
mod heic;
mod likeness;
mod palette;
mod photo;
#[cfg(not(target_family = "wasm"))]
mod profile;
#[cfg(not(target_family = "wasm"))]
mod reduced;
mod stored;

pub use built_in::BuiltIn;
pub use container::is_cut_short;
pub use decode::{Decoded, Detail, MOST_BYTES, decode};
pub use dither::Dithered;
pub use error::{DecodeError, MOST_MEGAPIXELS};
pub use framing::Framing;
pub use likeness::Likeness;
pub use palette::{Colors, PINK};
pub use photo::{Photo, SIDE};
pub use stored::StoredPicture;
