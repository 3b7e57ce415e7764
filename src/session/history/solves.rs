//! Every timed solve, and which of them the player has struck out.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::entry::TimedSolve;
use crate::games::solves::{Solve, SolveLog};
use crate::session::progress::GameId;
use crate::session::table::Table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastSolve {
    pub solve: Solve,
    pub date: Date,
    /// The hundredths of a second that each stage took. This is empty if they were not timed.
    pub stages: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solves {
    /// The solves of each size, with the oldest first.
    tables: BTreeMap<Table, Vec<PastSolve>>,
    struck: BTreeSet<GameId>,
}

impl Solves {
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.keys()
    }

    /// All the solves of a size, with the oldest first. Those that are struck out are among them.
    pub fn of(&self, table: &Table) -> &[PastSolve] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// The solves of a size that are not struck out.
    pub fn counted(&self, table: &Table) -> impl Iterator<Item = &PastSolve> {
        self.of(table).iter().filter(|past| !self.is_struck(GameId(past.solve.id)))
    }

    pub fn log(&self, table: &Table) -> SolveLog {
        let mut log = SolveLog::default();
        for past in self.counted(table) {
            log.add(past.solve);
        }
        log
    }

    pub fn is_struck(&self, solve: GameId) -> bool {
        self.struck.contains(&solve)
    }

    /// Strikes a solve out, or restores it. The history is added up in the order of its times, so
    /// the latest of these choices stands on every device.
    pub fn set_struck(&mut self, solve: GameId, is_struck: bool) {
        if is_struck {
            self.struck.insert(solve);
        } else {
            self.struck.remove(&solve);
        }
    }

    /// Adds a solve. If it `was_begun`, it replaces the entry that its first move made.
    pub(super) fn add(&mut self, timed: TimedSolve, date: Date, was_begun: bool) {
        let solve = timed.solve();
        let solves = self.tables.entry(timed.table).or_default();
        if was_begun && let Some(begun) = solves.iter().rposition(|past| past.solve.id == solve.id)
        {
            solves.remove(begun);
        }
        solves.push(PastSolve { solve, date, stages: timed.stages });
    }
}
