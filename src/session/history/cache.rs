//! Keeps the summary up to date without reading the whole history again.
//!
//! The cache has the summary as of some place in the file. Lines after that place are added to it,
//! so long as they are the latest in time. Otherwise it is made again from the start.

use twox_hash::XxHash3_64;

use super::entry::{Entry, EntryKind};
use super::key_set::KeySet;
use super::summary::Summary;
use crate::store::{Error, LogPosition, MOST_LOG_BYTES, Store, WriteMode};

pub const KEY: &str = "history.txt";
/// Its number must go up whenever a [`Summary`] changes in shape, or in how it counts.
const CACHE_KEY: &str = "cache/history-v4.bin";
/// So many lines may be added before the cache is written again.
const MOST_UNCACHED: usize = 64;

#[derive(Default)]
struct Cached {
    progress: LogPosition,
    summary: Summary,
    uncached: usize,
}

/// Reads from the summary of the history as it is now.
pub fn summary<T>(store: &Store, read: impl FnOnce(&Summary) -> T) -> Result<T, Error> {
    let known = store.take_cached::<Cached>().or_else(|| load(store));
    let mut cached = match known.and_then(|known| catch_up(store, known)) {
        Some(cached) => cached,
        None => rebuild(store)?,
    };
    if cached.uncached > MOST_UNCACHED {
        save(store, &mut cached);
    }
    let value = read(&cached.summary);
    store.keep_cached(cached);
    Ok(value)
}

fn catch_up(store: &Store, mut cached: Box<Cached>) -> Option<Box<Cached>> {
    let (lines, end) = store.read_log_since(KEY, cached.progress)?;
    for entry in lines.lines().filter_map(Entry::parse) {
        // A solve that is struck out may have set a best, which only a new fold can take back.
        if entry.time <= cached.summary.latest_time || entry.kind == EntryKind::Struck {
            return None;
        }
        cached.summary.add(entry);
        cached.uncached += 1;
    }
    cached.progress = end;
    Some(cached)
}

fn rebuild(store: &Store) -> Result<Box<Cached>, Error> {
    let (text, progress) = store.read_log(KEY)?;
    let mut lines: Vec<(u64, &str)> =
        text.lines().filter_map(|line| Some((Entry::time_in(line)?, line))).collect();
    lines.sort_unstable();
    lines.dedup();
    let mut entries = lines.iter().filter_map(|(_, line)| Entry::parse(line)).peekable();
    let mut balances = Vec::new();
    while let Some(entry) = entries.next_if(|entry| entry.time == 0) {
        if let EntryKind::Balance(balance) = entry.kind {
            balances.push((entry.date, *balance));
        }
    }
    let mut summary = Summary::starting_from(balances);
    let strikes = lines
        .iter()
        .filter(|(_, line)| line.contains("struck"))
        .filter_map(|(_, line)| Entry::parse(line));
    summary.struck =
        strikes.filter(|entry| entry.kind == EntryKind::Struck).map(|entry| entry.game).collect();
    for entry in entries {
        summary.add(entry);
    }
    // A balance may name very many deals.
    let uncached = lines.len() + text.len() / 1000;
    Ok(Box::new(Cached { progress, summary, uncached }))
}

/// The file is the keys, the rest, the keys' length and a checksum.
fn save(store: &Store, cached: &mut Cached) {
    let mut file = cached.summary.keys.as_bytes().to_vec();
    let keys_length = file.len() as u64;
    file.extend(postcard::to_allocvec(&(cached.progress, &cached.summary)).unwrap_or_default());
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
    let (progress, mut summary): (_, Summary) =
        postcard::from_bytes(body.get(keys_length..)?).ok()?;
    file.truncate(keys_length);
    summary.keys = KeySet::from_bytes(file);
    Some(Box::new(Cached { progress, summary, uncached: 0 }))
}
