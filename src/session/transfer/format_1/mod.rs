//! Reads the files of releases 25543a0 and e6df22a, from a data folder or an export.

mod ledger;
mod logs;
mod records;
mod times;

use ledger::Ledger;
use times::{TIMES_A_DAY, first_time_of};

use super::merge::Incoming;
use crate::session::history::{Balance, Entry, EntryKind, Records};
use crate::session::mode::GameKind;
use crate::session::progress::GameId;
use crate::session::saves::SavedGame;
use crate::store::{Cause, text};

pub const RECORDS: &str = "records.toml";
pub const DEALS: &str = "deals.txt";
pub const SPEED: &str = "speed.txt";
pub const DAILIES: &str = "dailies.txt";
pub const FINISHED: &str = "finished.txt";

#[derive(Default)]
pub struct OldData {
    records: Option<Records>,
    deals: String,
    speed: String,
    dailies: String,
    finished: String,
    /// Each with its rank among the unfinished games of its day, the latest highest.
    saves: Vec<(u64, SavedGame)>,
}

/// Whether a save was made by the player, given its key in a folder or its name in an export.
pub fn is_named(key: &str) -> bool {
    let is_automatic = |kind: &GameKind| {
        let rest = key.strip_prefix("saves/").and_then(|name| name.strip_prefix(kind.name()));
        rest.is_some_and(|rest| rest == ".toml" || rest.starts_with("-previous-"))
    };
    key.starts_with("saves/") && !GameKind::ALL.iter().any(is_automatic)
}

/// An export numbers its games from the latest, and a folder numbers its previous games from the oldest.
fn rank_of(key: &str) -> u64 {
    let top = TIMES_A_DAY - 1;
    let number = key
        .trim_end_matches(".toml")
        .rsplit(['-', '/'])
        .next()
        .and_then(|digits| digits.parse().ok());
    match number {
        Some(number) if key.starts_with("saves/") => top.min(number),
        Some(number) => top.saturating_sub(number),
        None => top,
    }
}

impl OldData {
    /// Takes a file, if it is one of format 1.
    pub fn take(&mut self, key: &str, bytes: &[u8]) -> Result<(), Cause> {
        let folder =
            key.strip_suffix(".toml").and_then(|key| key.split_once('/')).map(|(folder, _)| folder);
        match (key, folder) {
            (RECORDS, _) => self.records = Some(records::parse(bytes)?),
            (DEALS, _) => self.deals = text::decode(bytes),
            (SPEED, _) => self.speed = text::decode(bytes),
            (DAILIES, _) => self.dailies = text::decode(bytes),
            (FINISHED, _) => self.finished = text::decode(bytes),
            (_, Some("saves" | "current" | "previous")) => {
                let saved = SavedGame::parse(bytes)?;
                let name = is_named(key).then(|| saved.name.clone().unwrap_or_default());
                self.saves.push((rank_of(key), SavedGame { name, ..saved }));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn convert(self) -> Incoming {
        let dailies = logs::dailies(&self.dailies);
        let rounds = logs::rounds(&self.finished);
        let played = dailies.iter().chain(&rounds).map(|entry| entry.date);
        let last_date =
            played.chain(self.saves.iter().map(|(_, saved)| saved.date)).max().unwrap_or_default();
        let ledger = Ledger::new(&self.deals);
        let balance = self.records.map(|records| {
            let balance =
                Balance { records: records::without(records, &dailies), deals: ledger.ended() };
            Entry {
                time: 0,
                date: last_date,
                game: GameId::default(),
                round: 0,
                kind: EntryKind::Balance(balance.into()),
            }
        });
        let entries = balance
            .into_iter()
            .chain(dailies)
            .chain(rounds)
            .chain(logs::solves(&self.speed, last_date));
        let history = entries.map(|entry| entry.to_line() + "\n").collect();

        let mut saves = Vec::new();
        for (rank, mut saved) in self.saves {
            saved.time = first_time_of(saved.date) + rank;
            ledger.hold_against(&mut saved.game);
            // The game last played kept its file after it was finished.
            if saved.name.is_some() || saved.game.is_unfinished() {
                saves.push(saved);
            }
        }
        Incoming { history, saves, ..Incoming::default() }
    }
}
