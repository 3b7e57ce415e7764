//! The best-ten tables and the statistics.
//!
//! Both are running totals, so their file stays small however much is played.

use std::cmp::Reverse;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::ledger::{Fate, deal_of};
use super::saves::SavedGame;
use super::{Durability, Flaw, Store, Trouble, document};
use crate::games::colors::{Game, Level};
use crate::games::round::{Origin, Round, Run};
use crate::games::slide::{Puzzle, Size, Timing};

pub const PLACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Colors,
    Slide(Size),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub date: String,
    pub score: u32,
    pub retries: u32,
    pub moves: u32,
    pub milliseconds: u32,
    deal: String,
}

/// The figures for the color game, or for one size of puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub games: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_milliseconds: Option<u32>,
    pub fewest_moves: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub best: Vec<Entry>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    pub last_name: String,
    /// For each level, how many wins took one guess, two, and so on.
    pub guesses: [[u32; 10]; Level::ALL.len()],
    colors: Sheet,
    slide_3x3: Sheet,
    slide_4x4: Sheet,
    slide_5x5: Sheet,
    /// Last and required, so that a file cut short is never taken for a whole one.
    end: End,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct End {}

/// A place just won in a table.
#[derive(Clone, Debug)]
pub struct Placing {
    /// From 1.
    pub place: usize,
    /// The name that it was entered under: the last one used.
    pub name: String,
    table: Table,
    deal: String,
}

impl Records {
    pub fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        document::from_bytes(bytes)
    }

    pub fn sheet(&self, table: Table) -> &Sheet {
        match table {
            Table::Colors => &self.colors,
            Table::Slide(size) => {
                [&self.slide_3x3, &self.slide_4x4, &self.slide_5x5][size.side() - 3]
            }
        }
    }

    fn sheet_mut(&mut self, table: Table) -> &mut Sheet {
        match table {
            Table::Colors => &mut self.colors,
            Table::Slide(Size::Easy) => &mut self.slide_3x3,
            Table::Slide(Size::Medium) => &mut self.slide_4x4,
            Table::Slide(Size::Hard) => &mut self.slide_5x5,
        }
    }
}

/// A kind of round that the records count.
pub trait Recorded: Round {
    fn table(&self) -> Table;

    /// Whether a saved game has the same secret or shuffle.
    fn is_dealt_in(&self, saved: &SavedGame) -> bool;

    /// Adds what a fair win says of the player's skill. Returns its entry for the table, if it has one.
    fn add_win(run: &Run<Self>, records: &mut Records) -> Option<Entry>;
}

impl Recorded for Game {
    fn table(&self) -> Table {
        Table::Colors
    }

    fn is_dealt_in(&self, saved: &SavedGame) -> bool {
        matches!(saved, SavedGame::Colors(game) if (game.run.round.stage(), game.run.round.secret()) == (self.stage(), self.secret()))
    }

    fn add_win(run: &Run<Self>, records: &mut Records) -> Option<Entry> {
        let level = run.round.stage().level()?;
        let wins =
            &mut records.guesses[usize::from(level.number() - 1)][run.round.rows().len() - 1];
        *wins = wins.saturating_add(1);
        let is_whole_run = run.scores().count() == Level::ALL.len();
        is_whole_run.then(|| Entry { score: run.total(), retries: run.retries, ..Entry::default() })
    }
}

impl Recorded for Puzzle {
    fn table(&self) -> Table {
        Table::Slide(self.size())
    }

    fn is_dealt_in(&self, saved: &SavedGame) -> bool {
        matches!(saved, SavedGame::Slide(game) if game.run.round.start() == self.start())
    }

    fn add_win(run: &Run<Self>, records: &mut Records) -> Option<Entry> {
        let puzzle = &run.round;
        // After a Reset the shuffle has been seen, and the clock has been given back.
        let score =
            puzzle.score().filter(|_| run.retries == 0 && puzzle.timing == Timing::Countdown)?;
        let (moves, milliseconds) = (puzzle.moves(), puzzle.elapsed().as_millis() as u32);
        let sheet = records.sheet_mut(puzzle.table());
        sheet.fewest_moves = sheet.fewest_moves.into_iter().chain([moves]).min();
        sheet.best_milliseconds = sheet.best_milliseconds.into_iter().chain([milliseconds]).min();
        Some(Entry { score, moves, milliseconds, ..Entry::default() })
    }
}

impl Sheet {
    fn count(&mut self, is_won: bool) {
        self.games = self.games.saturating_add(1);
        self.wins = self.wins.saturating_add(is_won.into());
        self.streak = if is_won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// Fewer retries rank first, then more points; among equals, whoever was first.
    fn admit(&mut self, entry: Entry) -> Option<usize> {
        let rank = |entry: &Entry| (entry.retries, Reverse(entry.score));
        let ahead = self.best.iter().take_while(|other| rank(other) <= rank(&entry)).count();
        self.best.insert(ahead, entry);
        self.best.truncate(PLACES);
        (ahead < PLACES).then_some(ahead + 1)
    }
}

impl Store {
    pub fn records(&self) -> Records {
        self.load_or_report(&self.records_path(), Records::parse).unwrap_or_default()
    }

    /// Notes that a deal has had a hint, so that no save of it from before can set a record.
    pub fn record_hint<R: Recorded>(&self, run: &Run<R>) -> Result<(), Trouble> {
        match run.origin {
            Origin::Fresh => self.note_fate(run.dealer, Fate::Hinted),
            Origin::Chosen => self.spoil_saved_twins(&run.round),
            Origin::Seeded | Origin::Repeated => Ok(()),
        }
    }

    /// Counts a round that has just been won or lost. If its deal was met before, in another
    /// window or through an old save, `run` is marked so.
    pub fn record_round<R: Recorded>(
        &self,
        run: &mut Run<R>,
        date: &str,
    ) -> Result<Option<Placing>, Trouble> {
        self.exclusively(|| {
            if !self.check_ledger(run)? {
                return Ok(None);
            }
            self.edit_records(|records| {
                let (table, is_won) = (run.round.table(), run.round.is_solved());
                records.sheet_mut(table).count(is_won);
                let earned = if is_won && run.is_fair() { R::add_win(run, records) } else { None };
                let (name, deal) = (records.last_name.clone(), deal_of(run.dealer));
                let entry = Entry {
                    name: name.clone(),
                    date: date.to_owned(),
                    deal: deal.clone(),
                    ..earned?
                };
                Some(Placing { place: records.sheet_mut(table).admit(entry)?, name, table, deal })
            })
        })
    }

    pub fn sign_record(&self, placing: &Placing, name: &str) -> Result<(), Trouble> {
        self.exclusively(|| {
            self.edit_records(|records| {
                name.clone_into(&mut records.last_name);
                let entries = records.sheet_mut(placing.table).best.iter_mut();
                entries
                    .filter(|entry| entry.deal == placing.deal)
                    .for_each(|entry| name.clone_into(&mut entry.name));
            })
        })
    }

    /// Enters a finished deal in the ledger. Returns whether it had not been finished before.
    fn check_ledger<R: Recorded>(&self, run: &mut Run<R>) -> Result<bool, Trouble> {
        match run.origin {
            Origin::Seeded => return Ok(true),
            Origin::Chosen => return self.spoil_saved_twins(&run.round).map(|()| true),
            Origin::Fresh | Origin::Repeated => {}
        }
        let fates = self.fates(run.dealer)?;
        run.is_assisted |= fates.contains(&Fate::Hinted);
        if fates.contains(&Fate::Ended) {
            run.origin = Origin::Repeated;
            return Ok(false);
        }
        self.note_fate(run.dealer, Fate::Ended).map(|()| true)
    }

    /// A fresh deal can be opened again by its own code. What is learned there is a hint to it.
    fn spoil_saved_twins(&self, round: &impl Recorded) -> Result<(), Trouble> {
        let games = self.slots().into_iter().map(|slot| slot.save.game);
        let mut twins =
            games.filter(|game| round.is_dealt_in(game)).filter_map(|game| game.fresh_dealer());
        twins.try_for_each(|dealer| self.note_fate(dealer, Fate::Hinted))
    }

    fn edit_records<T>(&self, edit: impl FnOnce(&mut Records) -> T) -> Result<T, Trouble> {
        let mut records = self.load(&self.records_path(), Records::parse)?.unwrap_or_default();
        let outcome = edit(&mut records);
        self.write(&self.records_path(), &document::to_bytes(&records), Durability::Synced)
            .map(|()| outcome)
    }

    fn records_path(&self) -> PathBuf {
        self.root.join("records.toml")
    }
}
