//! The unfinished games in the order in which they were played, so that the latest of a mode is
//! found without reading the rest. It is made again from the games if it is lost.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::file::SavedGame;
use crate::session::game::{AnyGame, Provenance};
use crate::session::mode::{GameKind, Mode};
use crate::session::progress::GameId;
use crate::store::names::file_name;
use crate::store::{Error, Store, WriteMode, document};

pub const FOLDER: &str = "games";
const KEY: &str = "games/index.txt";
/// Beyond this, the unfinished game that was played longest ago goes.
pub const MOST_GAMES: usize = 5000;

/// The games that one way in continues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot(String);

impl Slot {
    pub fn own(mode: Mode) -> Self {
        Self(format!("{} own {}", mode.kind().name(), mode.name()))
    }

    pub fn given(kind: GameKind, provenance: &Provenance) -> Self {
        Self(format!("{} {provenance}", kind.name()))
    }

    pub fn of(game: &AnyGame) -> Self {
        match &game.identity().provenance {
            Provenance::Own => Self::own(game.mode()),
            given => Self::given(game.mode().kind(), given),
        }
    }
}

/// A line for each game, the latest first: the name of its file, and its slot.
pub struct Index(String);

impl Index {
    /// Files that were put in the folder by hand are not in it until [`Self::repaired`] finds them.
    pub fn load(store: &Store) -> Result<Self, Error> {
        match store.read(KEY, document::MOST_BYTES)?.and_then(|file| String::from_utf8(file).ok()) {
            Some(text) if text.ends_with('\n') => Ok(Self(text)),
            _ => Ok(Self::repaired(store).0),
        }
    }

    /// Reads every game, and returns them too, the latest first.
    pub fn repaired(store: &Store) -> (Self, Vec<(String, SavedGame)>) {
        let text = store.storage.read(KEY, document::MOST_BYTES).unwrap_or_default();
        let old = Self(String::from_utf8_lossy(&text).into_owned());
        let ranks: HashMap<String, usize> = old.keys().zip(0..).collect();
        let keys = store.keys_in(FOLDER).into_iter().filter(|key| key.ends_with(".toml"));
        let mut games: Vec<_> = keys
            .filter_map(|key| Some((key.clone(), store.load_or_report(&key, SavedGame::parse)?)))
            .collect();
        games.sort_by_key(|(key, saved)| {
            (ranks.get(key).copied().unwrap_or(usize::MAX), Reverse(saved.time))
        });
        (Self::of(&games), games)
    }

    pub fn of(games: &[(String, SavedGame)]) -> Self {
        Self(games.iter().map(|(key, saved)| line_of(key, &Slot::of(&saved.game))).collect())
    }

    pub fn save(&self, store: &Store) -> Result<(), Error> {
        if self.0.is_empty() {
            store.remove(KEY)
        } else {
            store.write(KEY, self.0.as_bytes(), WriteMode::Quick)
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.lines().map(|(name, _)| key_of(name))
    }

    pub fn keys_in(&self, slot: &Slot) -> impl Iterator<Item = String> {
        self.lines().filter(|(_, own)| *own == slot.0).map(|(name, _)| key_of(name))
    }

    /// A game has more than one file if two copies of it have gone different ways.
    pub fn keys_of(&self, id: GameId) -> impl Iterator<Item = String> {
        let start = id.to_string();
        self.lines().filter(move |(name, _)| name.starts_with(&start)).map(|(name, _)| key_of(name))
    }

    /// The files of the games played last, that `load` can read: of each kind, and of each mode's own.
    pub fn latest<T>(&self, mut load: impl FnMut(&str) -> Option<T>) -> Vec<T> {
        let mut filled: Vec<&str> = Vec::new();
        let mut games = Vec::new();
        for (name, slot) in self.lines() {
            let (kind, rest) = slot.split_once(' ').unwrap_or_default();
            let is_wanted =
                !filled.contains(&kind) || (rest.starts_with("own") && !filled.contains(&slot));
            if is_wanted && let Some(game) = load(&key_of(name)) {
                filled.extend([kind, slot]);
                games.push(game);
            }
        }
        games
    }

    /// Returns whether that is a change.
    pub fn put_first(&mut self, key: &str, slot: &Slot) -> bool {
        let line = line_of(key, slot);
        let is_change = !self.0.starts_with(&line);
        if is_change {
            self.remove(key);
            self.0.insert_str(0, &line);
        }
        is_change
    }

    pub fn remove(&mut self, key: &str) {
        let start = format!("{} ", name_in(key));
        self.0 = self.0.split_inclusive('\n').filter(|line| !line.starts_with(&start)).collect();
    }

    /// Deletes the games beyond the limit, and has the player told.
    pub fn enforce_limit(&mut self, store: &Store) -> Result<(), Error> {
        let oldest: Vec<String> =
            self.lines().skip(MOST_GAMES).map(|(name, _)| key_of(name)).collect();
        if !oldest.is_empty() {
            oldest.iter().try_for_each(|key| store.remove(key))?;
            self.0 = self.0.split_inclusive('\n').take(MOST_GAMES).collect();
            store.discover(Error::TooManyGames { count: oldest.len(), most: MOST_GAMES });
        }
        Ok(())
    }

    fn lines(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_name = |(name, _): &(&str, &str)| !name.contains(['/', '\\', ':']);
        self.0.lines().filter_map(|line| line.split_once(' ')).filter(is_name)
    }
}

fn key_of(name: &str) -> String {
    format!("{FOLDER}/{name}.toml")
}

fn name_in(key: &str) -> &str {
    file_name(key).trim_end_matches(".toml")
}

fn line_of(key: &str, slot: &Slot) -> String {
    format!("{} {}\n", name_in(key), slot.0)
}

/// The key for a game's file: its id, with a number if another copy of it has that.
pub fn free_key(store: &Store, folder: &str, id: GameId) -> String {
    store.free_key(|number| {
        if number == 1 {
            format!("{folder}/{id}.toml")
        } else {
            format!("{folder}/{id}-{number}.toml")
        }
    })
}
