//! What the history is told of a round.

use serde::{Deserialize, Serialize};

use crate::games::{Daily, Dealer, Origin, RecordBlockers, Run};
use crate::session::mode::{Mode, StoredMode};
use crate::session::table::Table;

/// One secret, shuffle or the like, as the history knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// The name is the same whenever the deal is met, so that the deal counts only once.
    pub name: String,
    /// The deal's code, or the whole deal written out if it has no code.
    pub code: String,
    pub table: Table,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub mode: StoredMode,
    pub deal: Deal,
    /// What [`crate::session::Game::moves`] gave at the end of the round.
    pub moves: String,
    #[serde(rename = "standing")]
    pub blockers: RecordBlockers,
    pub is_solved: bool,
    /// How many guesses, answers or moves the round took.
    pub effort: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub milliseconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<u32>,
    /// What the player was given to work from, if the code alone might not make that again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rows: Option<String>,
    /// The score of the whole run. Only the run's last round has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<RunResult>,
}

/// The score of the rounds that a best ten ranks together. That may be one round or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResult {
    pub score: u32,
    pub retries: u32,
    #[serde(rename = "standing")]
    pub blockers: RecordBlockers,
}

impl Deal {
    /// The deal of a run's present round. `is_named` is true if the player gave the deal itself, as
    /// with a code.
    pub fn of<R>(run: &Run<R>, code: String, table: Table, is_named: bool) -> Self {
        let Dealer { seed, dealt } = run.dealer;
        let name = match run.origin {
            _ if is_named || dealt == 0 => Self::name_by_code(&code),
            Origin::Fresh => format!("{seed:016x}-{dealt}"),
            // One seed can deal for any game and difficulty, so the code tells those apart.
            Origin::Seeded | Origin::Chosen => format!("{seed:016x}-{dealt}/{code}"),
        };
        Self { name, code, table, daily: run.daily }
    }

    /// The name under which a deal is met again through its code.
    pub fn name_by_code(code: &str) -> String {
        format!("code:{code}")
    }

    /// Whether a deal of this name was dealt once only, so that no two devices can both have had
    /// it.
    pub fn is_fresh_name(name: &str) -> bool {
        !name.contains([':', '/'])
    }
}

impl RoundResult {
    /// A result with only the fields that every game has.
    pub fn new(mode: Mode, deal: Deal, moves: String, blockers: RecordBlockers) -> Self {
        Self {
            mode: mode.into(),
            deal,
            moves,
            blockers,
            is_solved: true,
            effort: 0,
            level: None,
            milliseconds: None,
            picture: None,
            par: None,
            rows: None,
            run: None,
        }
    }
}
