//! A finished puzzle, for its result screen.

use std::time::Duration;

use super::card::card;
use super::replay::Replay;
use super::sending;
use super::wording::moves_in_time;
use crate::framework::pictures::Art;
use crate::framework::runtime::{Context, Route};
use crate::framework::wording::{clock_face, mode_name};
use crate::framework::{PastRound, ShareCard};
use crate::games::slide::stars::{MOST, Par};
use crate::games::slide::{Board, Puzzle, Timing, Turn};
use crate::games::{Challenge, Reason, Round, Run};
use crate::session::history::PastGame;
use crate::words::{Phrase, phrase};

pub struct PastPuzzle {
    past: PastGame,
    run: Run<Puzzle>,
}

impl PastPuzzle {
    /// Plays the stored moves again. Returns `None` if they do not make a puzzle.
    pub fn of(past: &PastGame) -> Option<Self> {
        let mut words = past.moves.split(' ');
        let mut puzzle = puzzle_of(words.next()?)?;
        for word in words {
            puzzle.play(Turn::from_word(word)?).ok()?;
        }
        puzzle.spend(Duration::from_millis(past.milliseconds.into()));
        Some(Self { past: past.clone(), run: past.run_of(puzzle) })
    }
}

/// The untimed puzzle that a code, or a board that is written out, stands for.
pub fn puzzle_of(deal: &str) -> Option<Puzzle> {
    let mut puzzle = match deal.parse::<Challenge>() {
        Ok(code) => code.puzzle()?,
        Err(_) => deal.parse::<Board>().ok()?.into(),
    };
    puzzle.timing = Timing::Untimed;
    Some(puzzle)
}

impl PastRound for PastPuzzle {
    fn name(&self) -> Phrase {
        let size = self.run.round.size().to_string().into();
        if self.past.daily.is_some() {
            size
        } else {
            Phrase::list([mode_name(self.past.mode), size])
        }
    }

    fn outcome(&self) -> Phrase {
        let puzzle = &self.run.round;
        if puzzle.is_solved() {
            moves_in_time(puzzle.moves(), puzzle.elapsed())
        } else {
            phrase!("time-is-up")
        }
    }

    fn card(&self) -> ShareCard {
        card(&self.run, clock_face(self.run.round.elapsed()))
    }

    fn review(&self, art: Option<&Art>) -> Route {
        Replay::of(&self.run.round, art.map(|art| art.entry.clone()), Vec::new())
    }

    fn stars(&self) -> Option<(u8, u8)> {
        let (puzzle, blockers) = (&self.run.round, self.past.blockers);
        // A child's win is shown in full, though the album counts it as one star.
        let stars = if blockers.has(Reason::Gentle) {
            MOST
        } else {
            Par::of(puzzle.start()).stars(puzzle.moves(), blockers)
        };
        (puzzle.is_solved() && blockers.is_counted()).then_some((stars, MOST))
    }

    /// A solve at par gets half, and one in half as many moves gets all.
    fn merit(&self) -> f32 {
        let puzzle = &self.run.round;
        let par = if self.is_won() { Par::of(puzzle.start()).0 } else { 0 };
        (par as f32 / (2 * puzzle.moves().max(1)) as f32).min(1.0)
    }

    fn is_won(&self) -> bool {
        self.run.round.is_solved()
    }

    fn can_be_sent(&self) -> bool {
        self.run.round.is_solved()
    }

    fn send(&self, art: &Art, context: &mut Context) {
        sending::send(&self.run, art, context);
    }
}
