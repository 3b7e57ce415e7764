//! Starts a game as the command line asks.

use std::io;
use std::path::{Path, PathBuf};

use super::arguments::RiddleOptions;
use super::arguments::{self, ColorsOptions, Options, SlideOptions};
use super::error::Error;
use super::input::Input;
use crate::app::GameList;
use crate::app::{App, Art, Flaw, Launch, Route};
use crate::framework::{self, OptionsError, Via};
use crate::host::desktop;
use crate::host::native::disk::Disk;
use crate::host::native::{self, files};
use crate::host::script::{self, Player, StepError};
use crate::picture::{self, MOST_BYTES};
use crate::play::{colors, riddle, slide};
use crate::store::{Cause, Memory, Original, PictureEntry, PictureSource, Storage, WriteQueue};
use crate::words::Language;
use crate::work::{Artwork, Opened};

/// What the command line asks for, and the picture file that it names.
fn options_of(game: arguments::Game) -> (framework::Options, Option<PathBuf>) {
    let options = |game: &str, seed, code, daily: bool, own: Vec<(&str, Option<String>)>| {
        framework::Options {
            game: Some(game.to_owned()),
            seed,
            code,
            daily: daily.then_some(None),
            own: own
                .into_iter()
                .filter_map(|(name, value)| Some((name.to_owned(), value?)))
                .collect(),
            ..framework::Options::default()
        }
    };
    match game {
        arguments::Game::Colors(ColorsOptions { seed, level, secret, code, daily }) => {
            let own = vec![
                ("level", level.map(|level| level.number().to_string())),
                ("secret", secret.map(|secret| secret.to_string())),
            ];
            (options(colors::NAME, seed, code, daily, own), None)
        }
        arguments::Game::Riddle(RiddleOptions { grade, seed, code, daily, book, print: _ }) => {
            let own = vec![
                ("grade", grade.map(|grade| grade.name().to_owned())),
                ("book", book.map(|book| book.to_string())),
            ];
            (options(riddle::NAME, seed, code, daily, own), None)
        }
        arguments::Game::Slide(SlideOptions { picture, seed, size, board, code, speed, daily }) => {
            let own = vec![
                ("size", size.map(|size| size.to_string())),
                ("board", board),
                ("speed", speed.then(String::new)),
            ];
            (options(slide::NAME, seed, code, daily, own), picture)
        }
    }
}

fn usage(error: OptionsError) -> Error {
    Error::Usage(match error {
        OptionsError::NoGame | OptionsError::Clash => "these options do not go together".to_owned(),
        OptionsError::CodeOfOtherGame(game) => {
            format!("--code is for another game; expected `selectcolors {game} --code`")
        }
        OptionsError::Unfit { for_command_line, .. } => for_command_line,
    })
}

/// Opens the picture before there is a window, so that a bad file makes the command fail.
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
    let artwork = Artwork::read(stored.file_for(entry.framing), entry.framing)?;
    let art = Art { flaw, ..Art::new(entry, Some(stored), artwork) };
    Ok(match puzzle {
        Some(puzzle) => art.of_puzzle(puzzle),
        None => art,
    })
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
    let games = GameList::default();
    let (wanted, path) = game.map(options_of).unwrap_or_default();
    let mut wanted = framework::Options { via: Via::Flags, fresh, ..wanted };
    let start_of = |wanted: &framework::Options| games.start(wanted).map_err(usage);
    // The options are checked before the launch, so that a wrong command line changes no file.
    let mut start = start_of(&wanted)?;
    let mut launch = Launch { run: rand::random(), ..Launch::new(queue, games, fresh) };
    if let Some(path) = path {
        let art = open_picture(&path, queue)
            .map_err(|cause| Error::Other(format!("cannot open {}: {cause}", path.display())))?;
        wanted.picture = Some(art.entry.clone());
        start = if art.puzzle.is_some() {
            Some(slide::start::with_art(&art, &launch.state.last_used))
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

/// Plays in a window, or runs a script. Only a script may have no `disk`, and it then stores
/// nothing.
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
