//! What the middle layer needs to know of each kind of game, and the list of those kinds.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::game::AnyGame;
use super::history::{DailyResult, Day, Punctuality, Records};
use super::identity::Identity;
use super::last_used::LastUsed;
use super::mode::{GameName, Mode, StoredMode};
use super::new_game::NewGame;
use super::result::RoundResult;
use crate::games::{Daily, RecordBlockers};
use crate::store::Cause;

/// How one kind of game is started, read from a save, and counted.
pub trait GameKind: Sync {
    fn name(&self) -> GameName;
    fn modes(&self) -> Vec<Mode>;
    /// What the game's card on the menu starts, when there is nothing to continue.
    fn usual_game(&self, last_used: &LastUsed) -> NewGame;
    /// Makes a game from what [`super::Game::save`] wrote, in this version or any earlier one.
    fn read_save(&self, stored: StoredGame) -> Result<AnyGame, Cause>;

    /// Other names that earlier versions wrote in this game's saves.
    fn older_names(&self) -> &'static [&'static str] {
        &[]
    }

    /// The stars that a finished round has earned. `blockers` is the history's own judgement.
    fn stars(&self, _result: &RoundResult, _blockers: RecordBlockers) -> u8 {
        0
    }

    /// What a finished round has achieved, under names of the game's own choosing. The history keeps
    /// the most stars earned under each name, in [`Records::achievements`].
    fn achievements(&self, _result: &RoundResult, _blockers: RecordBlockers) -> Vec<String> {
        Vec::new()
    }

    /// Which of [`Records::charts`] counts this win by its effort, if any does.
    fn chart(&self, _result: &RoundResult) -> Option<usize> {
        None
    }

    fn daily(&self) -> Option<&dyn DailyRules> {
        None
    }
}

/// A save, once the middle layer has read its own part.
pub struct StoredGame {
    pub identity: Identity,
    /// The game's name in the save, which may be one of its older names.
    pub game: String,
    /// Some earlier versions wrote no mode.
    pub mode: Option<String>,
    pub(super) fields: toml::Table,
}

impl StoredGame {
    /// The game's own fields.
    pub fn fields<T: DeserializeOwned>(&mut self) -> Result<T, Cause> {
        std::mem::take(&mut self.fields).try_into().map_err(|_| Cause::Corrupt)
    }
}

/// How a game's daily is dealt and scored.
pub trait DailyRules {
    fn most_stars(&self) -> u8;
    /// Deals the day's game. `reasons` keep that game out of the records from the start.
    fn deal(&self, daily: Daily, reasons: RecordBlockers) -> NewGame;

    /// The day's result after one more round. `so_far` is an unfinished result, if there is one.
    /// Unless a game says otherwise, its daily is a single round.
    fn add_round(&self, _so_far: Option<Day>, round: &DailyRound) -> Day {
        Day::of_round(round.result, round.blockers, round.stars, round.timing)
    }

    /// The stars of a day from format 1, which stored only the day's outcome.
    fn old_stars(&self, result: DailyResult) -> u8 {
        result.is_won().into()
    }

    /// Adds the rounds of a day from format 1 to the statistics.
    fn count_old_day(&self, _result: DailyResult, _records: &mut Records) {}
}

/// A finished round of a daily, as the history judges it.
pub struct DailyRound<'a> {
    pub result: &'a RoundResult,
    /// How many rounds its game had before it.
    pub earlier_rounds: u32,
    pub blockers: RecordBlockers,
    pub stars: u8,
    pub timing: Punctuality,
}

/// The files of format 1, which had a shape of their own for each game.
#[derive(Clone, Copy)]
pub struct OlderFormat {
    pub reader: fn() -> Box<dyn OlderFiles>,
    /// The mode of the finished rounds that format 1 stored.
    pub mode_of_rounds: Mode,
}

/// Gathers files of format 1, and turns them into today's.
pub trait OlderFiles {
    /// Takes a file if it belongs to format 1, and ignores it otherwise.
    fn take(&mut self, key: &str, bytes: &[u8], games: &Games) -> Result<(), Cause>;
    /// Converts the old files that have been collected. Returns history lines, and saves.
    fn convert(self: Box<Self>) -> (String, Vec<Vec<u8>>);
}

/// Every kind of game that the program has. It is cheap to clone.
#[derive(Clone)]
pub struct Games {
    pub kinds: Arc<[&'static dyn GameKind]>,
    pub older_format: OlderFormat,
}

impl Games {
    /// The kind with this name, or with this older name.
    pub fn kind(&self, name: &str) -> Option<&'static dyn GameKind> {
        self.kinds
            .iter()
            .copied()
            .find(|kind| kind.name() == name || kind.older_names().contains(&name))
    }

    /// Finds a stored mode. A mode that has since become a game is found by its name alone.
    pub fn mode(&self, stored: &StoredMode) -> Option<Mode> {
        let (game, name) = stored.names()?;
        let mode_in = |game| self.kind(game)?.modes().into_iter().find(|mode| mode.name == name);
        mode_in(game).or_else(|| mode_in(name))
    }
}
