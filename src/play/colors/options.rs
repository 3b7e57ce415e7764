//! The color game's options in a link or on the command line.

use super::mode::ColorsMode;
use super::start;
use crate::framework::{Options, OptionsError};
use crate::games::colors::{Game, Level, Pegs, Variant};
use crate::games::{Challenge, Reason};
use crate::session::start::Start;
use crate::words::{Phrase, phrase};

pub fn check(name: &str, value: &str) -> Option<Result<(), Phrase>> {
    let (is_good, complaint) = match name {
        "level" => (
            value.parse().ok().and_then(Level::new).is_some(),
            phrase!("link-expects", values = "1..4"),
        ),
        "secret" => (value.parse::<Pegs>().is_ok(), phrase!("link-secret")),
        _ => return None,
    };
    Some(if is_good { Ok(()) } else { Err(complaint) })
}

pub fn start(options: &Options) -> Result<Start, OptionsError> {
    let named_level = options.get("level").and_then(Level::new);
    let level = named_level.unwrap_or(Level::FIRST);
    let secret: Option<Pegs> = options.get("secret");
    let first = match (&options.code, secret) {
        (Some(Challenge::Colors(round)), _) => Some(round.clone()),
        (_, Some(secret)) => {
            Some(Game::with_secret(level.into(), secret).ok_or_else(|| unfit(secret, level))?)
        }
        (_, None) => None,
    };
    let mut run = options.deal(level.into(), first);
    if named_level.is_some() {
        run.add_reason(Reason::Chosen);
    }
    let mode = match run.round.variant() {
        Variant::Classic(_) if options.code.is_some() => ColorsMode::OneLevel,
        Variant::Classic(_) => ColorsMode::Levels,
        Variant::Custom(rules) => ColorsMode::for_rules(rules),
    };
    let level = named_level.map(|level| level.number().to_string()).unwrap_or_default();
    let secret = secret.map(|secret| secret.to_string()).unwrap_or_default();
    Ok(options.start(start::given(mode, run), &format!("{level}&{secret}&&&")))
}

fn unfit(secret: Pegs, level: Level) -> OptionsError {
    let colors: Vec<String> =
        level.rules().colors().iter().map(|color| color.letter().to_string()).collect();
    let colors = colors.join(" ");
    let fitting = Level::ALL.into_iter().find(|level| level.rules().allows_secret(&secret));
    let advice =
        fitting.map(|level| format!(", or --level {}", level.number())).unwrap_or_default();
    let level = level.number();
    OptionsError::Unfit {
        for_link: phrase!("link-secret"),
        for_command_line: format!(
            "--secret {secret} does not fit level {level}; expected four of {colors}{advice}"
        ),
    }
}
