//! Adds another device's history and games to this one's.
//!
//! Histories are united. Of the copies of one game the furthest is kept, or both if they have
//! parted. Each side's games are judged only by what that side had not heard of, so an export
//! comes whole into an empty folder, and a second import of it changes nothing.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use twox_hash::XxHash3_64;

use crate::session::history::{self, Entry, EntryKind};
use crate::session::progress::{GameId, Progress};
use crate::session::saves::{Index, SavedGame, named};
use crate::store::{Error, Store, WriteMode};

#[derive(Default)]
pub struct Incoming {
    pub history: String,
    pub saves: Vec<SavedGame>,
}

pub struct Added {
    pub games: usize,
    pub results: usize,
}

/// A place that a game is known to have reached.
struct Milestone {
    progress: Progress,
    kind: MilestoneKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum MilestoneKind {
    Result,
    Deletion,
    /// Another copy, with its clock and the time of its saving.
    Copy(Duration, u64),
}

/// All that one side knows of each game, and the other side does not.
#[derive(Default)]
struct News(HashMap<GameId, Vec<Milestone>>);

impl News {
    fn add_entry(&mut self, entry: Entry) {
        let (moves, kind) = match entry.kind {
            EntryKind::Round { result, .. } => (result.moves, MilestoneKind::Result),
            EntryKind::Deleted { moves, .. } => (moves, MilestoneKind::Deletion),
            _ => return,
        };
        self.0
            .entry(entry.game)
            .or_default()
            .push(Milestone { progress: Progress { round: entry.round, moves }, kind });
    }

    fn add_copy(&mut self, saved: &SavedGame) {
        let kind = MilestoneKind::Copy(saved.game.elapsed(), saved.time);
        self.0
            .entry(saved.family())
            .or_default()
            .push(Milestone { progress: saved.game.progress(), kind });
    }

    /// Whether the game has gone on from where this copy stands, or was deleted there.
    fn outdates(&self, saved: &SavedGame) -> bool {
        let Some(milestones) = self.0.get(&saved.family()) else { return false };
        let here = saved.game.progress();
        let is_open = !saved.game.is_round_over();
        let is_beyond = |milestone: &Milestone| match milestone.kind {
            _ if !milestone.progress.extends(&here) => false,
            MilestoneKind::Result => is_open,
            MilestoneKind::Deletion => true,
            MilestoneKind::Copy(clock, time) => {
                milestone.progress != here || (clock, time) > (saved.game.elapsed(), saved.time)
            }
        };
        let ended_otherwise = |milestone: &Milestone| {
            milestone.kind == MilestoneKind::Result
                && milestone.progress.round == here.round
                && !milestone.progress.extends(&here)
        };
        // A named copy is of one moment, and a later round does not take its place.
        let is_later_round =
            |milestone: &Milestone| saved.name.is_none() && milestone.progress.round > here.round;
        milestones.iter().any(is_beyond)
            || (milestones.iter().any(is_later_round) && !milestones.iter().any(ended_otherwise))
    }
}

/// What makes two saves the same, wherever and whenever they were written.
fn fingerprint(saved: &SavedGame) -> u64 {
    XxHash3_64::oneshot(&SavedGame { time: 0, ..saved.clone() }.to_bytes())
}

pub fn merge(
    store: &Store,
    Incoming { history, saves }: Incoming,
    mode: WriteMode,
) -> Result<Added, Error> {
    let own_history = store.read_log(history::KEY)?.0;
    let own_lines = lines_of(&own_history);
    let their_lines = lines_of(&history);
    let mut own_saves = Index::repaired(store).1;
    own_saves.extend(named::all(store));

    let families: HashSet<GameId> = saves
        .iter()
        .chain(own_saves.iter().map(|(_, saved)| saved))
        .map(SavedGame::family)
        .collect();
    let mut own_news = News::default();
    for entry in own_lines.difference(&their_lines).filter_map(|line| Entry::parse(line)) {
        if families.contains(&entry.game) {
            own_news.add_entry(entry);
        }
    }
    let mut their_news = News::default();
    let mut new_lines = Vec::new();
    let mut results = 0;
    for &line in their_lines.difference(&own_lines) {
        let Some(time) = Entry::time_in(line) else { continue };
        new_lines.push((time, line));
        // A line of a kind that only a later release knows is carried along all the same.
        let Some(entry) = Entry::parse(line) else { continue };
        results += usize::from(entry.kind.is_result());
        if families.contains(&entry.game) {
            their_news.add_entry(entry);
        }
    }
    new_lines.sort_unstable();

    let own_prints: Vec<u64> = own_saves.iter().map(|(_, saved)| fingerprint(saved)).collect();
    let their_prints: HashSet<u64> = saves.iter().map(fingerprint).collect();
    for ((_, saved), print) in own_saves.iter().zip(&own_prints) {
        if !their_prints.contains(print) {
            own_news.add_copy(saved);
        }
    }
    let mut known: HashSet<u64> = own_prints.into_iter().collect();
    let is_new = |saved: &SavedGame| known.insert(fingerprint(saved)) && !own_news.outdates(saved);
    let new_saves: Vec<SavedGame> = saves.into_iter().filter(is_new).collect();
    for saved in &new_saves {
        their_news.add_copy(saved);
    }
    let outdated: Vec<String> = own_saves
        .extract_if(.., |(_, saved)| their_news.outdates(saved))
        .map(|(key, _)| key)
        .collect();

    // Nothing goes until what takes its place is stored.
    let added = Added { games: new_saves.len(), results };
    for saved in new_saves {
        let key = named::free_key(store, &saved);
        store.write(&key, &saved.to_bytes(), mode)?;
        own_saves.push((key, saved));
    }
    store.append_lines(history::KEY, new_lines.into_iter().map(|(_, line)| line))?;
    outdated.iter().try_for_each(|key| store.remove(key))?;
    own_saves.retain(|(_, saved)| saved.name.is_none());
    own_saves.sort_by_key(|(_, saved)| Reverse(saved.time));
    let mut index = Index::of(&own_saves);
    index.enforce_limit(store)?;
    index.save(store).map(|()| added)
}

fn lines_of(history: &str) -> HashSet<&str> {
    history.lines().filter(|line| line.starts_with('{')).collect()
}
