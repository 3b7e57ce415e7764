//! What the middle layer needs to know of any game in progress.

use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::identity::Identity;
use super::mode::Mode;
use super::progress::Progress;
use super::result::{Deal, RoundResult};
use crate::games::RecordBlockers;
use crate::store::PictureEntry;

/// The state of one game, from its first deal to its last round.
pub trait Game: Any + Send + Sync {
    fn identity(&self) -> &Identity;
    fn mode(&self) -> Mode;
    /// Whether there is something here that the player would not want to lose.
    fn is_unfinished(&self) -> bool;
    fn is_round_over(&self) -> bool;
    /// A word for the round's deal, and then a word for each move, with spaces between.
    fn moves(&self) -> String;
    /// The round's deal. `None` if the round has no place in the history.
    fn deal(&self) -> Option<Deal>;
    /// How the round came out. `None` while it is open, and if it has no place in the history.
    fn result(&self) -> Option<RoundResult>;
    /// The game's own part of its save. [`super::GameKind::read_save`] reads it back.
    fn save(&self) -> GameFields;

    /// How many levels, retries and resets came before the present round.
    fn round(&self) -> u32 {
        0
    }

    /// The time that the round has taken, or zero if the game has no clock.
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    /// What keeps the round out of the records.
    fn blockers(&self) -> RecordBlockers {
        RecordBlockers::from_iter(self.mode().blocker)
    }

    /// Adds the history's reasons why the round's deal may set no record, such as a hint on another
    /// device. A game that has its own [`Self::blockers`] must include these reasons there.
    fn add_reasons(&mut self, _reasons: RecordBlockers) {}

    /// What the player has worked out beside the moves, such as notes, with a word for each item.
    /// An import removes no copy of a game that has an item which the other copy lacks.
    fn jottings(&self) -> Vec<String> {
        Vec::new()
    }

    fn progress(&self) -> Progress {
        Progress { round: self.round(), moves: self.moves() }
    }
}

/// A game's own part of a save.
pub struct GameFields {
    /// Lines of TOML, with no tables.
    pub text: String,
    /// The picture that those lines name. The library keeps it for as long as the save needs it.
    pub picture: Option<PictureEntry>,
}

impl GameFields {
    pub fn of(fields: &impl Serialize) -> Self {
        let text = toml::to_string(fields).expect("a save has only text, numbers and lists");
        Self { text, picture: None }
    }
}

/// A game of any kind at one moment. It is cheap to clone, and only a session can play on from it.
#[derive(Clone)]
pub struct AnyGame {
    pub(super) game: Arc<dyn Game>,
    pub source: Source,
}

/// Where this copy of a game came from. That decides which file it is saved in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The game has just been dealt.
    New,
    /// The game was read from the file with this key, whose contents then had this hash.
    File { key: Arc<str>, hash: u64 },
    /// A named save, which playing never changes. The number tells this copy from any other.
    NamedSave(u64),
}

impl AnyGame {
    /// The game, if it is a `G`.
    pub fn as_a<G: Game>(&self) -> Option<&G> {
        (&*self.game as &dyn Any).downcast_ref()
    }

    /// The game, for code that is given only games of its own kind.
    pub fn known_as<G: Game>(&self) -> &G {
        self.as_a().expect("each kind of game is given only its own games")
    }
}

impl<G: Game> From<G> for AnyGame {
    fn from(game: G) -> Self {
        Self { game: Arc::new(game), source: Source::New }
    }
}

impl Deref for AnyGame {
    type Target = dyn Game;

    fn deref(&self) -> &dyn Game {
        &*self.game
    }
}
