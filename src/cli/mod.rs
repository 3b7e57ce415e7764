//! Reads the command line, and starts a host.

mod arguments;
mod error;
mod input;
mod play;
mod riddles;
mod solve;

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use arguments::{Arguments, Command, Solve};
use arguments::{Game, RiddleOptions};
use clap::Parser;
use error::Error;

use crate::host::native::disk::Disk;
use crate::host::native::{process, worker};
use crate::store::Storage;
use crate::words::Language;

/// Runs the program with these arguments, the first of which is its name.
///
/// The status is 0 for success, 2 for a wrong command line and 1 for any other failure.
///
/// ```
/// # use std::process::ExitCode;
/// assert_eq!(selectcolors::run(["selectcolors", "colors", "--level", "9"]), ExitCode::from(2));
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> ExitCode {
    process::attach_console();
    match Arguments::try_parse_from(arguments) {
        Ok(arguments) => carry_out(arguments).map_or_else(Error::report, |()| ExitCode::SUCCESS),
        Err(answer) => {
            // `--help` and `--version` come this way too. Nothing can be done if printing fails.
            let _ = answer.print();
            ExitCode::from(if answer.use_stderr() { 2 } else { 0 })
        }
    }
}

fn carry_out(Arguments { command, options }: Arguments) -> Result<(), Error> {
    let disk = match &options.data_dir {
        Some(folder) => Some(Disk::at(folder.clone())),
        None if options.script.is_some() => None,
        None => Some(
            Disk::usual()
                .ok_or_else(|| Error::other("there is no home folder; name one with --data-dir"))?,
        ),
    };
    let game = match command {
        None => None,
        Some(Command::Game(Game::Riddle(options @ RiddleOptions { print: Some(count), .. }))) => {
            return riddles::print(count, &options);
        }
        Some(Command::Game(game)) => Some(game),
        Some(Command::Solve(Solve::Colors(position))) => {
            return solve::colors(position, options.lang.unwrap_or(Language::ENGLISH));
        }
        Some(Command::Solve(Solve::Slide(boards))) => return solve::slide(&boards, worker(disk)),
    };
    let place =
        disk.as_ref().map(|disk| format!("; anything played is saved in {}games", disk.place()));
    panic::catch_unwind(AssertUnwindSafe(|| play::launch(game, disk, &options))).unwrap_or_else(
        |_| Err(Error::Other(format!("the game has failed{}", place.unwrap_or_default()))),
    )
}
