//! Picture Slide in a save.

use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Sender, SlideGame};
use crate::games::Reason;
use crate::games::slide::{Board, Puzzle, Shuffle, Shuffling, Timing, Turn};
use crate::play::slide::mode::SlideMode;
use crate::session::saves::RunFields;
use crate::session::{GameFields, StoredGame};
use crate::store::{Cause, PictureFields};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum TimingName {
    Countdown,
    Untimed,
    Overtime,
    /// Untimed, and gently shuffled.
    Gentle,
}

#[derive(Serialize, Deserialize)]
struct SlideFields {
    /// Format 1 has this switch in place of a mode.
    #[serde(default, skip_serializing)]
    auto: bool,
    #[serde(flatten)]
    run: RunFields,
    #[serde(flatten)]
    picture: PictureFields,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    numbers: Option<bool>,
    timing: TimingName,
    milliseconds: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    paused: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    teaching: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    unsaved_moves: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    covered: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sender: Option<Sender>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shuffle_seed: Option<u32>,
    shuffle: String,
    /// This field is last and required, so that a file cut short is never taken for a whole one.
    #[serde(skip_serializing)]
    moves: String,
}

pub fn fields_of(game: &SlideGame) -> GameFields {
    let GameFields { mut text, .. } = GameFields::of(&SlideFields::of(game));
    // The moves can be very long and need no escaping, so they bypass the slower TOML writer.
    text.extend(["moves = \"", game.run.round.turn_words().trim_start(), "\"\n"]);
    GameFields { text, picture: Some(game.picture.clone()) }
}

pub fn read(mut stored: StoredGame) -> Result<SlideGame, Cause> {
    stored.fields::<SlideFields>()?.game(stored)
}

impl SlideFields {
    fn of(game: &SlideGame) -> Self {
        let puzzle = &game.run.round;
        Self {
            auto: false,
            run: (&game.run).into(),
            picture: (&game.picture).into(),
            numbers: game.numbers,
            timing: match puzzle.timing {
                _ if puzzle.is_gentle() => TimingName::Gentle,
                Timing::Countdown => TimingName::Countdown,
                Timing::Untimed => TimingName::Untimed,
                Timing::Overtime => TimingName::Overtime,
            },
            milliseconds: puzzle.elapsed().as_millis().try_into().unwrap_or(u32::MAX),
            paused: game.is_paused,
            teaching: game.is_teaching,
            unsaved_moves: game.has_unsaved_moves,
            covered: game.is_covered,
            sender: game.sender,
            shuffle_seed: puzzle.shuffle.map(|shuffle| shuffle.seed),
            shuffle: puzzle.start().to_string(),
            moves: String::new(),
        }
    }

    fn game(self, stored: StoredGame) -> Result<SlideGame, Cause> {
        let start: Board = self.shuffle.parse().map_err(Cause::damaged)?;
        let (timing, shuffling) = match self.timing {
            TimingName::Countdown => (Timing::Countdown, Shuffling::Full),
            TimingName::Untimed => (Timing::Untimed, Shuffling::Full),
            TimingName::Overtime => (Timing::Overtime, Shuffling::Full),
            TimingName::Gentle => (Timing::Untimed, Shuffling::Gentle),
        };
        let mut puzzle = Puzzle::new(start, timing);
        puzzle.shuffle =
            self.shuffle_seed.map(|seed| Shuffle { size: start.size(), shuffling, seed });
        let was_reset = self.run.implies_reset();
        let mut run =
            self.run.replay(puzzle, self.moves.split_whitespace().map(Turn::from_word))?;
        if was_reset {
            run.add_reason(Reason::Reset);
        }
        run.round.spend(Duration::from_millis(self.milliseconds.into()));
        let old_mode = match (shuffling, self.auto) {
            (Shuffling::Gentle, false) => SlideMode::Gentle,
            (Shuffling::Full, false) => SlideMode::OneBoard,
            (_, true) => SlideMode::Auto,
        };
        let mode = stored.mode.map_or(Some(old_mode), |name| SlideMode::named(&name));
        Ok(SlideGame {
            identity: stored.identity,
            mode: mode.ok_or_else(|| Cause::damaged("mode"))?,
            run,
            picture: self.picture.entry()?,
            numbers: self.numbers,
            is_paused: self.paused,
            is_teaching: self.teaching,
            has_unsaved_moves: self.unsaved_moves,
            is_covered: self.covered,
            sender: self.sender,
        })
    }
}
