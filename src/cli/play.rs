//! Starts a game as the command line asks.

use std::io;
use std::path::{Path, PathBuf};

use super::arguments::RiddleOptions;
use super::arguments::{self, ColorsOptions, Options, SlideOptions};
use super::error::Error;
use super::input::Input;
use crate::app::{App, Art, Flaw, Launch, Route};
use crate::games::Challenge;
use crate::games::colors::{Level, Pegs};
use crate::host::desktop;
use crate::host::native::disk::Disk;
use crate::host::native::{self, files};
use crate::host::script::{self, Player, StepError};
use crate::picture::{self, MOST_BYTES, Photo};
use crate::session::start::{OptionsError, Start, Via};
use crate::session::{GameKind, start};
use crate::store::{Cause, Memory, Original, PictureEntry, PictureSource, Storage, WriteQueue};
use crate::words::Language;
use crate::work::{Artwork, Opened};

/// What the command line asks for, and the picture file that it names.
fn options_of(game: arguments::Game) -> (start::Options, Option<PathBuf>) {
    let none = start::Options::default();
    match game {
        arguments::Game::Colors(ColorsOptions { seed, level, secret, code, daily }) => {
            let kind = Some(GameKind::Colors);
            (
                start::Options {
                    kind,
                    seed,
                    level,
                    secret,
                    code,
                    daily: daily.then_some(None),
                    ..none
                },
                None,
            )
        }
        arguments::Game::Riddle(RiddleOptions { grade, seed, code, daily, print: _ }) => {
            let kind = Some(GameKind::Riddle);
            (start::Options { kind, grade, seed, code, daily: daily.then_some(None), ..none }, None)
        }
        arguments::Game::Slide(SlideOptions { picture, seed, size, board, code, speed, daily }) => {
            let kind = Some(GameKind::Slide);
            (
                start::Options {
                    kind,
                    seed,
                    size,
                    board,
                    code,
                    is_speed: speed,
                    daily: daily.then_some(None),
                    ..none
                },
                picture,
            )
        }
    }
}

fn usage(error: OptionsError, code: Option<&Challenge>) -> Error {
    let other_game = code.map_or(GameKind::Colors, GameKind::of_code).name();
    Error::Usage(match error {
        OptionsError::NoGame | OptionsError::Clash => "these options do not go together".to_owned(),
        OptionsError::CodeOfOtherGame => {
            format!("--code is for another game; expected `selectcolors {other_game} --code`")
        }
        OptionsError::UnfitSecret(secret, level) => unfit_secret(secret, level),
        OptionsError::BoardOfOtherSize { given, wanted } => {
            format!("--board is {given}, but --size asks for {wanted}")
        }
        OptionsError::Board(error) => format!("--board: {error}"),
        OptionsError::BoardIsSolved => "--board is already solved".to_owned(),
    })
}

fn unfit_secret(secret: Pegs, level: Level) -> String {
    let colors: Vec<String> =
        level.rules().colors().iter().map(|color| color.letter().to_string()).collect();
    let fitting = Level::ALL.into_iter().find(|level| level.rules().allows_secret(&secret));
    let advice =
        fitting.map(|level| format!(", or --level {}", level.number())).unwrap_or_default();
    let level = level.number();
    let colors = colors.join(" ");
    format!("--secret {secret} does not fit level {level}; expected four of {colors}{advice}")
}

/// Before there is a window, so that a bad file is an error of the command.
fn open_picture(
    path: &Path,
    queue: &mut WriteQueue<impl AsRef<dyn Storage>>,
) -> Result<Art, Cause> {
    let name = files::offer(path.to_owned()).name;
    let file = files::read(path, MOST_BYTES)?;
    let cut_short = picture::is_cut_short(&file).then_some(Flaw::CutShort);
    let (stored, puzzle, flaw) = match Opened::of(&file)? {
        Opened::Picture(stored) => (stored, None, cut_short),
        Opened::Puzzle(puzzle, stored) => (stored, Some(puzzle), None),
        Opened::AlteredPuzzle(stored) => (stored, None, Some(Flaw::AlteredPuzzle)),
    };
    let mut entry = PictureEntry::new(PictureSource::Kept(stored.id), &name);
    if puzzle.is_none() {
        queue.submit(None, Original { name, size: file.len() as u64 }.keep(stored.clone()).into());
        entry = queue.read_now(|store| store.picture_in_grid(&entry.source)).unwrap_or(entry);
    }
    let artwork = Artwork::of(&Photo::from_file(&stored.png)?, entry.framing);
    Ok(Art { flaw, puzzle, ..Art::new(entry, Some(stored), artwork) })
}

fn prepare(
    game: Option<arguments::Game>,
    queue: &mut WriteQueue<impl AsRef<dyn Storage>>,
    options: &Options,
) -> Result<Launch, Error> {
    // Tests need deals that count as fresh, and are the same on every run.
    let given = options
        .script
        .as_ref()
        .and_then(|_| std::env::var("SELECTCOLORS_ENTROPY").ok()?.parse().ok());
    let fresh = given.unwrap_or_else(rand::random);
    let (mut wanted, path) = game.map(options_of).unwrap_or_default();
    let start_of = |wanted: &start::Options| {
        Start::of_options(wanted, Via::Flags, fresh)
            .map_err(|error| usage(error, wanted.code.as_ref()))
    };
    // A wrong command line changes no file.
    let mut start = start_of(&wanted)?;
    let mut launch = Launch { run: rand::random(), ..Launch::new(queue, fresh) };
    if let Some(path) = path {
        let art = open_picture(&path, queue)
            .map_err(|cause| Error::Other(format!("cannot open {}: {cause}", path.display())))?;
        wanted.picture = Some(art.entry.clone());
        start = if art.puzzle.is_some() {
            Some(art.start(&launch.state.last_used))
        } else {
            start_of(&wanted)?
        };
        launch.state.art = Some(art);
    }
    launch.start = start.map_or(Route::Menu, Route::Start);
    if options.script.is_none() {
        // Finding the time zone takes milliseconds, so only a daily waits for it.
        launch.today = match wanted.daily {
            Some(_) => native::today().0,
            None => native::today_in_greenwich(),
        };
    }
    let settings = &mut launch.state.settings;
    settings.language = options.lang.map(Language::code).or(settings.language);
    settings.sound &= !options.mute;
    settings.window.full_screen |= options.fullscreen;
    // A script with no data folder must print the same on every machine.
    if options.script.is_none() || options.data_dir.is_some() {
        launch.state.system_language = native::system_language();
    }
    Ok(launch)
}

/// With no disk, nothing is stored.
pub fn launch(
    game: Option<arguments::Game>,
    disk: Option<Disk>,
    options: &Options,
) -> Result<(), Error> {
    let Some(path) = &options.script else {
        let disk = disk.expect("only a script goes without one");
        let mut queue = WriteQueue::new(disk.clone());
        let app = App::new(prepare(game, &mut queue, options)?);
        return desktop::run(app, queue, disk, options.renderer).map_err(Error::other);
    };
    let storage: Box<dyn Storage> = match &disk {
        Some(disk) => {
            disk.sweep();
            Box::new(disk.clone())
        }
        None => Box::new(Memory::default()),
    };
    let mut queue = WriteQueue::new(storage);
    let app = App::new(prepare(game, &mut queue, options)?);
    let input = Input(path);
    let lines = input.open()?;
    let player = Player::new(app, queue, native::worker(disk));
    script::run(player, lines, &mut io::stdout()).map_err(|(line, error)| match error {
        StepError::Print(error) => Error::printing(error),
        other => input.error_at(line, other),
    })
}
