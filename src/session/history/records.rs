//! The best-ten tables and the statistics.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::eligibility::Eligibility;
use crate::games::RecordBlockers;
use crate::session::mode::Mode;
use crate::session::result::{Deal, RoundResult, RunResult};
use crate::session::table::Table;
use crate::store::PictureSource;

const PLACES: usize = 10;

/// How many wins took one guess, how many took two, and so on.
pub type Chart = [u32; 10];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub last_name: String,
    pub tables: BTreeMap<Table, TableRecords>,
    /// The charts of guesses. Each game says which chart a win is counted in.
    pub charts: Vec<Chart>,
    /// For each picture, the tables in which it was finished in format 1, which had no stars.
    pub done: BTreeMap<String, BTreeSet<Table>>,
    /// For each picture, the most stars that it has earned in each table.
    #[serde(default)]
    pub album: BTreeMap<String, BTreeMap<Table, u8>>,
    /// The most stars earned under each name that a game gives to an achievement.
    #[serde(skip)]
    pub achievements: BTreeMap<String, u8>,
}

/// The figures of one table. The aliases are the names that format 1 used.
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
    /// The best place is 1.
    pub place: usize,
    /// The name that the place has for now, which is the name that was used last.
    pub name: String,
    pub table: Table,
    pub deal: String,
}

/// A finished round, with what its game and the history have made of it.
pub(super) struct JudgedRound<'a> {
    pub mode: Mode,
    pub result: &'a RoundResult,
    pub blockers: RecordBlockers,
    pub chart: Option<usize>,
}

impl Records {
    pub fn table(&self, table: &Table) -> TableRecords {
        self.tables.get(table).cloned().unwrap_or_default()
    }

    pub fn table_mut(&mut self, table: Table) -> &mut TableRecords {
        self.tables.entry(table).or_default()
    }

    pub fn chart_mut(&mut self, number: usize) -> &mut Chart {
        self.charts.resize(self.charts.len().max(number + 1), Chart::default());
        &mut self.charts[number]
    }

    /// The most stars that a picture has earned in each table.
    pub fn stars_of(&self, picture: &PictureSource) -> BTreeMap<Table, u8> {
        if matches!(picture, PictureSource::Loose(_)) {
            return BTreeMap::new();
        }
        let old =
            self.done.get(&picture.key()).into_iter().flatten().map(|table| (table.clone(), 1));
        old.chain(self.album.get(&picture.key()).cloned().unwrap_or_default()).collect()
    }

    pub(super) fn add_stars(&mut self, picture: &str, table: &Table, stars: u8) {
        if stars > 0 {
            let best =
                self.album.entry(picture.to_owned()).or_default().entry(table.clone()).or_default();
            *best = stars.max(*best);
        }
    }

    /// Counts a finished round, and enters it in the best ten if it has earned a place there.
    pub(super) fn count(&mut self, round: &JudgedRound, date: Date, name: String) {
        let &JudgedRound { mode, result, blockers, chart } = round;
        self.table_mut(result.deal.table.clone()).count(result.is_solved && blockers.is_scored());
        let eligibility = Eligibility::of_result(mode, result, blockers);
        if eligibility == Eligibility::Nothing {
            return;
        }
        let bar = chart.zip((result.effort as usize).checked_sub(1));
        if let Some(wins) = bar.and_then(|(chart, bar)| self.chart_mut(chart).get_mut(bar)) {
            *wins = wins.saturating_add(1);
        }
        let table = self.table_mut(result.deal.table.clone());
        // Only a game with a clock has a record for its moves.
        let moves = result.milliseconds.map(|_| result.effort);
        table.improve(result.milliseconds, moves);
        if let (Eligibility::BestTen, Some(RunResult { score, retries, .. })) =
            (eligibility, result.run)
        {
            table.admit(BestGame {
                name,
                date: date.to_string(),
                score,
                retries,
                moves: moves.unwrap_or(0),
                milliseconds: result.milliseconds.unwrap_or(0),
                deal: result.deal.name.clone(),
            });
        }
    }

    /// Puts a name on the place that a deal has in a best ten.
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
        Some(Placing {
            place,
            name: game.name.clone(),
            table: deal.table.clone(),
            deal: deal.name.clone(),
        })
    }
}

impl TableRecords {
    fn count(&mut self, is_won: bool) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(is_won.into());
        self.wins_in_a_row = if is_won { self.wins_in_a_row.saturating_add(1) } else { 0 };
        self.most_wins_in_a_row = self.most_wins_in_a_row.max(self.wins_in_a_row);
    }

    /// Adds rounds whose order is not known, and so leaves the wins in a row alone.
    pub fn add_totals(&mut self, games: u32, wins: u32) {
        self.games = self.games.saturating_add(games);
        self.wins = self.wins.saturating_add(wins);
    }

    /// Keeps a time and a number of moves, if they beat the best so far.
    pub fn improve(&mut self, milliseconds: Option<u32>, moves: Option<u32>) {
        self.best_milliseconds = self.best_milliseconds.into_iter().chain(milliseconds).min();
        self.fewest_moves = self.fewest_moves.into_iter().chain(moves).min();
    }

    /// Enters a game in the best ten. Fewer retries rank first, then more points, and then the
    /// earlier game.
    pub(super) fn admit(&mut self, game: BestGame) {
        let rank = |game: &BestGame| (game.retries, Reverse(game.score));
        let ahead = self.best.iter().take_while(|other| rank(other) <= rank(&game)).count();
        self.best.insert(ahead, game);
        self.best.truncate(PLACES);
    }
}
