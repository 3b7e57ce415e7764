//! Keeps the summary up to date without reading the whole history again.
//!
//! The cache has the summary as of some place in the file. Lines after that place are added to it,
//! so long as they are the latest in time. Otherwise it is made again from the start.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::entry::{Entry, EntryKind};
use super::key_set::KeySet;
use super::summary::Summary;
use crate::session::chronology::{self, Moment};
use crate::store::{Error, LogPosition, MOST_LOG_BYTES, Store, WriteMode};

pub const KEY: &str = "history.txt";
/// Its number must go up whenever a [`Summary`] changes in shape, or in how it counts.
const CACHE_KEY: &str = "cache/history-v5.bin";
/// So many lines may be added before the cache is written again.
const MOST_UNCACHED: usize = 64;

#[derive(Default)]
struct Cached {
    progress: LogPosition,
    dates: Dates,
    summary: Summary,
    uncached: usize,
}

/// The order of the entries depends on which of their dates have begun. These two dates tell
/// whether that is still as it was when the summary was made.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Dates {
    last_begun: Option<Date>,
    first_ahead: Option<Date>,
}

impl Dates {
    fn add(&mut self, date: Date, today: Date) {
        if chronology::has_begun(date, today) {
            self.last_begun = self.last_begun.max(Some(date));
        } else {
            self.first_ahead = Some(self.first_ahead.map_or(date, |first| first.min(date)));
        }
    }

    fn hold_on(self, today: Date) -> bool {
        let has_begun = |date| chronology::has_begun(date, today);
        self.last_begun.is_none_or(has_begun) && !self.first_ahead.is_some_and(has_begun)
    }
}

/// Reads from the summary of the history as it is now.
pub fn summary<T>(
    store: &Store,
    today: Date,
    read: impl FnOnce(&Summary) -> T,
) -> Result<T, Error> {
    let known = store.take_cached::<Cached>().or_else(|| load(store));
    let mut cached = match known.and_then(|known| catch_up(store, known, today)) {
        Some(cached) => cached,
        None => rebuild(store, today)?,
    };
    if cached.uncached > MOST_UNCACHED {
        save(store, &mut cached);
    }
    let value = read(&cached.summary);
    store.keep_cached(cached);
    Ok(value)
}

fn catch_up(store: &Store, mut cached: Box<Cached>, today: Date) -> Option<Box<Cached>> {
    if !cached.dates.hold_on(today) {
        return None;
    }
    let (lines, end) = store.read_log_since(KEY, cached.progress)?;
    for entry in lines.lines().filter_map(Entry::parse) {
        let moment = Moment::new(entry.date, entry.time, today);
        // A solve that is struck out may have set a best, which only a new fold can take back.
        let changes_the_past = matches!(entry.kind, EntryKind::Struck | EntryKind::Balance(_));
        if moment <= cached.summary.latest || changes_the_past {
            return None;
        }
        cached.dates.add(entry.date, today);
        cached.summary.add(moment, entry);
        cached.uncached += 1;
    }
    cached.progress = end;
    Some(cached)
}

fn rebuild(store: &Store, today: Date) -> Result<Box<Cached>, Error> {
    let (text, progress) = store.read_log(KEY)?;
    let mut dates = Dates::default();
    let mut lines: Vec<(Moment, &str)> = Vec::new();
    for line in text.lines() {
        if let Some((date, time)) = Entry::date_and_time_in(line) {
            dates.add(date, today);
            lines.push((Moment::new(date, time, today), line));
        }
    }
    lines.sort_unstable();
    lines.dedup();
    let entries_with = |word| {
        let lines = lines.iter().filter(move |(_, line)| line.contains(word));
        lines.filter_map(|(_, line)| Entry::parse(line))
    };
    let mut balances = Vec::new();
    for entry in entries_with("balance") {
        if let EntryKind::Balance(balance) = entry.kind {
            balances.push((entry.date, *balance));
        }
    }
    let mut summary = Summary::starting_from(balances);
    let strikes = entries_with("struck");
    summary.struck =
        strikes.filter(|entry| entry.kind == EntryKind::Struck).map(|entry| entry.game).collect();
    for &(moment, line) in &lines {
        if let Some(entry) = Entry::parse(line) {
            summary.add(moment, entry);
        }
    }
    // A balance may name very many deals.
    let uncached = lines.len() + text.len() / 1000;
    Ok(Box::new(Cached { progress, dates, summary, uncached }))
}

/// The file is the keys, the rest, the keys' length and a checksum.
fn save(store: &Store, cached: &mut Cached) {
    let mut file = cached.summary.keys.as_bytes().to_vec();
    let keys_length = file.len() as u64;
    file.extend(
        postcard::to_allocvec(&(cached.progress, cached.dates, &cached.summary))
            .unwrap_or_default(),
    );
    file.extend(keys_length.to_le_bytes());
    file.extend(XxHash3_64::oneshot(&file).to_le_bytes());
    // A cache that is not kept costs only time.
    let _ = store.write(CACHE_KEY, &file, WriteMode::Quick);
    cached.uncached = 0;
}

fn load(store: &Store) -> Option<Box<Cached>> {
    let mut file = store.storage.read(CACHE_KEY, MOST_LOG_BYTES).ok()?;
    let (checked, checksum) = file.split_last_chunk()?;
    let (body, keys_length) = checked.split_last_chunk()?;
    if XxHash3_64::oneshot(checked).to_le_bytes() != *checksum {
        return None;
    }
    let keys_length = u64::from_le_bytes(*keys_length) as usize;
    let (progress, dates, mut summary): (_, _, Summary) =
        postcard::from_bytes(body.get(keys_length..)?).ok()?;
    file.truncate(keys_length);
    summary.keys = KeySet::from_bytes(file);
    Some(Box::new(Cached { progress, dates, summary, uncached: 0 }))
}
