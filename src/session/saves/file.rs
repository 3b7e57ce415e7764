//! The text of a save. It holds a deal and its moves, which are played again on loading, so a
//! file can never describe a position that the rules do not allow.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::session::game::{AnyGame, Source};
use crate::session::identity::Identity;
use crate::session::kind::{Games, StoredGame};
use crate::session::progress::GameId;
use crate::store::{Cause, PictureEntry, document};

#[derive(Clone)]
pub struct SavedGame {
    /// What the player called this copy; `None` for a game that saved itself.
    pub name: Option<String>,
    pub date: Date,
    /// When the save was written, in milliseconds since 1970.
    pub time: u64,
    /// The time of an earlier save that was dated later than this one, by a clock that ran ahead.
    pub follows: Option<u64>,
    pub game: AnyGame,
}

/// The fields that every save begins with. Format 1 lacks the optional ones.
#[derive(Serialize, Deserialize)]
pub struct Heading {
    /// Which opening of the game wrote the file. This tells a window that a file is not its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    writer: Option<GameId>,
    pub id: Option<GameId>,
    pub from: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    pub date: Date,
    #[serde(default)]
    pub time: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<u64>,
    pub game: String,
    pub mode: Option<String>,
}

#[derive(Deserialize)]
struct SaveFile {
    #[serde(flatten)]
    heading: Heading,
    #[serde(flatten)]
    fields: toml::Table,
}

impl SavedGame {
    pub fn parse(bytes: &[u8], games: &Games) -> Result<Self, Cause> {
        let SaveFile { heading, fields } = document::from_bytes(bytes)?;
        let Heading { id, from, name, date, time, follows, game, mode, .. } = heading;
        if from.is_some() && id.is_none() {
            return Err(Cause::damaged("id"));
        }
        let started_from =
            from.as_deref().unwrap_or("own").parse().map_err(|()| Cause::damaged("from"))?;
        let identity = Identity::new(id.unwrap_or_default(), started_from);
        let kind = games.kind(&game).ok_or_else(|| Cause::damaged("game"))?;
        let game = kind.read_save(StoredGame { identity, game, mode, fields })?;
        Ok(Self { name, date, time, follows, game })
    }

    /// What all copies of this save share: the game's id, mixed with the name if there is one.
    pub fn family(&self) -> GameId {
        let id = self.game.identity().id;
        self.name.as_ref().map_or(id, |name| GameId::derived(&format!("{id} {name}")))
    }

    /// The key of the file that the save was read from.
    pub fn key(&self) -> Option<&str> {
        match &self.game.source {
            Source::File { key, .. } => Some(key),
            Source::New | Source::NamedSave(_) => None,
        }
    }

    /// The picture that the save needs from the library.
    pub fn picture(&self) -> Option<PictureEntry> {
        self.game.save().picture
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.written_by(None).0
    }

    /// The file as this writer writes it, and the picture that it needs.
    pub(super) fn written_by(&self, writer: Option<GameId>) -> (Vec<u8>, Option<PictureEntry>) {
        let Identity { id, started_from } = self.game.identity();
        let mode = self.game.mode();
        let mut file = document::to_bytes(&Heading {
            writer,
            id: Some(*id),
            from: Some(started_from.to_string()),
            name: self.name.clone(),
            date: self.date,
            time: self.time,
            follows: self.follows,
            game: mode.game.to_owned(),
            mode: Some(mode.name.to_owned()),
        });
        let fields = self.game.save();
        file.extend_from_slice(fields.text.as_bytes());
        (file, fields.picture)
    }

    /// Whether a file that begins with these bytes is what this writer last wrote.
    pub(super) fn is_written_by(start: &[u8], writer: GameId) -> bool {
        let line = format!("writer = \"{writer}\"");
        start.split(|&byte| byte == b'\n').nth(1) == Some(line.as_bytes())
    }
}
