//! Works the summary out from the history, and keeps it in memory.
//!
//! The whole file is read once. After that, only new lines are read, so long as they are the latest
//! in time. If they are not, as after an import, the summary is made again from the start.

use jiff::civil::Date;

use super::entry::{Entry, EntryKind};
use super::summary::Summary;
use crate::session::chronology::{self, Moment};
use crate::session::data::PlayerData;
use crate::store::{Error, LogPosition};

pub const KEY: &str = "history.txt";

struct Cached {
    /// How far the file has been read.
    position: LogPosition,
    dates: Dates,
    summary: Summary,
}

/// The order of the entries depends on which of their dates have begun. These two dates tell
/// whether that is still as it was when the summary was made.
#[derive(Clone, Copy, Default)]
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

    fn still_hold(self, today: Date) -> bool {
        let has_begun = |date| chronology::has_begun(date, today);
        self.last_begun.is_none_or(has_begun) && !self.first_ahead.is_some_and(has_begun)
    }
}

/// Brings the summary of the history up to date, and returns what `part` takes from it.
pub fn summary<T>(data: &PlayerData, part: impl FnOnce(&Summary) -> T) -> Result<T, Error> {
    let cached = match data.take_cached::<Cached>().and_then(|cached| catch_up(data, cached)) {
        Some(cached) => cached,
        None => rebuild(data)?,
    };
    let value = part(&cached.summary);
    data.keep_cached(cached);
    Ok(value)
}

/// Like [`summary`], but if the history cannot be read, the player is told and the part is empty.
pub fn read<T: Default>(data: &PlayerData, part: impl FnOnce(&Summary) -> T) -> T {
    data.or_report(summary(data, part))
}

/// Adds the new lines. `None` if the summary must be made again.
fn catch_up(data: &PlayerData, mut cached: Box<Cached>) -> Option<Box<Cached>> {
    if !cached.dates.still_hold(data.today) {
        return None;
    }
    let (lines, end) = data.read_log_since(KEY, cached.position)?;
    for entry in lines.lines().filter_map(Entry::parse) {
        let moment = Moment::new(entry.date, entry.time, data.today);
        // A balance changes what earlier entries come to, so it needs a rebuild.
        let changes_the_past = matches!(entry.kind, EntryKind::Balance(_));
        if moment <= cached.summary.latest || changes_the_past {
            return None;
        }
        cached.dates.add(entry.date, data.today);
        cached.summary.add(moment, entry, data.games);
    }
    cached.position = end;
    Some(cached)
}

fn rebuild(data: &PlayerData) -> Result<Box<Cached>, Error> {
    let (text, position) = data.read_log(KEY)?;
    let mut dates = Dates::default();
    let mut lines: Vec<(Moment, &str)> = Vec::new();
    for line in text.lines() {
        if let Some((date, time)) = Entry::date_and_time_in(line) {
            dates.add(date, data.today);
            lines.push((Moment::new(date, time, data.today), line));
        }
    }
    lines.sort_unstable();
    lines.dedup();
    // Balances bear on entries of any time, so they are looked for first.
    let may_bear_on_all = |line: &&str| line.contains("balance");
    let mut summary = Summary::starting_from(
        lines.iter().map(|&(_, line)| line).filter(may_bear_on_all).filter_map(Entry::parse),
    );
    for &(moment, line) in &lines {
        if let Some(entry) = Entry::parse(line) {
            summary.add(moment, entry, data.games);
        }
    }
    Ok(Box::new(Cached { position, dates, summary }))
}
