//! Starts a game as the command line asks.

use std::io;

use super::arguments::{ColorsOptions, Options};
use super::failure::Failure;
use super::source::Source;
use crate::app::{App, Launch, Route};
use crate::games::colors::{Code, Game, Level};
use crate::games::dealer::Dealer;
use crate::games::round::Run;
use crate::host::script::{self, StepError};
use crate::host::{self, window};
use crate::store::Store;

pub fn colors(choices: &ColorsOptions) -> Result<Route, Failure> {
    if *choices == ColorsOptions::default() {
        return Ok(Route::ColorsStart(None));
    }
    let level = choices.level.unwrap_or(Level::FIRST);
    let mut run: Run<Game> =
        Run::deal(level, Dealer::new(choices.seed.unwrap_or_else(rand::random)));
    if let Some(secret) = choices.secret {
        run.round = Game::with_secret(level, secret).ok_or_else(|| unfit_secret(secret, level))?;
    }
    Ok(Route::ColorsStart(Some(run)))
}

fn unfit_secret(secret: Code, level: Level) -> Failure {
    let colors: Vec<String> =
        level.rules().colors().iter().map(|color| color.letter().to_string()).collect();
    let fitting = Level::ALL.into_iter().find(|level| level.rules().allows_secret(&secret));
    let advice =
        fitting.map(|level| format!(", or --level {}", level.number())).unwrap_or_default();
    let (level, colors) = (level.number(), colors.join(" "));
    Failure::Usage(format!(
        "--secret {secret} does not fit level {level}; expected four of {colors}{advice}"
    ))
}

pub fn launch(start: Route, options: Options) -> Result<(), Failure> {
    let is_scripted = options.script.is_some();
    let store = match options.data_dir {
        Some(folder) => Store::at(folder),
        None if is_scripted => Store::in_memory(),
        None => Store::usual()
            .ok_or_else(|| Failure::other("there is no home folder; name one with --data-dir"))?,
    };
    let today = if is_scripted { script::FIRST_DAY } else { host::today() };
    let launch = Launch {
        start,
        store,
        today,
        entropy: rand::random(),
        is_muted: options.mute,
        is_full_screen: options.fullscreen,
    };
    let Some(path) = &options.script else {
        return window::run(App::new(launch), options.renderer).map_err(Failure::other);
    };
    let source = Source(path);
    let lines = source.open()?;
    script::run(App::new(launch), lines, &mut io::stdout()).map_err(|(line, error)| match error {
        StepError::Print(error) => Failure::printing(error),
        other => source.fault(line, other),
    })
}
