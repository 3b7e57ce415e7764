//! The puzzle in a few words.

use std::time::Duration;

use super::game::{Sender, SlideGame};
use crate::framework::wording::clock_face;
use crate::games::Round;
use crate::games::slide::drill::Drill;
use crate::games::slide::{Puzzle, Timing};
use crate::words::{Phrase, phrase};

/// The time left, or the time used when there is no countdown.
pub fn puzzle_clock(puzzle: &Puzzle) -> String {
    match puzzle.seconds_left() {
        Some(left) => clock_face(Duration::from_secs(left.into())),
        None if puzzle.timing == Timing::Overtime => {
            format!("+{}", clock_face(puzzle.elapsed().saturating_sub(puzzle.time_limit())))
        }
        None => clock_face(puzzle.elapsed()),
    }
}

/// How far a game has come. A mode with no clock says nothing of time.
pub fn progress_of_game(game: &SlideGame) -> Phrase {
    let puzzle = &game.run.round;
    match game.drill() {
        Some(drill) => drill_name(drill),
        None if game.mode.rules().is_timed || puzzle.is_solved() => progress(puzzle),
        None => phrase!("size-and-moves", size = puzzle.size().to_string(), moves = puzzle.moves()),
    }
}

/// How far an unfinished puzzle has come.
pub fn progress(puzzle: &Puzzle) -> Phrase {
    let size = puzzle.size().to_string();
    if puzzle.is_solved() {
        phrase!("size-solved", size)
    } else if puzzle.seconds_left().is_some() {
        phrase!("time-left", size, time = puzzle_clock(puzzle))
    } else {
        phrase!("time-used", size, time = clock_face(puzzle.elapsed()))
    }
}

pub fn moves_in_time(moves: u32, time: Duration) -> Phrase {
    phrase!("moves-in-time", moves, time = clock_face(time))
}

pub fn senders_result(Sender { moves, seconds, assisted }: Sender) -> Phrase {
    phrase!(
        "senders-result",
        moves,
        time = clock_face(Duration::from_secs(seconds.into())),
        hinted = assisted
    )
}

pub fn drill_name(drill: Drill) -> Phrase {
    phrase!("drill-number", drill = drill.number(), drills = Drill::all().count())
}
