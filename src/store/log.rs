//! Text files that are only ever added to, a line at a time.

use twox_hash::XxHash3_64;

use super::{Error, Store, WriteMode, text};

/// Room for a million results.
pub const MOST_LOG_BYTES: u64 = 450_000_000;
/// A position stays valid only while this many bytes before it are unchanged.
const CHECKED_BYTES: u64 = 256;

/// How far a log has been read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LogPosition {
    length: u64,
    hash: u64,
}

impl LogPosition {
    /// The end of a log of this length, given its last bytes.
    fn new(length: u64, end: &[u8]) -> Self {
        let checked = &end[end.len().saturating_sub(CHECKED_BYTES as usize)..];
        Self { length, hash: XxHash3_64::oneshot(checked) }
    }
}

impl Store<'_> {
    /// A log's whole text, and the position of its end. A missing file counts as an empty log.
    pub fn read_log(&self, key: &str) -> Result<(String, LogPosition), Error> {
        let file = self.read(key, MOST_LOG_BYTES)?.unwrap_or_default();
        Ok((text::decode(&file), LogPosition::new(file.len() as u64, &file)))
    }

    /// The text added after `position`, and the position of the new end. `None` if the log has been
    /// rewritten or cannot be read.
    pub fn read_log_since(
        &self,
        key: &str,
        position: LogPosition,
    ) -> Option<(String, LogPosition)> {
        let length = self.storage.stamp(key)?.size;
        let start = position.length.saturating_sub(CHECKED_BYTES);
        if length < position.length || length > MOST_LOG_BYTES {
            return None;
        }
        let end = self.storage.read_range(key, start..length).ok()?;
        let (known, new) = end.split_at_checked((position.length - start) as usize)?;
        let is_same = LogPosition::new(position.length, known) == position;
        is_same.then(|| (text::decode(new), LogPosition::new(start + end.len() as u64, &end)))
    }

    /// Appends lines to a log. They always start on a new line, so a half-written line at the end
    /// of the log cannot spoil them.
    pub fn append_lines<'a>(
        &self,
        key: &str,
        lines: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        let mut text: String = lines.into_iter().flat_map(|line| [line, "\n"]).collect();
        if text.is_empty() {
            return Ok(());
        }
        let length = self.storage.stamp(key).map_or(0, |stamp| stamp.size);
        let part = |range| self.storage.read_range(key, range).unwrap_or_default();
        if encoding_rs::Encoding::for_bom(&part(0..length.min(2))).is_some() {
            // An editor has saved the log as UTF-16, so it is rewritten whole as UTF-8.
            let whole = format!("{}\n{text}", self.read_log(key)?.0);
            return self.write(key, whole.as_bytes(), WriteMode::Synced);
        } else if length > 0 && part(length - 1..length) != b"\n" {
            text.insert(0, '\n');
        }
        self.write(key, text.as_bytes(), WriteMode::Append)
    }
}
