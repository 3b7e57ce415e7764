//! What the history is told of a round.

use serde::{Deserialize, Serialize};

use crate::games::slide::stars::Par;
use crate::games::{Daily, Dealer, Origin, Run, Standing};
use crate::session::GameKind;
use crate::session::mode::Mode;
use crate::session::table::Table;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// It is the same whenever the deal is met, and so the deal counts once.
    pub name: String,
    /// Its code, or the tiles of a board that has none.
    pub code: String,
    pub table: Table,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub mode: Mode,
    pub deal: Deal,
    /// As [`crate::session::Progress`] has them.
    pub moves: String,
    pub standing: Standing,
    pub is_solved: bool,
    /// The guesses, or the tiles moved.
    pub effort: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub milliseconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub par: Option<Par>,
    /// Present if the round ends what a table or a day scores.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<RunResult>,
}

/// All four levels, a game of Mastermind, or one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResult {
    pub score: u32,
    pub retries: u32,
    pub standing: Standing,
}

impl Deal {
    /// `is_named` if the player gave the deal itself, rather than leaving it to a dealer.
    pub(super) fn of<R>(run: &Run<R>, code: String, table: Table, is_named: bool) -> Self {
        let Dealer { seed, dealt } = run.dealer;
        let name = match run.origin {
            _ if is_named || dealt == 0 => Self::name_by_code(&code),
            Origin::Fresh => format!("{seed:016x}-{dealt}"),
            // One seed deals for either game and any stage.
            Origin::Seeded | Origin::Chosen => format!("{seed:016x}-{dealt}/{code}"),
        };
        Self { name, code, table, daily: run.daily }
    }

    /// The name under which a deal is met again through its code.
    pub fn name_by_code(code: &str) -> String {
        format!("code:{code}")
    }

    /// Whether a deal of this name was dealt once only, so that no two devices can both have had it.
    pub fn is_fresh_name(name: &str) -> bool {
        !name.contains([':', '/'])
    }
}

impl RoundResult {
    /// What a puzzle or a riddle has earned, as the history judges it.
    pub fn stars(&self, standing: Standing) -> u8 {
        match (self.mode.kind(), self.run) {
            (GameKind::Riddle, Some(run)) => run.score as u8,
            (GameKind::Slide, _) if self.is_solved => {
                self.par.unwrap_or(Par(0)).stars(self.effort, standing)
            }
            _ => 0,
        }
    }
}
