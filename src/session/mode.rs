//! A way of playing a game, as far as the middle layer needs to know it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::Reason;

/// What saves, links and messages call a game.
pub type GameName = &'static str;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mode {
    pub game: GameName,
    /// What saves and messages call the mode. It must never change.
    pub name: &'static str,
    pub continued_by: ContinuedBy,
    /// What keeps every game of this mode out of the records, if anything does.
    pub blocker: Option<Reason>,
    /// Whether the mode's wins can earn a best time or a place in the best ten.
    pub is_ranked: bool,
}

/// What takes a player back to an unfinished game of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ContinuedBy {
    /// The game's card on the menu, as well as the mode's entry in the list of modes.
    Card,
    ModeList,
    /// The game is never saved. Only a page that is reloaded comes back to it.
    Nothing,
}

impl Mode {
    /// An ordinary mode: it is saved, counted and ranked.
    pub const fn new(game: GameName, name: &'static str) -> Self {
        Self { game, name, continued_by: ContinuedBy::ModeList, blocker: None, is_ranked: true }
    }

    #[must_use]
    pub const fn continued_by(self, continued_by: ContinuedBy) -> Self {
        Self { continued_by, ..self }
    }

    #[must_use]
    pub const fn blocked_by(self, blocker: Reason) -> Self {
        Self { blocker: Some(blocker), ..self }
    }

    #[must_use]
    pub const fn unranked(self) -> Self {
        Self { is_ranked: false, ..self }
    }
}

/// How the history names a mode. A later version may have modes that this one does not know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredMode {
    /// A mode that has the same name as its game.
    Only(String),
    /// Any other mode, as a map with one entry from the game's name to the mode's name.
    Of(BTreeMap<String, String>),
}

impl StoredMode {
    /// The name of the game, and the name of the mode.
    pub fn names(&self) -> Option<(&str, &str)> {
        match self {
            Self::Only(name) => Some((name, name)),
            Self::Of(names) => names.first_key_value().map(|(game, mode)| (&**game, &**mode)),
        }
    }
}

impl From<Mode> for StoredMode {
    fn from(Mode { game, name, .. }: Mode) -> Self {
        if game == name {
            Self::Only(name.to_owned())
        } else {
            Self::Of([(game.to_owned(), name.to_owned())].into())
        }
    }
}
