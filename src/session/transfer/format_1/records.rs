//! `records.toml`: the tables, and statistics as running totals.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::games::slide::Size;
use crate::session::history::{Entry, EntryKind, Records, TableRecords};
use crate::session::table::Table;
use crate::store::{Cause, document};

#[derive(Deserialize)]
struct RecordsFile {
    last_name: String,
    guesses: [[u32; 10]; 4],
    #[serde(default)]
    mastermind_guesses: [u32; 10],
    colors: TableRecords,
    #[serde(default)]
    mastermind: TableRecords,
    #[serde(default)]
    custom: TableRecords,
    slide_3x3: TableRecords,
    slide_4x4: TableRecords,
    slide_5x5: TableRecords,
    #[serde(default)]
    other_sizes: BTreeMap<String, TableRecords>,
    #[serde(default)]
    done: BTreeMap<String, BTreeSet<String>>,
    /// Last and required, so that a file cut short is never taken for a whole one.
    #[serde(rename = "end")]
    _end: toml::Table,
}

pub fn parse(bytes: &[u8]) -> Result<Records, Cause> {
    let file: RecordsFile = document::from_bytes(bytes)?;
    let usual = [
        (Table::Colors, file.colors),
        (Table::Mastermind, file.mastermind),
        (Table::Custom, file.custom),
        (Table::Slide(Size::EASY), file.slide_3x3),
        (Table::Slide(Size::MEDIUM), file.slide_4x4),
        (Table::Slide(Size::HARD), file.slide_5x5),
    ];
    let others = file
        .other_sizes
        .into_iter()
        .filter_map(|(size, table)| Some((Table::Slide(size.parse().ok()?), table)));
    let tables =
        usual.into_iter().chain(others).filter(|(_, table)| *table != TableRecords::default());
    let sizes =
        |sizes: BTreeSet<String>| sizes.iter().filter_map(|size| size.parse().ok()).collect();
    let [first, second, third, fourth] = file.guesses;
    Ok(Records {
        album: BTreeMap::new(),
        last_name: file.last_name,
        tables: tables.collect(),
        charts: [first, second, third, fourth, file.mastermind_guesses],
        done: file.done.into_iter().map(|(picture, done)| (picture, sizes(done))).collect(),
    })
}

/// The totals, less the rounds of these dailies.
pub fn without(mut records: Records, dailies: &[Entry]) -> Records {
    for entry in dailies {
        let EntryKind::OldDaily { kind, result } = entry.kind else { continue };
        let (table, games, wins) = result.rounds(kind);
        if let Some(table) = records.tables.get_mut(&table) {
            table.games = table.games.saturating_sub(games);
            table.wins = table.wins.saturating_sub(wins);
        }
    }
    records
}
