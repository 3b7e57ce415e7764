//! A saved game in a few words, and the offer to continue it.

use std::time::Duration;

use crate::games::colors::Level;
use crate::games::round::Round;
use crate::games::slide::Puzzle;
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
    clock_face(
        puzzle.seconds_left().map_or(puzzle.elapsed(), |left| Duration::from_secs(left.into())),
    )
}

pub fn summary(game: &SavedGame) -> Phrase {
    match game {
        SavedGame::Colors(game) => {
            let round = &game.run.round;
            let guess =
                (round.rows().len() + usize::from(!round.is_solved())).min(round.rules().guesses());
            Phrase::ColorsSummary { level: round.stage().level().map(Level::number), guess }
        }
        SavedGame::Slide(game) => {
            let puzzle = &game.run.round;
            let (size, time) = (puzzle.size().to_string(), puzzle_clock(puzzle));
            if puzzle.seconds_left().is_some() {
                Phrase::TimeLeft { size, time }
            } else {
                Phrase::TimeUsed { size, time }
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
