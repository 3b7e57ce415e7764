//! One append-only file of all that has been finished. The tables, statistics, streaks, averages
//! and past games are all worked out from it, so merging two histories is a union of their lines.

mod balance;
mod cache;
mod dailies;
mod day;
mod entry;
mod key_set;
mod past;
mod records;
mod summary;

pub use balance::Balance;
pub use cache::{KEY, summary};
pub use dailies::Dailies;
pub use day::{DailyResult, Day, LevelResult, Punctuality};
pub use entry::{Entry, EntryKind};
pub use past::{PastGame, PastRound};
pub use records::{BestGame, PLACES, Placing, Records, TableRecords};
pub use summary::Summary;

use jiff::civil::Date;

use crate::games::{Reason, Standing};
use crate::session::chronology;
use crate::store::{Error, Store};

/// What the history made of a finished round.
#[derive(Default)]
pub struct Judgement {
    /// What it held against the deal.
    pub reasons: Standing,
    pub placing: Option<Placing>,
}

/// Adds an entry. It comes after those that this device has heard of, even if its clock is a
/// little behind the clock of another device.
pub fn record(store: &Store, mut entry: Entry) -> Result<Judgement, Error> {
    let today = entry.date;
    let (reasons, is_known) = summary(store, today, |summary| {
        entry.time = chronology::time_after(summary.latest.time(), entry.time);
        match &mut entry.kind {
            EntryKind::Round { result, player } => {
                *player = result
                    .run
                    .map(|_| summary.records.last_name.clone())
                    .filter(|name| !name.is_empty());
                (summary.reasons_against(entry.game, &result.deal), false)
            }
            EntryKind::Help { deal, help } => {
                let reasons = summary.reasons_against(entry.game, deal);
                (reasons, reasons.and(*help) == reasons)
            }
            _ => (Standing::FAIR, false),
        }
    })?;
    if !is_known {
        store.append_lines(KEY, [entry.to_line().as_str()])?;
    }
    let placing = match &entry.kind {
        EntryKind::Round { result, .. } if !reasons.has(Reason::Replayed) => {
            // The entry is in, so this must not have the write tried again.
            store.or_report(summary(store, today, |summary| summary.records.placing(&result.deal)))
        }
        _ => None,
    };
    Ok(Judgement { reasons, placing })
}

/// Some part of the summary. If the history cannot be read, the player is told, and it is empty.
pub fn read<T: Default>(store: &Store, today: Date, part: impl FnOnce(&Summary) -> T) -> T {
    store.or_report(summary(store, today, part))
}
