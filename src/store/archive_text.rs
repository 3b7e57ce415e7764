//! An export as one line of text, which can go through a clipboard or a message.
//!
//! The line is the ZIP file, gzipped whole and written in Base64, between two marks.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::archive;

const START: &str = "SELECTCOLORS-DATA:";
const END: &str = ":END";

pub fn encode(file: &[u8]) -> String {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(file).and_then(|()| packer.finish());
    format!("{START}{}{END}", STANDARD_NO_PAD.encode(packed.expect("a vector takes every write")))
}

/// Whether a text holds an export, or the beginning of one.
pub fn is_in(text: &str) -> bool {
    text.contains(START)
}

/// The export in a text. `None` if the export is cut short or changed. Surrounding words, line
/// breaks and quote marks that a chat app has added are ignored.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let is_written = |mark: &char| mark.is_ascii_alphanumeric() || "+/:".contains(*mark);
    let rest: String = text.split_once(START)?.1.chars().filter(is_written).collect();
    let packed = STANDARD_NO_PAD.decode(rest.split_once(END)?.0).ok()?;
    let most = archive::most_unpacked(packed.len()).min(archive::MOST_BYTES);
    let mut file = Vec::new();
    GzDecoder::new(packed.as_slice()).take(most + 1).read_to_end(&mut file).ok()?;
    (file.len() as u64 <= most).then_some(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_unpacks_to_far_more_than_real_data_is_refused() {
        let zeros = |count| decode(&encode(&vec![0; count])).map(|file| file.len());
        assert_eq!(zeros(10_000_000), Some(10_000_000));
        assert_eq!(zeros(10_000_001), None);
    }
}
