//! The text of a save. It holds a deal and its moves, which are played again on loading, so a
//! file can never describe a position that the rules do not allow.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use twox_hash::XxHash3_64;

use super::colors::ColorsFields;
use super::reverse::ReverseFields;
use super::riddle::RiddleFields;
use super::slide::SlideFields;
use crate::games::slide::Turn;
use crate::session::game::{AnyGame, Identity, Revision};
use crate::session::progress::GameId;
use crate::store::{Cause, document};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// What the player called this copy; `None` for a game that saved itself.
    pub name: Option<String>,
    pub date: Date,
    /// Milliseconds since 1970.
    pub time: u64,
    pub game: AnyGame,
}

/// Format 1 has no `from` or `time`, and an `id` only for a reverse game.
#[derive(Serialize, Deserialize)]
struct SaveFile {
    /// Which opening of the game wrote the file. Another window finds by it that the file is not its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    writer: Option<GameId>,
    id: Option<GameId>,
    from: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    date: Date,
    #[serde(default)]
    time: u64,
    #[serde(flatten)]
    game: GameFields,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum GameFields {
    Colors(ColorsFields),
    #[serde(alias = "inquiry")]
    Reverse(ReverseFields),
    Riddle(RiddleFields),
    Slide(SlideFields),
}

impl SavedGame {
    /// What all copies of this save share: the game's id, mixed with the name if there is one.
    pub fn family(&self) -> GameId {
        let id = self.game.identity().id;
        self.name.as_ref().map_or(id, |name| GameId::derived(&format!("{id} {name}")))
    }

    /// The key of the file that it was read from.
    pub fn key(&self) -> Option<&str> {
        self.game.identity().file.as_deref()
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let SaveFile { id, from, name, date, time, game, .. } = document::from_bytes(bytes)?;
        let provenance =
            from.as_deref().unwrap_or("own").parse().map_err(|()| Cause::damaged("from"))?;
        let revision = Revision::Saved(XxHash3_64::oneshot(bytes));
        if from.is_some() && id.is_none() {
            return Err(Cause::damaged("id"));
        }
        let identity = Identity { id: id.unwrap_or_default(), provenance, revision, file: None };
        let mut game: AnyGame = match game {
            GameFields::Colors(fields) => fields.game(identity)?.into(),
            GameFields::Reverse(fields) => fields.game(identity)?.into(),
            GameFields::Riddle(fields) => fields.game(identity)?.into(),
            GameFields::Slide(fields) => fields.game(identity)?.into(),
        };
        if from.is_none() {
            super::identify::identify(&mut game);
        }
        Ok(Self { name, date, time, game })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.written_by(None)
    }

    pub(super) fn written_by(&self, writer: Option<GameId>) -> Vec<u8> {
        let game = match &self.game {
            AnyGame::Colors(game) => GameFields::Colors(ColorsFields::of(game)),
            AnyGame::Reverse(session) => GameFields::Reverse(ReverseFields::of(&session.game)),
            AnyGame::Riddle(game) => GameFields::Riddle(RiddleFields::of(game)),
            AnyGame::Slide(game) => GameFields::Slide(SlideFields::of(game)),
        };
        let Identity { id, provenance, .. } = self.game.identity();
        let from = Some(provenance.to_string());
        let mut file = document::to_bytes(&SaveFile {
            writer,
            id: Some(*id),
            from,
            name: self.name.clone(),
            date: self.date,
            time: self.time,
            game,
        });
        if let AnyGame::Slide(game) = &self.game {
            // However long this line has grown it must cost little, and it needs no escaping.
            let mut words = Vec::new();
            Turn::write_all(game.run.round.turns(), &mut words);
            file.extend([b"moves = \"", words.trim_ascii_start(), b"\"\n"].concat());
        }
        file
    }

    /// Whether a file is what this writer last wrote.
    pub(super) fn is_written_by(file: &[u8], writer: GameId) -> bool {
        let line = format!("writer = \"{writer}\"");
        file.split(|&byte| byte == b'\n').nth(1) == Some(line.as_bytes())
    }
}
