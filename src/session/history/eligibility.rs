//! The one place that decides which records a win may set.

use crate::games::{Reason, RecordBlockers};
use crate::session::mode::Mode;
use crate::session::result::RoundResult;

/// Which records a win may set, from none to all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Eligibility {
    Nothing,
    /// A best time, the fewest moves, and a place in the chart of guesses.
    PersonalBests,
    /// All of those, and a place in the best ten.
    BestTen,
}

impl Eligibility {
    /// Which records a win of one deal may set, given these blockers.
    pub fn of_deal(blockers: RecordBlockers, is_daily: bool) -> Self {
        // A personal best needs no countdown, and nobody knows a day's deal before playing it.
        let excused = RecordBlockers::from(Reason::Untimed);
        let excused = if is_daily { excused.and(Reason::Chosen) } else { excused };
        if blockers.is_empty() {
            Self::BestTen
        } else if blockers.without(excused).is_empty() {
            Self::PersonalBests
        } else {
            Self::Nothing
        }
    }

    /// What a finished round may set. A place in the best ten needs every round of its run to be
    /// fair.
    pub(super) fn of_result(mode: Mode, result: &RoundResult, blockers: RecordBlockers) -> Self {
        if !result.is_solved || !mode.is_ranked {
            return Self::Nothing;
        }
        let is_run_fair = result.run.is_some_and(|run| run.blockers.is_empty());
        let most = if is_run_fair { Self::BestTen } else { Self::PersonalBests };
        Self::of_deal(blockers, result.deal.daily.is_some()).min(most)
    }
}
