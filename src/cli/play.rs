//! Starts a game as the command line asks.

use std::io;

use super::arguments::{ColorsOptions, Options, SlideOptions};
use super::failure::Failure;
use super::source::Source;
use crate::app::{App, Art, Launch, Route};
use crate::games::colors::{Code, Game, Level};
use crate::games::dealer::Dealer;
use crate::games::round::Run;
use crate::games::slide::{Puzzle, Size, Timing};
use crate::host::script::{self, StepError};
use crate::host::{self, window};
use crate::picture::built_in::BuiltIn;
use crate::store::Store;
use crate::store::pictures::PictureEntry;
use crate::store::saves::{GameKind, SlideGame};

pub fn colors(choices: &ColorsOptions) -> Result<Route, Failure> {
    if *choices == ColorsOptions::default() {
        return Ok(Route::Game(GameKind::Colors));
    }
    let level = choices.level.unwrap_or(Level::FIRST);
    let mut run: Run<Game> =
        Run::deal(level, Dealer::new(choices.seed.unwrap_or_else(rand::random)));
    if let Some(secret) = choices.secret {
        run.round = Game::with_secret(level, secret).ok_or_else(|| unfit_secret(secret, level))?;
    }
    Ok(Route::ColorsStart(run))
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

pub fn slide(choices: SlideOptions, store: &Store) -> Result<Route, Failure> {
    if choices == SlideOptions::default() {
        return Ok(Route::Game(GameKind::Slide));
    }
    let size = choices.size.or(choices.board.map(|board| board.size()));
    let dealer = Dealer::new(choices.seed.unwrap_or_else(rand::random));
    let mut run: Run<Puzzle> = Run::deal((size.unwrap_or(Size::Easy), Timing::Countdown), dealer);
    match choices.board {
        Some(board) if board.size() != run.round.size() => {
            let (given, wanted) = (board.size(), run.round.size());
            return Err(Failure::Usage(format!(
                "--board is {given}, but --size asks for {wanted}"
            )));
        }
        Some(board) if board.is_solved() => {
            return Err(Failure::Usage("--board is already solved".to_owned()));
        }
        Some(board) => run.round = Puzzle::new(board, run.round.timing),
        None => {}
    }
    let entry = choices.picture.map_or_else(|| BuiltIn::default().into(), PictureEntry::from);
    let art = Art::open(entry.clone(), store, |_| true).map_err(Failure::other)?;
    let picture = art.as_ref().map_or(entry, |art| art.entry.clone());
    Ok(Route::Slide(SlideGame { run, picture, is_auto: size.is_none(), numbers: None }, art))
}

pub fn launch(start: Route, store: Store, options: &Options) -> Result<(), Failure> {
    let is_scripted = options.script.is_some();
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
