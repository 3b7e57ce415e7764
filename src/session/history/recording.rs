//! Adds an entry to the history.

use super::entry::{Entry, EntryKind};
use super::reading::{KEY, summary};
use super::records::Placing;
use crate::games::{Reason, RecordBlockers};
use crate::session::chronology;
use crate::session::data::PlayerData;
use crate::store::Error;

/// What the history made of a finished round.
#[derive(Default)]
pub struct Judgement {
    /// What the history already held against the round's deal.
    pub reasons: RecordBlockers,
    pub placing: Option<Placing>,
}

/// Adds an entry. It comes after those that this device has heard of, even if the device's clock
/// is a little behind the clock of another.
pub fn record(data: &PlayerData, mut entry: Entry) -> Result<Judgement, Error> {
    let reasons = summary(data, |summary| {
        entry.time = chronology::time_after(summary.latest.time(), entry.time);
        let EntryKind::Round { result, player } = &mut entry.kind else {
            return RecordBlockers::NONE;
        };
        *player =
            result.run.map(|_| summary.records.last_name.clone()).filter(|name| !name.is_empty());
        let mode = data.games.mode(&result.mode);
        mode.map_or(RecordBlockers::NONE, |mode| {
            summary.reasons_against(mode.game, entry.game, &result.deal)
        })
    })?;
    data.append_lines(KEY, [entry.to_line().as_str()])?;
    let placing = match &entry.kind {
        EntryKind::Round { result, .. } if !reasons.has(Reason::Replayed) => {
            // The entry is stored by now, so an error here must not cause it to be written again.
            data.or_report(summary(data, |summary| summary.records.placing(&result.deal)))
        }
        _ => None,
    };
    Ok(Judgement { reasons, placing })
}
