//! Picture Slide in a save.

use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::run::RunFields;
use crate::games::Reason;
use crate::games::slide::{Board, Puzzle, Shuffle, Shuffling, Timing, Turn};
use crate::session::game::{Identity, Sender, SlideGame};
use crate::session::mode::SlideMode;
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
pub(super) struct SlideFields {
    mode: Option<SlideMode>,
    /// Format 1 has this in place of a mode.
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
    /// Last and required, so that a file cut short is never taken for a whole one.
    #[serde(skip_serializing)]
    moves: String,
}

impl SlideFields {
    pub fn of(game: &SlideGame) -> Self {
        let puzzle = &game.run.round;
        Self {
            mode: Some(game.mode),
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

    pub fn game(self, identity: Identity) -> Result<SlideGame, Cause> {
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
        Ok(SlideGame {
            identity,
            mode: self.mode.unwrap_or(old_mode),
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
