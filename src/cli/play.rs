//! Starts a game as the command line asks.

use std::io;

use super::arguments::{ColorsOptions, Options, SlideOptions};
use super::failure::Failure;
use super::source::Source;
use crate::app::{App, Art, Launch, Route};
use crate::games::challenge::Challenge;
use crate::games::colors::{Code, Game, Level};
use crate::games::dealer::Dealer;
use crate::games::round::{Origin, Round, Run};
use crate::games::slide::{Puzzle, Size, Timing};
use crate::host::script::{self, StepError};
use crate::host::{self, window};
use crate::picture::built_in::BuiltIn;
use crate::store::Store;
use crate::store::pictures::PictureEntry;
use crate::store::saves::{GameKind, SlideGame};
use crate::words::Language;

pub fn colors(choices: ColorsOptions) -> Result<Route, Failure> {
    if choices == ColorsOptions::default() {
        return Ok(Route::Game(GameKind::Colors));
    }
    match choices.code {
        Some(challenge @ Challenge::Colors(_)) => return Ok(challenge.into()),
        Some(Challenge::Slide(_)) => return Err(code_of_other_game("slide")),
        None => {}
    }
    let level = choices.level.unwrap_or(Level::FIRST);
    let mut run: Run<Game> = deal(level.into(), choices.seed, true);
    if let Some(secret) = choices.secret {
        run.round =
            Game::with_secret(level.into(), secret).ok_or_else(|| unfit_secret(secret, level))?;
    }
    Ok(Route::ColorsStart(run))
}

fn deal<R: Round>(stage: R::Stage, seed: Option<u64>, is_chosen: bool) -> Run<R> {
    let origin = match seed {
        Some(_) => Origin::Seeded,
        None if is_chosen => Origin::Chosen,
        None => Origin::Fresh,
    };
    Run { origin, ..Run::deal(stage, Dealer::new(seed.unwrap_or_else(rand::random))) }
}

fn code_of_other_game(game: &str) -> Failure {
    Failure::Usage(format!("--code is for the other game; expected `selectcolors {game} --code`"))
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
    let board = match choices.code {
        Some(Challenge::Slide(board)) => Some(board),
        Some(Challenge::Colors(_)) => return Err(code_of_other_game("colors")),
        None => choices.board,
    };
    let size = choices.size.or(board.map(|board| board.size()));
    let mut run: Run<Puzzle> =
        deal((size.unwrap_or(Size::Easy), Timing::Countdown), choices.seed, board.is_some());
    match board {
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
    let mut settings = store.settings();
    settings.language = options.lang.or(settings.language);
    settings.sound &= !options.mute;
    settings.window.full_screen |= options.fullscreen;
    // A script with no data folder must print the same on every machine.
    let system_language = if is_scripted && options.data_dir.is_none() {
        Language::English
    } else {
        host::system_language()
    };
    let launch = Launch { start, store, entropy: rand::random(), settings, system_language };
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
