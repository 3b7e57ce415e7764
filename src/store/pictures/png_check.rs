//! Finds damage in a stored picture.

use std::io::Cursor;

use crate::store::Cause;

/// Reads a PNG file to its end, checksums and all.
pub fn check(file: &[u8]) -> Result<(), Cause> {
    let reader = png::Decoder::new(Cursor::new(file)).read_info();
    reader
        .and_then(|mut reader| reader.finish())
        .map_err(|_| Cause::damaged("the picture is cut short or spoiled"))
}
