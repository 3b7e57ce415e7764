//! How the puzzle is started, read from a save, and counted.

use super::game::{self, table_of};
use super::mode::{NAME, SlideMode};
use super::start::{self, Setup};
use crate::games::slide::stars::{self, Par};
use crate::games::slide::{Shuffling, Size};
use crate::games::{Daily, RecordBlockers, Run};
use crate::picture::BuiltIn;
use crate::session::history::{DailyResult, Records};
use crate::session::last_used::LastUsed;
use crate::session::{
    AnyGame, DailyRules, GameKind, GameName, Mode, NewGame, RoundResult, StoredGame,
};
use crate::store::{Cause, PictureEntry};

const DAILY_SIZE: Size = Size::MEDIUM;

pub struct Slide;

impl GameKind for Slide {
    fn name(&self) -> GameName {
        NAME
    }

    fn modes(&self) -> Vec<Mode> {
        SlideMode::ALL.map(Mode::from).into()
    }

    fn usual_game(&self, last_used: &LastUsed) -> NewGame {
        Setup::usual(last_used).game()
    }

    fn read_save(&self, stored: StoredGame) -> Result<AnyGame, Cause> {
        game::save::read(stored).map(AnyGame::from)
    }

    fn stars(&self, result: &RoundResult, blockers: RecordBlockers) -> u8 {
        if result.is_solved {
            Par(result.par.unwrap_or(0)).stars(result.effort, blockers)
        } else {
            0
        }
    }

    fn daily(&self) -> Option<&dyn DailyRules> {
        Some(self)
    }
}

impl DailyRules for Slide {
    fn most_stars(&self) -> u8 {
        stars::MOST
    }

    fn deal(&self, daily: Daily, reasons: RecordBlockers) -> NewGame {
        let run = Run { reasons, ..Run::of_day((DAILY_SIZE, Shuffling::Full), daily) };
        let picture = BuiltIn::all().cycle().nth(daily.date.day_of_year() as usize);
        start::given(SlideMode::OneBoard, run, picture.map(PictureEntry::from))
    }

    fn count_old_day(&self, result: DailyResult, records: &mut Records) {
        let table = records.table_mut(table_of(DAILY_SIZE));
        table.add_totals(1, result.is_won().into());
        if result.is_won() && !result.is_assisted && !result.is_repeat {
            table.improve(Some(result.seconds.saturating_mul(1000)), Some(result.effort));
        }
    }
}
