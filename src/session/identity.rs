//! What tells one game from another, and where it came from.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use crate::session::progress::GameId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub id: GameId,
    pub started_from: StartedFrom,
}

/// How a game was started. Starting in the same way again continues that game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartedFrom {
    /// The menu, a list of modes or the command line.
    Own,
    Daily(Date),
    Code(String),
    /// A link, known by a hash of its options.
    Link(GameId),
    /// A file that a friend sent, known by a hash of its contents.
    Friend(GameId),
}

impl Identity {
    pub fn new(id: GameId, started_from: StartedFrom) -> Self {
        Self { id, started_from }
    }
}

impl fmt::Display for StartedFrom {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own => write!(out, "own"),
            Self::Daily(date) => write!(out, "daily {date}"),
            Self::Code(code) => write!(out, "code {code}"),
            Self::Link(hash) => write!(out, "link {hash}"),
            Self::Friend(hash) => write!(out, "friend {hash}"),
        }
    }
}

impl FromStr for StartedFrom {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("own", "") => Ok(Self::Own),
            ("daily", date) => date.parse().map(Self::Daily).map_err(drop),
            ("code", code) => Ok(Self::Code(code.to_owned())),
            ("link", hash) => hash.parse().map(Self::Link).map_err(drop),
            ("friend", hash) => hash.parse().map(Self::Friend).map_err(drop),
            _ => Err(()),
        }
    }
}
