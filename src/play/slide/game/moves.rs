//! All that can happen to a puzzle while it is played.

use std::time::Duration;

use super::SlideGame;
use crate::games::slide::{MoveError, Puzzle, Timing, Turn};
use crate::games::{Reason, Refusal, Round, Verdict};
use crate::play::slide::mode::SlideMode;
use crate::session::{Game, Happening, Playable, StartedFrom};
use crate::store::PictureEntry;

pub enum Move {
    Turn(Turn),
    /// This much time passes on the clock.
    Wait(Duration),
    /// The coach has given a hint, or has made a move itself.
    TakeHelp(Reason),
    /// Starts the same shuffle again.
    Reset,
    /// Brings back the puzzle as it was before a reset.
    TakeBackReset(Box<Puzzle>),
    /// Plays on after the time has run out, for no points.
    FinishUnscored,
    /// Goes on to the lesson's next board, or to Auto's next size.
    Advance,
    SwitchTo(SlideMode),
    SetTiming(Timing),
    SetPaused(bool),
    SetTeaching(bool),
    ShowNumbers(bool),
    /// Puts another picture on the tiles, or the same picture with a new name or crop.
    SetPicture(PictureEntry),
    /// Shows the whole picture that a friend sent.
    Uncover,
    /// A named save now holds all the moves so far.
    NoteNamedSave,
}

impl Playable for SlideGame {
    type Move = Move;
    type Refusal = Refusal<MoveError>;

    fn apply(&mut self, turn: Move) -> Result<Vec<Happening>, Self::Refusal> {
        use Happening::Adjusted;
        Ok(match turn {
            Move::Turn(turn) => {
                let verdict = self.run.round.play(turn)?;
                self.has_unsaved_moves = true;
                Happening::of_move(verdict != Verdict::Open)
            }
            Move::Wait(_) if self.is_round_over() => return Err(Refusal::RoundIsOver),
            Move::Wait(time) => {
                self.run.round.spend(time);
                vec![if self.is_round_over() { Happening::RoundEnded } else { Happening::ClockRan }]
            }
            Move::TakeHelp(help) => Happening::of_help(&mut self.run, help),
            Move::Reset => self.reset(),
            Move::TakeBackReset(puzzle) => {
                self.run.round = *puzzle;
                self.has_unsaved_moves = true;
                vec![Happening::Played]
            }
            Move::FinishUnscored => {
                self.run.finish_unscored();
                // The day has its result by now, so what follows is only a replay.
                if self.run.daily.is_some() {
                    self.run.add_reason(Reason::Replayed);
                }
                vec![Happening::RoundBegun]
            }
            Move::Advance => {
                self.advance();
                vec![Happening::RoundBegun]
            }
            Move::SwitchTo(mode) => Adjusted.if_changed(&mut self.mode, mode),
            Move::SetTiming(timing) => Adjusted.if_changed(&mut self.run.round.timing, timing),
            Move::SetPaused(is_paused) => Adjusted.if_changed(&mut self.is_paused, is_paused),
            Move::SetTeaching(is_teaching) => {
                Adjusted.if_changed(&mut self.is_teaching, is_teaching)
            }
            Move::ShowNumbers(are_shown) => Adjusted.if_changed(&mut self.numbers, Some(are_shown)),
            Move::SetPicture(picture) => Adjusted.if_changed(&mut self.picture, picture),
            Move::Uncover => Adjusted.if_changed(&mut self.is_covered, false),
            Move::NoteNamedSave => Adjusted.if_changed(&mut self.has_unsaved_moves, false),
        })
    }
}

impl SlideGame {
    fn reset(&mut self) -> Vec<Happening> {
        let ends_first_try = self.run.daily.is_some() && !self.is_second_try();
        self.run.reset();
        self.has_unsaved_moves &= !self.run.scores.is_empty();
        ends_first_try
            .then_some(Happening::FirstTryGivenUp)
            .into_iter()
            .chain([Happening::RoundBegun])
            .collect()
    }

    /// Goes on to the next drill or size. A next size no longer belongs to a day, a code or a
    /// friend.
    fn advance(&mut self) {
        if let Some(drill) = self.drill() {
            self.run.round = Puzzle::new(drill.next_board(), Timing::Untimed);
            return self.run.scores.push(0);
        }
        self.run.advance();
        self.run.daily = None;
        self.sender = None;
        if !matches!(self.identity.started_from, StartedFrom::Link(_)) {
            self.identity.started_from = StartedFrom::Own;
        }
    }
}
