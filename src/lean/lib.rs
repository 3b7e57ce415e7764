//! Everyday helpers, in forms that add little to a browser's download.

mod sorting;
pub mod unicode;

pub use sorting::{gather, sort_by_key};
