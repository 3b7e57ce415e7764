//! How one daily came out.

use serde::{Deserialize, Serialize};

use crate::games::{Reason, RecordBlockers};
use crate::session::result::RoundResult;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub result: DailyResult,
    pub stars: u8,
    /// The levels that have been played, if the daily has levels. Format 1 did not keep them.
    pub levels: Vec<LevelResult>,
    pub par: Option<u32>,
    /// Whether nothing is left to play. A daily of several levels can be won before it is finished.
    pub is_finished: bool,
}

/// The last try at one level of a daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelResult {
    /// How many pegs each guess had right.
    pub counts: Vec<u8>,
    pub is_cleared: bool,
    pub has_star: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Marks or points.
    pub score: u32,
    /// The moves, the answers or the lost levels, whichever the game counts.
    pub effort: u32,
    pub seconds: u32,
    pub is_assisted: bool,
    pub is_repeat: bool,
    /// Whether the round was solved but earned no score, because the coach made some of the moves.
    #[serde(skip)]
    pub is_won_unscored: bool,
    pub timing: Punctuality,
}

/// When a daily was won, compared with its own date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Punctuality {
    /// The daily was won before its date, through a link from a friend whose time zone is ahead.
    Early,
    Timely,
    Late,
}

impl DailyResult {
    pub fn is_won(self) -> bool {
        self.score > 0 || self.is_won_unscored
    }
}

impl Day {
    pub fn is_won(&self) -> bool {
        self.result.is_won()
    }

    /// A finished day of which only the outcome is known.
    pub fn of_outcome(result: DailyResult, stars: u8) -> Self {
        Self { result, stars, levels: Vec::new(), par: None, is_finished: true }
    }

    /// The day of a daily that is a single round.
    pub fn of_round(
        round: &RoundResult,
        blockers: RecordBlockers,
        stars: u8,
        timing: Punctuality,
    ) -> Self {
        let result = DailyResult {
            score: round.run.filter(|_| blockers.is_scored()).map_or(0, |run| run.score),
            effort: round.effort,
            seconds: round.milliseconds.unwrap_or(0) / 1000,
            is_assisted: blockers.is_assisted(),
            is_repeat: blockers.is_repeat(),
            is_won_unscored: round.is_solved && blockers.has(Reason::Shown),
            timing,
        };
        Self {
            par: round.par,
            ..Self::of_outcome(result, if result.score > 0 { stars } else { 0 })
        }
    }
}
