//! The text of a save. It holds a deal and its moves, which are played again on loading, so a
//! file can never describe a position that the rules do not allow.

use serde::{Deserialize, Serialize};

use super::SavedGame;
use super::colors::ColorsFields;
use super::slide::SlideFields;
use crate::games::dealer::Dealer;
use crate::games::round::{Origin, Round, Run};
use crate::store::{Flaw, document};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// What the player called it; empty for a game that saved itself.
    pub name: String,
    /// As YYYY-MM-DD.
    pub date: String,
    pub game: SavedGame,
}

#[derive(Serialize, Deserialize)]
struct SaveFile {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    date: String,
    #[serde(flatten)]
    game: GameFields,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum GameFields {
    Colors(ColorsFields),
    Slide(SlideFields),
}

impl Save {
    pub fn parse(bytes: &[u8]) -> Result<Self, Flaw> {
        let SaveFile { name, date, game } = document::from_bytes(bytes)?;
        let game = match game {
            GameFields::Colors(fields) => SavedGame::Colors(fields.game()?),
            GameFields::Slide(fields) => SavedGame::Slide(fields.game()?),
        };
        Ok(Self { name, date, game })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let game = match &self.game {
            SavedGame::Colors(game) => GameFields::Colors(game.into()),
            SavedGame::Slide(game) => GameFields::Slide(game.into()),
        };
        document::to_bytes(&SaveFile { name: self.name.clone(), date: self.date.clone(), game })
    }
}

/// All of a run but its present round.
#[derive(Serialize, Deserialize)]
pub(super) struct RunFields {
    /// In hexadecimal, since TOML's numbers are signed.
    seed: String,
    deals: u32,
    scores: Vec<u32>,
    retries: u32,
    #[serde(default)]
    assisted: bool,
    #[serde(with = "OriginName", default = "unknown_origin")]
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin", rename_all = "lowercase")]
enum OriginName {
    Fresh,
    Seeded,
    Chosen,
    Repeated,
}

fn unknown_origin() -> Origin {
    Origin::Chosen
}

impl<R> From<&Run<R>> for RunFields {
    fn from(run: &Run<R>) -> Self {
        Self {
            seed: format!("{:016x}", run.dealer.seed),
            deals: run.dealer.dealt,
            scores: run.banked.clone(),
            retries: run.retries,
            assisted: run.is_assisted,
            origin: run.origin,
        }
    }
}

impl RunFields {
    pub fn dealer(&self) -> Result<Dealer, Flaw> {
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| Flaw::damaged("seed"))?;
        Ok(Dealer { seed, dealt: self.deals })
    }

    /// The run in which `round` has had these turns.
    pub fn replay<R: Round>(
        self,
        mut round: R,
        turns: impl Iterator<Item = Option<R::Move>>,
    ) -> Result<Run<R>, Flaw> {
        for (number, turn) in (1..).zip(turns) {
            turn.and_then(|turn| round.play(turn).ok())
                .ok_or_else(|| Flaw::damaged(format!("move {number}")))?;
        }
        if self.scores.len() > 3 || self.scores.iter().any(|&score| score > 9999) {
            return Err(Flaw::damaged("scores"));
        }
        Ok(Run {
            round,
            dealer: self.dealer()?,
            banked: self.scores,
            retries: self.retries,
            origin: self.origin,
            is_assisted: self.assisted,
        })
    }
}
