//! A round that is over, kept whole so that its result and its review can be opened again.

use jiff::civil::Date;

use crate::games::{Daily, Dealer, Origin, RecordBlockers, Round, Run};
use crate::session::mode::Mode;
use crate::session::progress::GameId;
use crate::session::result::RoundResult;

/// A finished round. Most fields are copied from its [`RoundResult`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// The game's id, and the round's number in that game.
    pub(super) id: (GameId, u32),
    pub date: Date,
    pub mode: Mode,
    pub daily: Option<Daily>,
    pub blockers: RecordBlockers,
    pub picture: Option<String>,
    pub moves: String,
    pub rows: Option<String>,
    pub milliseconds: u32,
}

impl PastGame {
    pub fn new(id: (GameId, u32), date: Date, mode: Mode, result: RoundResult) -> Self {
        Self {
            daily: result.deal.daily,
            blockers: result.blockers,
            picture: result.picture,
            rows: result.rows,
            milliseconds: result.milliseconds.unwrap_or(0),
            ..Self::of_moves(id, date, mode, result.moves)
        }
    }

    /// A round of which only the moves are known, as in format 1.
    pub(super) fn of_moves(id: (GameId, u32), date: Date, mode: Mode, moves: String) -> Self {
        Self {
            id,
            date,
            mode,
            daily: None,
            blockers: RecordBlockers::NONE,
            picture: None,
            moves,
            rows: None,
            milliseconds: 0,
        }
    }

    /// A run that holds only `round`, which has been played again from the moves.
    pub fn run_of<R: Round>(&self, round: R) -> Run<R> {
        Run {
            daily: self.daily,
            reasons: self.blockers,
            ..Run::of(round, Dealer::new(0), Origin::Fresh)
        }
    }
}
