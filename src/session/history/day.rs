//! How one day's challenge came out.

use serde::{Deserialize, Serialize};

use super::past::colors_game;
use crate::games::Round;
use crate::games::Standing;
use crate::games::colors::Level;
use crate::games::slide::Size;
use crate::games::slide::stars::Par;
use crate::session::game::RoundResult;
use crate::session::{GameKind, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub result: DailyResult,
    pub stars: u8,
    /// The color daily's, as far as they have been played. Format 1 did not keep them.
    pub levels: Vec<LevelResult>,
    pub par: Option<Par>,
    /// The color daily is won at its first level, and finished at its last.
    pub is_finished: bool,
}

/// The last try at one level of the color daily.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelResult {
    pub counts: Vec<u8>,
    pub is_cleared: bool,
    pub has_star: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyResult {
    /// Marks or points; 0 if it was not won.
    pub score: u32,
    /// The moves of a puzzle, the answers to a riddle, or the levels of colors that were lost.
    pub effort: u32,
    pub seconds: u32,
    pub is_assisted: bool,
    pub is_repeat: bool,
    pub timing: Punctuality,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Punctuality {
    /// Through a link from a friend whose day had already begun.
    Early,
    Timely,
    Late,
}

impl DailyResult {
    /// The table that its rounds are counted in, how many they were, and how many were won.
    pub fn rounds(self, kind: GameKind) -> (Table, u32, u32) {
        let levels = Level::ALL.len() as u32;
        match kind {
            GameKind::Colors => (Table::Colors, levels.saturating_add(self.effort), levels),
            // Format 1 had no riddles.
            GameKind::Riddle | GameKind::Slide => {
                (Table::Slide(Size::MEDIUM), 1, (self.score > 0).into())
            }
        }
    }
}

impl Day {
    pub fn is_won(&self) -> bool {
        self.result.score > 0
    }

    /// A run of colors with no loss and no help earned all its stars. Of the rest, too little is known.
    pub(super) fn of_format_1(kind: GameKind, result: DailyResult) -> Self {
        let is_flawless = result.effort == 0 && !result.is_assisted && !result.is_repeat;
        let stars = match kind {
            GameKind::Colors if is_flawless => kind.most_stars(),
            GameKind::Colors => 0,
            GameKind::Riddle | GameKind::Slide => (result.score > 0).into(),
        };
        Self { result, stars, levels: Vec::new(), par: None, is_finished: true }
    }

    /// A color daily, before its first level is over.
    pub(super) fn begun(timing: Punctuality) -> Self {
        let result = DailyResult {
            score: 0,
            effort: 0,
            seconds: 0,
            is_assisted: false,
            is_repeat: false,
            timing,
        };
        Self { result, stars: 0, levels: Vec::new(), par: None, is_finished: false }
    }

    /// A puzzle or a riddle.
    pub(super) fn of_round(round: &RoundResult, standing: Standing, timing: Punctuality) -> Self {
        let result = DailyResult {
            score: round.run.filter(|_| standing.is_scored()).map_or(0, |run| run.score),
            effort: round.effort,
            seconds: round.milliseconds.unwrap_or(0) / 1000,
            is_assisted: standing.is_assisted(),
            is_repeat: standing.is_repeat(),
            timing,
        };
        let stars = if result.score > 0 { round.stars(standing) } else { 0 };
        Self { result, stars, levels: Vec::new(), par: round.par, is_finished: true }
    }

    /// Enters a level of the color daily, unless it is cleared already. `earlier_rounds` is how
    /// many rounds its game had before this one.
    pub(super) fn add_level(
        &mut self,
        round: &RoundResult,
        earlier_rounds: u32,
        standing: Standing,
    ) {
        let Some(game) = colors_game(&round.moves) else { return };
        let Some(index) = game.stage().level().map(|level| usize::from(level.number() - 1)) else {
            return;
        };
        if self.is_finished || self.levels.get(index).is_some_and(|level| level.is_cleared) {
            return;
        }
        let losses = self.result.effort.max(earlier_rounds.saturating_sub(index as u32));
        let has_star = losses == 0 && !standing.is_assisted() && !standing.is_repeat();
        // A game of format 1 may have cleared levels that the history never heard of.
        self.levels.retain(|level| level.is_cleared);
        self.levels.resize(index, LevelResult { counts: Vec::new(), is_cleared: true, has_star });
        let counts = game.rows().iter().map(|row| row.feedback.exact).collect();
        self.levels.push(LevelResult {
            counts,
            is_cleared: round.is_solved,
            has_star: has_star && round.is_solved,
        });

        let has_unknown_levels = self.levels.iter().any(|level| level.counts.is_empty());
        self.result.score = match round.run.filter(|_| has_unknown_levels) {
            Some(whole) => whole.score,
            None => self.result.score + if round.is_solved { game.worth() } else { 0 },
        };
        self.result.effort = losses.saturating_add((!round.is_solved).into());
        self.result.is_assisted |= standing.is_assisted();
        self.result.is_repeat |= standing.is_repeat();
        self.stars = self.levels.iter().filter(|level| level.has_star).count() as u8;
        self.is_finished = round.is_solved && self.levels.len() == Level::ALL.len();
    }
}
