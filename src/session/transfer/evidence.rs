//! Decides which copies of a game are outdated.
//!
//! A copy is outdated only on proof that dropping it loses no move: its moves must be the beginning
//! of another copy's moves, or of a finished round's. That other copy must have its notes too.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use twox_hash::XxHash3_64;

use crate::session::history::{Entry, EntryKind};
use crate::session::progress::{GameId, Progress};
use crate::session::saves::SavedGame;

/// All that is known of how far each game has come, by [`SavedGame::family`].
pub struct Evidence(HashMap<GameId, Facts>);

#[derive(Default)]
struct Facts {
    copies: Vec<Snapshot>,
    finished_rounds: Vec<Progress>,
}

/// What one copy of a game is compared by.
struct Snapshot {
    progress: Progress,
    jottings: HashSet<String>,
    /// Decides between copies that have the same moves. The greater is the newer.
    recency: (Duration, u64, u64),
}

impl Snapshot {
    fn of(saved: &SavedGame) -> Self {
        Self {
            progress: saved.game.progress(),
            jottings: saved.game.jottings().into_iter().collect(),
            recency: (saved.game.elapsed(), saved.time, fingerprint(saved)),
        }
    }

    fn supersedes(&self, other: &Self) -> bool {
        let has_all =
            self.progress.continues(&other.progress) && self.jottings.is_superset(&other.jottings);
        let has_more = self.progress != other.progress || self.jottings != other.jottings;
        has_all && (has_more || self.recency > other.recency)
    }
}

/// Two saves with the same fingerprint differ in nothing but the time of their writing.
pub fn fingerprint(saved: &SavedGame) -> u64 {
    XxHash3_64::oneshot(&SavedGame { time: 0, follows: None, ..saved.clone() }.to_bytes())
}

impl Evidence {
    pub fn of<'a>(
        saves: impl Iterator<Item = &'a SavedGame>,
        history: impl Iterator<Item = &'a Entry>,
    ) -> Self {
        let mut games: HashMap<GameId, Facts> = HashMap::new();
        for saved in saves {
            games.entry(saved.family()).or_default().copies.push(Snapshot::of(saved));
        }
        for entry in history {
            if let (EntryKind::Round { result, .. }, Some(facts)) =
                (&entry.kind, games.get_mut(&entry.game))
            {
                facts
                    .finished_rounds
                    .push(Progress { round: entry.round, moves: result.moves.clone() });
            }
        }
        Self(games)
    }

    pub fn outdates(&self, saved: &SavedGame) -> bool {
        let Some(Facts { copies, finished_rounds }) = self.0.get(&saved.family()) else {
            return false;
        };
        let own = Snapshot::of(saved);
        let here = &own.progress;
        let was_finished_later =
            |round: &Progress| round.continues(here) && !saved.game.is_round_over();
        if copies.iter().any(|copy| copy.supersedes(&own))
            || finished_rounds.iter().any(was_finished_later)
        {
            return true;
        }
        // A copy that rests between two rounds has its moves in the history already. It is outdated
        // once the game has gone on from there, but not if the game may have gone on from a round
        // that another device finished differently.
        let is_resting = finished_rounds
            .iter()
            .any(|round| round.moves == here.moves && round.round <= here.round);
        let has_parted = finished_rounds
            .iter()
            .any(|round| round.round == here.round && round.moves != here.moves);
        let mut reached = copies.iter().map(|copy| &copy.progress).chain(finished_rounds);
        is_resting && !has_parted && reached.any(|other| other.round > here.round)
    }
}
