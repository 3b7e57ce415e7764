//! The best-ten tables and the statistics.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::DailyResult;
use crate::games::colors::Level;
use crate::games::slide::Size;
use crate::games::{Reason, Standing};
use crate::session::Mode;
use crate::session::game::{Deal, RoundResult, RunResult};
use crate::session::mode::GameKind;
use crate::session::table::Table;
use crate::store::PictureSource;

pub const PLACES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub last_name: String,
    pub tables: BTreeMap<Table, TableRecords>,
    /// For each level and then Mastermind, how many wins took one guess, two, and so on.
    pub charts: [[u32; 10]; Level::ALL.len() + 1],
    /// For each picture, the sizes at which it was put together in format 1, which had no stars.
    pub done: BTreeMap<String, BTreeSet<Size>>,
    /// For each picture, the most stars that it has earned at each size.
    #[serde(default)]
    pub album: BTreeMap<String, BTreeMap<Size, u8>>,
}

/// The figures for the color game, or for one size of puzzle. The aliases are format 1's names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableRecords {
    pub games: u32,
    pub wins: u32,
    #[serde(alias = "streak")]
    pub wins_in_a_row: u32,
    #[serde(alias = "best_streak")]
    pub most_wins_in_a_row: u32,
    pub best_milliseconds: Option<u32>,
    pub fewest_moves: Option<u32>,
    #[serde(default)]
    pub best: Vec<BestGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestGame {
    pub name: String,
    pub date: String,
    pub score: u32,
    pub retries: u32,
    pub moves: u32,
    pub milliseconds: u32,
    pub(super) deal: String,
}

/// A place just won in a table.
#[derive(Clone, Debug)]
pub struct Placing {
    /// From 1.
    pub place: usize,
    /// The name that it was entered under: the last one used.
    pub name: String,
    pub table: Table,
    pub deal: String,
}

impl Records {
    pub fn table(&self, table: Table) -> TableRecords {
        self.tables.get(&table).cloned().unwrap_or_default()
    }

    /// The sizes that have been played, beyond the original's.
    pub fn other_sizes(&self) -> impl Iterator<Item = Size> {
        self.tables.keys().filter_map(|table| match table {
            Table::Slide(size) if size.difficulty().is_none() => Some(*size),
            _ => None,
        })
    }

    pub fn stars_of(&self, picture: &PictureSource) -> BTreeMap<Size, u8> {
        if matches!(picture, PictureSource::Loose(_)) {
            return BTreeMap::new();
        }
        let old = self.done.get(&picture.key()).into_iter().flatten().map(|&size| (size, 1));
        old.chain(self.album.get(&picture.key()).cloned().unwrap_or_default()).collect()
    }

    /// Whether the player has yet to finish a puzzle.
    pub fn is_new_to_slide(&self) -> bool {
        self.done.is_empty()
            && self.album.is_empty()
            && Size::ORIGINAL.iter().all(|&size| self.table(Table::Slide(size)).wins == 0)
    }

    pub(super) fn table_mut(&mut self, table: Table) -> &mut TableRecords {
        self.tables.entry(table).or_default()
    }

    pub(super) fn add_stars(&mut self, picture: &str, size: Size, stars: u8) {
        if stars > 0 {
            let best = self.album.entry(picture.to_owned()).or_default().entry(size).or_default();
            *best = stars.max(*best);
        }
    }

    /// Counts a finished round, and enters it in its table if it has earned a place.
    pub(super) fn count(
        &mut self,
        result: &RoundResult,
        standing: Standing,
        date: Date,
        name: String,
    ) {
        let table = self.tables.entry(result.deal.table).or_default();
        table.count(result.is_solved && standing.is_scored());
        // Nobody knows a day's deal before playing it.
        let known =
            if result.deal.daily.is_some() { standing.without(Reason::Chosen) } else { standing };
        if !result.is_solved || !known.may_set_best_time() || result.mode == Mode::Riddle {
            return;
        }
        let mut moves = 0;
        if let Some(milliseconds) = result.milliseconds {
            moves = result.effort;
            table.improve(Some(milliseconds), Some(moves));
        } else {
            let chart = result
                .level
                .map_or(Some(Level::ALL.len()), |level| usize::from(level).checked_sub(1));
            let bar = chart.and_then(|chart| {
                self.charts.get_mut(chart)?.get_mut((result.effort as usize).checked_sub(1)?)
            });
            if let Some(wins) = bar {
                *wins = wins.saturating_add(1);
            }
        }
        if let Some(RunResult { score, retries, .. }) =
            result.run.filter(|run| run.standing.and(standing).is_fair())
        {
            let milliseconds = result.milliseconds.unwrap_or(0);
            table.admit(BestGame {
                name,
                date: date.to_string(),
                score,
                retries,
                moves,
                milliseconds,
                deal: result.deal.name.clone(),
            });
        }
    }

    /// The wins in a row are left alone: the balance has them as they stood.
    pub(super) fn add_old_daily(&mut self, kind: GameKind, result: DailyResult) {
        let (table, games, wins) = result.rounds(kind);
        let table = self.table_mut(table);
        table.games = table.games.saturating_add(games);
        table.wins = table.wins.saturating_add(wins);
        if kind == GameKind::Slide && result.score > 0 && !result.is_assisted && !result.is_repeat {
            table.improve(Some(result.seconds.saturating_mul(1000)), Some(result.effort));
        }
    }

    pub(super) fn sign(&mut self, table: Table, deal: &str, name: String) {
        let best = self
            .tables
            .get_mut(&table)
            .and_then(|table| table.best.iter_mut().find(|game| game.deal == deal));
        if let Some(game) = best {
            game.name.clone_from(&name);
        }
        self.last_name = name;
    }

    pub(super) fn placing(&self, deal: &Deal) -> Option<Placing> {
        let (place, game) = (1..)
            .zip(&self.tables.get(&deal.table)?.best)
            .find(|(_, game)| game.deal == deal.name)?;
        Some(Placing { place, name: game.name.clone(), table: deal.table, deal: deal.name.clone() })
    }
}

impl TableRecords {
    fn count(&mut self, is_won: bool) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(is_won.into());
        self.wins_in_a_row = if is_won { self.wins_in_a_row.saturating_add(1) } else { 0 };
        self.most_wins_in_a_row = self.most_wins_in_a_row.max(self.wins_in_a_row);
    }

    pub(super) fn improve(&mut self, milliseconds: Option<u32>, moves: Option<u32>) {
        self.best_milliseconds = self.best_milliseconds.into_iter().chain(milliseconds).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain(moves).min();
    }

    /// Fewer retries rank first, then more points; among equals, whoever was first.
    pub(super) fn admit(&mut self, game: BestGame) {
        let rank = |game: &BestGame| (game.retries, Reverse(game.score));
        let ahead = self.best.iter().take_while(|other| rank(other) <= rank(&game)).count();
        self.best.insert(ahead, game);
        self.best.truncate(PLACES);
    }
}
