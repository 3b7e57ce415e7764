//! Reads `records.toml`, which holds the best tens and the running totals of the statistics.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::games::colors::Level;
use crate::games::slide::Size;
use crate::play::colors::{self, tables};
use crate::play::slide::table_of;
use crate::session::history::{Entry, EntryKind, Records, TableRecords};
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
    /// This field is last and required, so that a file cut short is never taken for a whole one.
    #[serde(rename = "end")]
    _end: toml::Table,
}

pub fn parse(bytes: &[u8]) -> Result<Records, Cause> {
    let file: RecordsFile = document::from_bytes(bytes)?;
    let usual = [
        (tables::levels(), file.colors),
        (tables::mastermind(), file.mastermind),
        (tables::custom(), file.custom),
        (table_of(Size::EASY), file.slide_3x3),
        (table_of(Size::MEDIUM), file.slide_4x4),
        (table_of(Size::HARD), file.slide_5x5),
    ];
    let others = file
        .other_sizes
        .into_iter()
        .filter_map(|(size, table)| Some((table_of(size.parse().ok()?), table)));
    let tables =
        usual.into_iter().chain(others).filter(|(_, table)| *table != TableRecords::default());
    let sizes = |sizes: BTreeSet<String>| {
        sizes.iter().filter_map(|size| size.parse().ok()).map(table_of).collect()
    };
    let [first, second, third, fourth] = file.guesses;
    Ok(Records {
        album: BTreeMap::new(),
        achievements: BTreeMap::new(),
        last_name: file.last_name,
        tables: tables.collect(),
        charts: vec![first, second, third, fourth, file.mastermind_guesses],
        done: file.done.into_iter().map(|(picture, done)| (picture, sizes(done))).collect(),
    })
}

/// Takes these dailies' rounds out of the totals, because the dailies' own entries count them
/// again.
pub fn without(mut records: Records, dailies: &[Entry]) -> Records {
    for entry in dailies {
        let EntryKind::OldDaily { kind, result } = &entry.kind else { continue };
        let levels = Level::ALL.len() as u32;
        let (table, games, wins) = match kind.as_str() {
            colors::NAME => (tables::levels(), levels.saturating_add(result.effort), levels),
            _ => (table_of(Size::MEDIUM), 1, result.is_won().into()),
        };
        if let Some(table) = records.tables.get_mut(&table) {
            table.games = table.games.saturating_sub(games);
            table.wins = table.wins.saturating_sub(wins);
        }
    }
    records
}
