//! One line of the history, as JSON.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::balance::Balance;
use super::day::DailyResult;
use crate::games::RecordBlockers;
use crate::games::solves::{Solve, Time};
use crate::session::progress::GameId;
use crate::session::result::{Deal, RoundResult};
use crate::session::table::Table;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Milliseconds since 1970. It decides the order of the entries, wherever they are in the file.
    pub time: u64,
    /// The player's own date.
    pub date: Date,
    pub game: GameId,
    pub round: u32,
    #[serde(rename = "event")]
    pub kind: EntryKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntryKind {
    Round {
        result: RoundResult,
        /// The name that was used last. A best ten shows it until the player gives another.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        player: Option<String>,
    },
    /// The coach has helped with a deal, or a daily was reset or deleted. The entry keeps an older
    /// save from hiding that.
    Help { deal: Deal, help: RecordBlockers },
    /// The player has signed a place in a table.
    Name { table: Table, deal: String, name: String },
    /// A timed solve. It is entered as abandoned at its first move, and again if it is finished.
    Solve(TimedSolve),
    /// The player has struck out the solve with this entry's id, so that solve counts for nothing.
    Struck,
    /// The player has restored the solve with this entry's id, after striking it out.
    Restored,
    /// The player has deleted a game or a named save, which had come this far.
    Deleted { moves: String, milliseconds: u64 },
    /// The totals of format 1. This entry's time is 0, so it comes before all others.
    Balance(Box<Balance>),
    /// A daily of format 1, which kept only its outcome.
    OldDaily { kind: String, result: DailyResult },
    /// A finished round from format 1, kept only for Past games. The balance counts it in the
    /// totals.
    OldRound { moves: String },
}

/// A solve against the stopwatch, as the history stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedSolve {
    id: u64,
    #[serde(rename = "size")]
    pub table: Table,
    time: Time,
    moves: u32,
    is_fresh: bool,
    /// The hundredths of a second that each stage took. This is empty if they were not timed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<u32>,
}

impl TimedSolve {
    pub fn new(table: Table, Solve { id, time, moves, is_fresh }: Solve) -> Self {
        Self { id, table, time, moves, is_fresh, stages: Vec::new() }
    }

    pub fn with_stages(self, stages: Vec<u32>) -> Self {
        Self { stages, ..self }
    }

    pub fn solve(&self) -> Solve {
        let &Self { id, time, moves, is_fresh, .. } = self;
        Solve { id, time, moves, is_fresh }
    }
}

impl EntryKind {
    /// Whether the entry tells of something that was played to its end.
    pub fn is_result(&self) -> bool {
        match self {
            Self::Round { .. } | Self::OldDaily { .. } | Self::OldRound { .. } => true,
            Self::Solve(solve) => solve.time != Time::Abandoned,
            Self::Help { .. }
            | Self::Name { .. }
            | Self::Deleted { .. }
            | Self::Struck
            | Self::Restored
            | Self::Balance(_) => false,
        }
    }
}

impl Entry {
    pub fn parse(line: &str) -> Option<Self> {
        // Only the first JSON value is read, so damage after a whole entry does not lose the entry.
        serde_json::Deserializer::from_str(line).into_iter().next()?.ok()
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("an entry has only text, numbers and lists")
    }

    /// Reads no more than the date and the time. `None` if the line is no entry.
    pub fn date_and_time_in(line: &str) -> Option<(Date, u64)> {
        #[derive(Deserialize)]
        struct Dated {
            date: Date,
            time: u64,
        }
        let entry: Dated = serde_json::Deserializer::from_str(line).into_iter().next()?.ok()?;
        Some((entry.date, entry.time))
    }
}
