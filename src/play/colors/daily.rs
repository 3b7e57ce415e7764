//! The color daily. It is won at its first level, and finished at its last.

use super::game;
use super::mode::ColorsMode;
use super::{start, tables};
use crate::games::colors::Level;
use crate::games::{Daily, RecordBlockers, Round, Run};
use crate::session::history::{DailyResult, Day, LevelResult, Records};
use crate::session::{DailyRound, DailyRules, NewGame};

const LEVELS: usize = Level::ALL.len();

pub struct ColorsDaily;

impl DailyRules for ColorsDaily {
    fn most_stars(&self) -> u8 {
        LEVELS as u8
    }

    fn deal(&self, daily: Daily, reasons: RecordBlockers) -> NewGame {
        start::given(ColorsMode::Levels, Run { reasons, ..Run::of_day(Level::FIRST.into(), daily) })
    }

    fn add_round(&self, so_far: Option<Day>, round: &DailyRound) -> Day {
        let nothing = DailyResult {
            score: 0,
            effort: 0,
            seconds: 0,
            is_assisted: false,
            is_repeat: false,
            is_won_unscored: false,
            timing: round.timing,
        };
        let mut day = so_far.unwrap_or(Day { is_finished: false, ..Day::of_outcome(nothing, 0) });
        if !day.is_won() {
            day.result.timing = round.timing;
        }
        add_level(&mut day, round);
        day
    }

    /// Format 1 kept too little to count stars, so only a run with no loss and no help gets any.
    fn old_stars(&self, result: DailyResult) -> u8 {
        let is_flawless = result.effort == 0 && !result.is_assisted && !result.is_repeat;
        if is_flawless { self.most_stars() } else { 0 }
    }

    fn count_old_day(&self, result: DailyResult, records: &mut Records) {
        let wins = LEVELS as u32;
        records.table_mut(tables::levels()).add_totals(wins.saturating_add(result.effort), wins);
    }
}

/// Enters a try at one level, unless that level is cleared already.
fn add_level(day: &mut Day, &DailyRound { result, earlier_rounds, blockers, .. }: &DailyRound) {
    let Some(round) = game::round_of(&result.moves) else { return };
    let Some(index) = round.variant().level().map(|level| usize::from(level.number() - 1)) else {
        return;
    };
    if day.levels.get(index).is_some_and(|level| level.is_cleared) {
        return;
    }
    let losses = day.result.effort.max(earlier_rounds.saturating_sub(index as u32));
    let has_star = losses == 0 && !blockers.is_assisted() && !blockers.is_repeat();
    // A game of format 1 may have cleared levels that the history never heard of.
    day.levels.retain(|level| level.is_cleared);
    day.levels.resize(index, LevelResult { counts: Vec::new(), is_cleared: true, has_star });
    day.levels.push(LevelResult {
        counts: round.rows().iter().map(|row| row.feedback.exact).collect(),
        is_cleared: result.is_solved,
        has_star: has_star && result.is_solved,
    });

    let has_unknown_levels = day.levels.iter().any(|level| level.counts.is_empty());
    day.result.score = match result.run.filter(|_| has_unknown_levels) {
        Some(whole) => whole.score,
        None => day.result.score + if result.is_solved { round.worth() } else { 0 },
    };
    day.result.effort = losses.saturating_add((!result.is_solved).into());
    day.result.is_assisted |= blockers.is_assisted();
    day.result.is_repeat |= blockers.is_repeat();
    day.stars = day.levels.iter().filter(|level| level.has_star).count() as u8;
    day.is_finished = result.is_solved && day.levels.len() == LEVELS;
}
