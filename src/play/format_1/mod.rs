//! Reads the files of releases 25543a0 and e6df22a, from a data folder or an export.

mod identify;
mod ledger;
mod logs;
pub mod migration;
mod records;
mod times;

use super::colors::{self, ColorsMode};
use super::slide;
use crate::session::history::{Balance, Entry, EntryKind, Records};
use crate::session::saves::SavedGame;
use crate::session::{GameId, Games, OlderFiles, OlderFormat};
use crate::store::{Cause, text};
use ledger::Ledger;
use times::{TIMES_A_DAY, first_time_of};

pub fn older_format() -> OlderFormat {
    OlderFormat { reader: || Box::<OldData>::default(), mode_of_rounds: ColorsMode::Levels.into() }
}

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
    /// The saves, each with its rank among the games of its day. The latest ranks highest.
    saves: Vec<(u64, SavedGame)>,
}

/// Whether a save was made by the player, given its key in a folder or its name in an export.
pub fn is_named(key: &str) -> bool {
    let is_automatic = |game| {
        let rest = key.strip_prefix("saves/").and_then(|name| name.strip_prefix(game));
        rest.is_some_and(|rest| rest == ".toml" || rest.starts_with("-previous-"))
    };
    key.starts_with("saves/") && ![colors::NAME, slide::NAME].into_iter().any(is_automatic)
}

/// Ranks a save by the number in its key, with the latest highest. An export numbers its games from
/// the latest, but a folder numbers them from the oldest.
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

impl OlderFiles for OldData {
    fn take(&mut self, key: &str, bytes: &[u8], games: &Games) -> Result<(), Cause> {
        let folder =
            key.strip_suffix(".toml").and_then(|key| key.split_once('/')).map(|(folder, _)| folder);
        match (key, folder) {
            (RECORDS, _) => self.records = Some(records::parse(bytes)?),
            (DEALS, _) => self.deals = text::decode(bytes),
            (SPEED, _) => self.speed = text::decode(bytes),
            (DAILIES, _) => self.dailies = text::decode(bytes),
            (FINISHED, _) => self.finished = text::decode(bytes),
            (_, Some("saves" | "current" | "previous")) => {
                let saved = SavedGame::parse(bytes, games)?;
                let name = is_named(key).then(|| saved.name.clone().unwrap_or_default());
                self.saves.push((rank_of(key), SavedGame { name, ..saved }));
            }
            _ => {}
        }
        Ok(())
    }

    fn convert(self: Box<Self>) -> (String, Vec<Vec<u8>>) {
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
            saved.game = identify::with_identity(&saved.game, ledger.help_in(&saved.game));
            // Format 1 kept the last game's file even when that game was finished.
            if saved.name.is_some() || saved.game.is_unfinished() {
                saves.push(saved.to_bytes());
            }
        }
        (history, saves)
    }
}
