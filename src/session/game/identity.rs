//! What tells one game from another, and where it came from.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use jiff::civil::Date;

use crate::games::Challenge;
use crate::games::slide::Board;
use crate::session::progress::GameId;
use crate::store::PictureEntry;

#[derive(Clone, Debug, Eq)]
pub struct Identity {
    pub id: GameId,
    pub provenance: Provenance,
    pub revision: Revision,
    /// The key of the file that the game was read from, whatever a sync tool has called it.
    pub file: Option<Arc<str>>,
}

/// The same save is equal to itself wherever it is kept.
impl PartialEq for Identity {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.provenance, self.revision) == (other.id, &other.provenance, other.revision)
    }
}

/// A game is continued by the same way in that began it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provenance {
    Own,
    Daily(Date),
    Code(String),
    /// With a hash of the link's options.
    Link(GameId),
    /// A puzzle that came as a file, with a hash of its picture and board.
    Friend(GameId),
}

/// The file that a game was opened from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Revision {
    /// None. The number tells it from other copies of the game.
    Unsaved(u64),
    /// With a hash of the file's contents.
    Saved(u64),
}

impl Identity {
    pub fn new(id: GameId, provenance: Provenance) -> Self {
        Self { id, provenance, revision: Revision::Unsaved(id.0), file: None }
    }
}

impl Provenance {
    pub fn friend(picture: &PictureEntry, board: Board) -> Self {
        Self::Friend(GameId::derived(&format!("{} {board}", picture.source.key())))
    }
}

impl Revision {
    pub fn number(self) -> u64 {
        match self {
            Self::Unsaved(number) | Self::Saved(number) => number,
        }
    }
}

impl fmt::Display for Provenance {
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

impl FromStr for Provenance {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("own", "") => Ok(Self::Own),
            ("daily", date) => date.parse().map(Self::Daily).map_err(drop),
            ("code", code) => {
                code.parse::<Challenge>().map(|code| Self::Code(code.to_string())).map_err(drop)
            }
            ("link", hash) => hash.parse().map(Self::Link).map_err(drop),
            ("friend", hash) => hash.parse().map(Self::Friend).map_err(drop),
            _ => Err(()),
        }
    }
}
