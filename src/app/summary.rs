//! A saved game in a few words, and the offer to continue it.

use std::time::Duration;

use crate::games::colors::Level;
use crate::games::round::Round;
use crate::games::slide::{Puzzle, Timing};
use crate::store::saves::SavedGame;
use crate::ui::Notice;
use crate::words::Phrase;

/// Minutes and seconds, as a clock shows them.
pub fn clock_face(time: Duration) -> String {
    let seconds = time.as_secs().min(99 * 60 + 59);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A record time, to a tenth of a second.
pub fn fine_time(milliseconds: u32) -> String {
    format!(
        "{}.{}",
        clock_face(Duration::from_millis(milliseconds.into())),
        milliseconds % 1000 / 100
    )
}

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

pub fn summary(game: &SavedGame) -> Phrase {
    match game {
        SavedGame::Colors(game) => {
            let round = &game.run.round;
            let (level, guess) = (
                round.stage().level().map(Level::number),
                (round.rows().len() + 1).min(round.rules().guesses()),
            );
            level
                .filter(|_| round.is_solved())
                .map_or(Phrase::ColorsSummary { level, guess }, Phrase::LevelCleared)
        }
        SavedGame::Slide(game) => {
            let puzzle = &game.run.round;
            let size = puzzle.size().to_string();
            if puzzle.is_solved() {
                Phrase::SizeSolved(size)
            } else if puzzle.seconds_left().is_some() {
                Phrase::TimeLeft { size, time: puzzle_clock(puzzle) }
            } else {
                Phrase::TimeUsed { size, time: clock_face(puzzle.elapsed()) }
            }
        }
    }
}

/// The answers are to continue, to start a new game, and to leave.
pub fn offer<A>(game: &SavedGame, [resume, start_anew, leave]: [A; 3]) -> Notice<A> {
    Notice::new(
        "offer",
        Phrase::WelcomeBack,
        vec![Phrase::YouHaveAGame, summary(game)],
        vec![(Phrase::Continue, resume), (Phrase::NewGame, start_anew), (Phrase::Exit, leave)],
    )
}
