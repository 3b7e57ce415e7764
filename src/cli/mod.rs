//! Reads the command line, and starts a host.

mod arguments;
mod failure;
mod play;
mod solve;
mod source;

use std::ffi::OsString;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use arguments::{Arguments, Command, Solve};
use clap::Parser;
use failure::Failure;

use crate::app::Route;
use crate::host::process;
use crate::store::Store;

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
        Ok(arguments) => carry_out(arguments).map_or_else(Failure::report, |()| ExitCode::SUCCESS),
        Err(answer) => {
            // `--help` and `--version` come this way too. Nothing can be done if printing fails.
            let _ = answer.print();
            ExitCode::from(if answer.use_stderr() { 2 } else { 0 })
        }
    }
}

fn carry_out(Arguments { command, options }: Arguments) -> Result<(), Failure> {
    let store = match &options.data_dir {
        Some(folder) => Store::at(folder.clone()),
        None if options.script.is_some() => Store::in_memory(),
        None => Store::usual()
            .ok_or_else(|| Failure::other("there is no home folder; name one with --data-dir"))?,
    };
    let start = match command {
        None => Route::Menu,
        Some(Command::Colors(choices)) => play::colors(choices)?,
        Some(Command::Slide(choices)) => play::slide(choices, &store)?,
        Some(Command::Solve(Solve::Colors(position))) => return solve::colors(position),
        Some(Command::Solve(Solve::Slide(boards))) => return solve::slide(&boards, &store),
    };
    let saves = store.saves_folder();
    panic::catch_unwind(AssertUnwindSafe(|| play::launch(start, store, &options))).unwrap_or_else(
        |_| {
            Err(Failure::Other(format!(
                "the game has failed; anything played is saved in {}",
                saves.display()
            )))
        },
    )
}
