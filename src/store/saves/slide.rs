//! Picture Slide in a save.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::RunFields;
use crate::games::round::{Round, Run};
use crate::games::slide::{Board, Direction, Puzzle, Shove, Timing, Turn};
use crate::store::Flaw;
use crate::store::pictures::{PictureEntry, PictureFields};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlideGame {
    pub run: Run<Puzzle>,
    pub picture: PictureEntry,
    /// Whether a solved board leads to the next size.
    pub is_auto: bool,
    /// Whether the player has switched the tiles' numbers on or off.
    pub numbers: Option<bool>,
}

impl SlideGame {
    pub fn is_unfinished(&self) -> bool {
        self.run.is_unfinished() && (self.is_auto || !self.run.round.is_solved())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Timing", rename_all = "lowercase")]
enum TimingName {
    Countdown,
    Untimed,
    Overtime,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SlideFields {
    #[serde(flatten)]
    run: RunFields,
    #[serde(flatten)]
    picture: PictureFields,
    auto: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    numbers: Option<bool>,
    #[serde(with = "TimingName")]
    timing: Timing,
    milliseconds: u32,
    shuffle: String,
    /// Last and required, so that a file cut short is never taken for a whole one.
    moves: String,
}

impl From<&SlideGame> for SlideFields {
    fn from(game: &SlideGame) -> Self {
        let puzzle = &game.run.round;
        Self {
            run: (&game.run).into(),
            picture: (&game.picture).into(),
            auto: game.is_auto,
            numbers: game.numbers,
            timing: puzzle.timing,
            milliseconds: puzzle.elapsed().as_millis().try_into().unwrap_or(u32::MAX),
            shuffle: puzzle.start().to_string(),
            moves: puzzle.turns().iter().map(|&turn| word_for(turn)).collect::<Vec<_>>().join(" "),
        }
    }
}

impl SlideFields {
    pub fn game(self) -> Result<SlideGame, Flaw> {
        let start: Board = self.shuffle.parse().map_err(Flaw::damaged)?;
        let mut run = self.run.replay(
            Puzzle::new(start, self.timing),
            self.moves.split_whitespace().map(turn_from),
        )?;
        run.round.spend(Duration::from_millis(self.milliseconds.into()));
        Ok(SlideGame {
            run,
            picture: self.picture.entry()?,
            is_auto: self.auto,
            numbers: self.numbers,
        })
    }
}

/// A direction's letter for each tile that moves, `-` for undo and `+` for redo.
fn word_for(turn: Turn) -> String {
    match turn {
        Turn::Shove(Shove { direction, tiles }) => {
            direction.letter().to_string().repeat(tiles.into())
        }
        Turn::Undo => "-".to_owned(),
        Turn::Redo => "+".to_owned(),
    }
}

fn turn_from(word: &str) -> Option<Turn> {
    let tiles = u8::try_from(word.len()).ok()?;
    let shoves = Direction::ALL.map(|direction| Turn::Shove(Shove { direction, tiles }));
    shoves.into_iter().chain([Turn::Undo, Turn::Redo]).find(|&turn| word_for(turn) == word)
}
