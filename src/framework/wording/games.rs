//! The words that all games share.

use super::times::date_of;
use crate::games::{Reason, RecordBlockers};
use crate::pc::clock::Date;
use crate::session::history::PastGame;
use crate::session::{Game, Mode, StartedFrom};
use crate::words::{Phrase, phrase};

/// The title of a daily, which shows its date in place of the game's name.
pub fn daily_title(date: Date) -> Phrase {
    phrase!("daily-title", date = date_of(date))
}

/// What a game is called: its mode, or the way in which it was started.
pub fn game_name(game: &dyn Game) -> Phrase {
    match &game.identity().started_from {
        StartedFrom::Own => mode_name(game.mode()),
        &StartedFrom::Daily(date) => phrase!(
            "day-title",
            game = phrase!("daily-of-game", game = game.mode().game),
            date = date_of(date)
        ),
        StartedFrom::Code(code) => phrase!("code-is", code = code.as_str()),
        StartedFrom::Link(_) => phrase!("from-a-link"),
        StartedFrom::Friend(_) => phrase!("from-a-friend"),
    }
}

pub fn mode_name(mode: impl Into<Mode>) -> Phrase {
    phrase!("mode-name", mode = mode.into().name)
}

/// How a result is marked, if the coach had a part in it.
pub fn help_used(blockers: RecordBlockers) -> Option<Phrase> {
    match blockers.help().why_not()? {
        Reason::Shown => Some(phrase!("card-shown")),
        _ => Some(phrase!("card-hints")),
    }
}

/// What a finished round is called. `name` is its game's own name for it.
pub fn past_name(past: &PastGame, name: Phrase) -> Phrase {
    if past.daily.is_some() { Phrase::list([phrase!("daily"), name]) } else { name }
}
