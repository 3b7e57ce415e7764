//! A game or a result in a few words.

use std::time::Duration;

use super::times::{clock_face, date_of, puzzle_clock};
use crate::games::colors::{Rules, Stage, Transcript};
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Reason, Round, Standing};
use crate::pc::clock::Date;
use crate::session::game::{AnyGame, Provenance};
use crate::session::history::Day;
use crate::session::history::{DailyResult, PastGame, PastRound};
use crate::session::{ColorsMode, GameKind, Mode};
use crate::words::{Phrase, phrase};

pub fn stage_name(stage: Stage) -> Phrase {
    match stage {
        Stage::Classic(level) => phrase!("level", level = level.number()),
        Stage::Custom(Rules::MASTERMIND) => phrase!("mastermind"),
        Stage::Custom(_) => phrase!("custom"),
    }
}

pub fn grade_name(grade: Grade) -> Phrase {
    phrase!("grade-name", grade = grade.name())
}

pub fn riddle_name(grade: Grade) -> Phrase {
    phrase!("named-value", name = phrase!("riddle-title"), value = grade_name(grade))
}

pub fn riddle_verdict(riddle: &Riddle) -> Phrase {
    phrase!("riddle-verdict", wrong = riddle.answers().len().saturating_sub(1))
}

pub fn daily_outcome(kind: GameKind, day: Option<&Day>) -> Phrase {
    let outcome = day.map_or(phrase!("not-played"), |day| day_score(kind, day.result));
    phrase!("named-value", name = phrase!("daily-kind", game = kind.name()), value = outcome)
}

pub fn day_score(kind: GameKind, result: DailyResult) -> Phrase {
    let outcome = match kind {
        _ if result.score == 0 => phrase!("not-won"),
        GameKind::Colors => phrase!(
            "marks-and-retries",
            marks = phrase!("marks", marks = result.score),
            retries = result.effort
        ),
        GameKind::Riddle => phrase!("riddle-verdict", wrong = result.effort.saturating_sub(1)),
        GameKind::Slide => phrase!(
            "moves-in-time",
            moves = result.effort,
            time = clock_face(Duration::from_secs(result.seconds.into()))
        ),
    };
    phrase!("daily-outcome", outcome, hinted = result.is_assisted, again = result.is_repeat)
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

/// How a result is marked, if the coach had a part in it.
pub fn help_used(standing: Standing) -> Option<Phrase> {
    match standing.help().why_not()? {
        Reason::Shown => Some(phrase!("card-shown")),
        _ => Some(phrase!("card-hints")),
    }
}

pub fn todays_name(kind: GameKind) -> Phrase {
    phrase!("todays-challenge", game = kind.name())
}

pub fn verdict(transcript: &Transcript) -> Phrase {
    let guesses = transcript.rows.len();
    if transcript.is_solved() {
        phrase!("found-in", guesses)
    } else {
        phrase!("not-found-in", guesses)
    }
}

pub fn past_name(past: &PastGame, round: &PastRound) -> Phrase {
    let stage = match round {
        PastRound::Colors(run) => stage_name(run.round.stage()),
        PastRound::Riddle(run) => riddle_name(run.round.grade()),
        PastRound::Slide(run) => run.round.size().to_string().into(),
    };
    match past.mode {
        _ if past.daily.is_some() => Phrase::list([phrase!("daily"), stage]),
        Some(
            mode @ Mode::Colors(ColorsMode::TwoPlayers | ColorsMode::Lesson | ColorsMode::Custom),
        ) => mode_name(mode),
        Some(mode @ Mode::Slide(_)) => Phrase::list([mode_name(mode), stage]),
        _ => stage,
    }
}

pub fn past_outcome(round: &PastRound) -> Phrase {
    match round {
        PastRound::Colors(run) => verdict(run.round.transcript()),
        PastRound::Riddle(run) => riddle_verdict(&run.round),
        PastRound::Slide(run) if !run.round.is_solved() => phrase!("time-is-up"),
        PastRound::Slide(run) => phrase!(
            "moves-in-time",
            moves = run.round.moves(),
            time = clock_face(run.round.elapsed())
        ),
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
        AnyGame::Riddle(game) => grade_name(game.run.round.grade()),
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
