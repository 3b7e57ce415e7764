//! How riddles are started, read from a save, and counted.

use super::game::{self, NAME, SOLVING};
use super::{choices, progress, start};
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Daily, RecordBlockers, Run};
use crate::session::last_used::LastUsed;
use crate::session::{
    AnyGame, DailyRules, GameKind, GameName, Mode, NewGame, RoundResult, StoredGame,
};
use crate::store::Cause;

pub struct Riddles;

impl GameKind for Riddles {
    fn name(&self) -> GameName {
        NAME
    }

    fn modes(&self) -> Vec<Mode> {
        vec![SOLVING]
    }

    fn usual_game(&self, last_used: &LastUsed) -> NewGame {
        start::of_grade(choices::grade(last_used), None)
    }

    fn read_save(&self, stored: StoredGame) -> Result<AnyGame, Cause> {
        game::save::read(stored).map(AnyGame::from)
    }

    /// A riddle's score is its stars.
    fn stars(&self, result: &RoundResult, _: RecordBlockers) -> u8 {
        result.run.map_or(0, |run| run.score as u8)
    }

    fn achievements(&self, result: &RoundResult, blockers: RecordBlockers) -> Vec<String> {
        progress::achieved_by(result, blockers)
    }

    fn daily(&self) -> Option<&dyn DailyRules> {
        Some(self)
    }
}

impl DailyRules for Riddles {
    fn most_stars(&self) -> u8 {
        Riddle::MOST_STARS
    }

    fn deal(&self, daily: Daily, reasons: RecordBlockers) -> NewGame {
        start::given(Run { reasons, ..Run::of_day(Grade::of_day(daily.date), daily) })
    }
}
