//! Text as people really save it: with a byte-order mark or in UTF-16, and with any line ending.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The longest line that is read, in bytes.
const LONGEST_LINE: usize = 8192;

/// A whole file as text.
pub fn decode(bytes: &[u8]) -> String {
    #[cfg(not(target_family = "wasm"))]
    let text = encoding_rs::UTF_8.decode(bytes).0;
    // No editor touches a browser's files, and `encoding_rs` would be a tenth of the download.
    #[cfg(target_family = "wasm")]
    let text = String::from_utf8_lossy(bytes);
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    }
}

/// Reads text one line at a time. It never waits for input beyond that line, so it suits a pipe.
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    number: usize,
    follows_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self { source: Box::new(BufReader::new(text)), number: 0, follows_return: false }
    }

    /// The number of the line last read, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The next line that is neither blank nor a `#` comment, trimmed. The line is given as bytes,
    /// since it may hold a file name that is not UTF-8.
    pub fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        while let Some(line) = self.next_as_written()? {
            let line = line.trim_ascii();
            if !line.is_empty() && !line.starts_with(b"#") {
                return Ok(Some(line.to_vec()));
            }
        }
        Ok(None)
    }

    /// The next line without its line ending, even if the line is blank or a comment.
    pub fn next_as_written(&mut self) -> io::Result<Option<Vec<u8>>> {
        self.number += 1;
        let mut line = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte?;
            let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() == LONGEST_LINE => {
                    return Err(io::Error::other(format!(
                        "the line is longer than {LONGEST_LINE} bytes"
                    )));
                }
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbered(bytes: &[u8]) -> Vec<(usize, String)> {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| {
            let line = lines.next_line().unwrap()?;
            Some((lines.number(), String::from_utf8(line).unwrap()))
        })
        .collect()
    }

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let clean = numbered(b"one\n\n# note\ntwo\n");
        assert_eq!(clean, [(1, "one".to_owned()), (4, "two".to_owned())]);
        assert_eq!(numbered(b"\xEF\xBB\xBFone\r\n\r\n# note\r\n\ttwo "), clean);
        assert_eq!(numbered(b"one\r\r# note\rtwo\r"), clean);
        let utf16: Vec<u8> = "\u{FEFF}one\r\n\r\n# note\r\ntwo\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(numbered(&utf16), clean);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new(io::repeat(b'x')).next_line().unwrap_err();
        assert_eq!(error.to_string(), "the line is longer than 8192 bytes");
    }
}
