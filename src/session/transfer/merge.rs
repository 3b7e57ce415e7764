//! Adds another device's history and games to this device's.
//!
//! The outcome depends only on what the two sides hold together, not on which side held it. So a
//! merge that was cut short is completed by repeating it, and one that is complete changes nothing.

use std::collections::HashSet;

use super::evidence::{Evidence, fingerprint};
use crate::session::data::PlayerData;
use crate::session::history::{self, Entry, EntryKind};
use crate::session::kind::{Games, OlderFiles};
use crate::session::progress::{GameId, Progress};
use crate::session::saves::{self, SavedGame, catalog};
use crate::store::{Cause, Error, Library, WriteMode};

#[derive(Default)]
pub struct Incoming {
    pub history: String,
    pub saves: Vec<SavedGame>,
    /// The incoming pictures, for saves whose picture this device lacks.
    pub library: Library,
}

impl Incoming {
    /// Adds what the files of an older format have been converted to.
    pub fn add_older(&mut self, older: Box<dyn OlderFiles>, games: &Games) -> Result<(), Cause> {
        let (history, saves) = older.convert();
        self.history += &history;
        for file in saves {
            self.saves.push(SavedGame::parse(&file, games)?);
        }
        Ok(())
    }
}

pub struct Merged {
    /// How many saves and how many results were new.
    pub games: usize,
    pub results: usize,
    /// The incoming saves that were left out, because this device's history says that they were
    /// deleted.
    pub deleted: Vec<saves::Deleted>,
}

pub fn merge(data: &PlayerData, incoming: Incoming) -> Result<Merged, Error> {
    let own_history = data.read_log(history::KEY)?.0;
    let mut known_lines = HashSet::new();
    let own_entries: Vec<Entry> = own_history
        .lines()
        .filter(|&line| known_lines.insert(line))
        .filter_map(Entry::parse)
        .collect();
    // A line of a kind that only a later release knows is carried along all the same.
    let is_new = |&line: &_| Entry::date_and_time_in(line).is_some() && known_lines.insert(line);
    let new_lines: Vec<&str> = incoming.history.lines().filter(is_new).collect();
    let new_entries: Vec<Entry> = new_lines.iter().copied().filter_map(Entry::parse).collect();

    let own_saves = saves::all(data);
    let mut known_saves: HashSet<u64> = own_saves.iter().map(fingerprint).collect();
    let mut new_saves = incoming.saves;
    new_saves.retain(|saved| known_saves.insert(fingerprint(saved)));
    // Deleted saves are set apart first, so that they cannot outdate a copy that the player kept.
    let deletions = deletions_in(&own_entries);
    let is_deleted = |saved: &mut SavedGame| {
        let (family, here) = (saved.family(), saved.game.progress());
        deletions.iter().any(|(game, progress)| *game == family && progress.continues(&here))
    };
    let mut deleted: Vec<SavedGame> = new_saves.extract_if(.., is_deleted).collect();

    let entries = || own_entries.iter().chain(&new_entries);
    let evidence = Evidence::of(own_saves.iter().chain(&new_saves), entries());
    new_saves.retain(|saved| !evidence.outdates(saved));
    let with_deleted = Evidence::of(own_saves.iter().chain(&new_saves).chain(&deleted), entries());
    deleted.retain(|saved| !with_deleted.outdates(saved));

    // Nothing is removed until all that takes its place is safely stored.
    let picture_of = |saved: &SavedGame| incoming.library.picture(&saved.picture()?.source);
    for saved in &new_saves {
        data.ensure_stored_for(saved.picture().as_ref(), picture_of(saved))?;
        let file = saved.to_bytes();
        data.write(&catalog::key_for(data, saved, &file), &file, WriteMode::Quick)?;
    }
    data.storage.sync().map_err(Error::writing(catalog::UNFINISHED))?;
    data.append_lines(history::KEY, new_lines)?;
    let outdated = own_saves.iter().filter(|saved| evidence.outdates(saved));
    outdated.filter_map(SavedGame::key).try_for_each(|key| data.remove(key))?;

    let with_picture = |saved| saves::Deleted {
        picture: picture_of(&saved).cloned(),
        file: SavedGame::to_bytes(&saved),
        saved,
    };
    // Results are counted by round, because a timed solve has two entries for one round.
    let results = new_entries.iter().filter(|entry| entry.kind.is_result());
    let rounds: HashSet<_> = results.map(|entry| (entry.game, entry.round)).collect();
    Ok(Merged {
        games: new_saves.len(),
        results: rounds.len(),
        deleted: deleted.into_iter().map(with_picture).collect(),
    })
}

/// Each game that was deleted, and how far it had come.
fn deletions_in(entries: &[Entry]) -> Vec<(GameId, Progress)> {
    let deletion = |entry: &Entry| match &entry.kind {
        EntryKind::Deleted { moves, .. } => {
            Some((entry.game, Progress { round: entry.round, moves: moves.clone() }))
        }
        _ => None,
    };
    entries.iter().filter_map(deletion).collect()
}
