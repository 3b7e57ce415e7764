//! A game or a result in a few words.

use std::time::Duration;

use super::times::{clock_face, date_of, puzzle_clock};
use crate::games::colors::{Rules, Stage};
use crate::games::{Reason, Round, Run, Standing};
use crate::pc::clock::Date;
use crate::session::game::{AnyGame, Provenance};
use crate::session::history::DailyResult;
use crate::session::{GameKind, Mode};
use crate::words::{Phrase, phrase};

pub fn stage_name(stage: Stage) -> Phrase {
    match stage {
        Stage::Classic(level) => phrase!("level", level = level.number()),
        Stage::Custom(Rules::MASTERMIND) => phrase!("mastermind"),
        Stage::Custom(_) => phrase!("custom"),
    }
}

pub fn daily_outcome(kind: GameKind, result: Option<DailyResult>) -> Phrase {
    let outcome = match (result, kind) {
        (None, _) => phrase!("not-played"),
        (Some(DailyResult { score: 0, .. }), _) => phrase!("not-won"),
        (Some(result), GameKind::Colors) => phrase!(
            "marks-and-retries",
            marks = phrase!("marks", marks = result.score),
            retries = result.effort
        ),
        (Some(result), GameKind::Slide) => phrase!(
            "moves-in-time",
            moves = result.effort,
            time = clock_face(Duration::from_secs(result.seconds.into()))
        ),
    };
    phrase!(
        "daily-outcome",
        game = kind.name(),
        outcome,
        hinted = result.is_some_and(|result| result.is_assisted),
        again = result.is_some_and(|result| result.is_repeat)
    )
}

/// A day's challenge has its date in place of the game's name.
pub fn daily_title(date: Date) -> Phrase {
    phrase!("daily-title", date = date_of(date))
}

/// What a game is: its mode, or the way that it came.
pub fn game_name(game: &AnyGame) -> Phrase {
    match &game.identity().provenance {
        Provenance::Own => mode_name(game.mode()),
        &Provenance::Daily(date) => daily_title(date),
        Provenance::Code(code) => phrase!("code-is", code = code.as_str()),
        Provenance::Link(_) => phrase!("from-a-link"),
        Provenance::Friend(_) => phrase!("from-a-friend"),
    }
}

pub fn mode_name(mode: Mode) -> Phrase {
    phrase!("mode-name", mode = mode.name())
}

/// Why a win sets no record. `is_placed` is whether it entered its table, once that is known.
pub fn why_no_record<R>(
    standing: Standing,
    run: &Run<R>,
    is_placed: Option<bool>,
) -> Option<Phrase> {
    match standing.why_not() {
        Some(Reason::Chosen) if run.daily.is_some() => Some(phrase!("daily-sets-no-record")),
        Some(reason) => Some(phrase!("no-record", reason = reason.name())),
        None => (is_placed == Some(false)).then_some(phrase!("below-the-table")),
    }
}

/// How far a game has come.
pub fn summary(game: &AnyGame) -> Phrase {
    match game {
        AnyGame::Reverse(session) => phrase!(
            "reverse-summary",
            advising = session.game.is_advising,
            guess = session.game.transcript.rows.len() + 1
        ),
        AnyGame::Colors(game) => {
            if let Some([first, second]) = game.duel_scores() {
                return phrase!("duel-summary", first, second);
            }
            let round = &game.run.round;
            match round.stage().level().filter(|_| round.is_solved()) {
                Some(level) => phrase!("level-cleared", level = level.number()),
                None => {
                    let guess = (round.rows().len() + 1).min(round.rules().guesses());
                    phrase!("colors-summary", stage = stage_name(round.stage()), guess)
                }
            }
        }
        AnyGame::Slide(game) => {
            let puzzle = &game.run.round;
            let size = puzzle.size().to_string();
            if puzzle.is_solved() {
                phrase!("size-solved", size)
            } else if puzzle.is_gentle() {
                phrase!("size-and-moves", size, moves = puzzle.moves())
            } else if puzzle.seconds_left().is_some() {
                phrase!("time-left", size, time = puzzle_clock(puzzle))
            } else {
                phrase!("time-used", size, time = clock_face(puzzle.elapsed()))
            }
        }
    }
}
