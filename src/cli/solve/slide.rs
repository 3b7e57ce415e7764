//! The `solve slide` command, which prints a solution for each board that it reads.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::progress::Progress;
use crate::cli::arguments::{Method, SolveSlideOptions};
use crate::cli::error::Error;
use crate::cli::input::Input;
use crate::games::slide::coach::{Solution, method};
use crate::games::slide::{Board, BoardReader, Size};
use crate::store::text::Lines;
use crate::work::Worker;

/// Answers each board as it is read, so that a program can ask through a pipe.
pub fn slide(options: &SolveSlideOptions, mut worker: Worker) -> Result<(), Error> {
    let input = Input(options.file.as_deref().unwrap_or(Path::new("-")));
    let mut lines = Lines::new(input.open()?);
    let progress = Progress::new("of this board's time", 100);
    let mut reader = BoardReader::new(options.goal);
    let mut last_line = 0;
    while let Some(line) =
        lines.next_as_written().map_err(|error| input.error_at(lines.number(), error))?
    {
        let line = String::from_utf8_lossy(&line);
        if !BoardReader::skips(&line) {
            last_line = lines.number();
        }
        progress.bar.set_prefix(format!("line {}", lines.number()));
        for board in reader.read(&line).map_err(|error| input.error_at(last_line, error))? {
            answer(board, options, &mut worker, &progress)?;
        }
    }
    let last = reader.finish().map_err(|error| input.error_at(last_line, error))?;
    last.map_or(Ok(()), |board| answer(board, options, &mut worker, &progress))
}

fn answer(
    board: Board,
    options: &SolveSlideOptions,
    worker: &mut Worker,
    progress: &Progress,
) -> Result<(), Error> {
    let Solution { moves, is_optimal } = match options.method {
        Method::Rows => Solution { moves: method::solve(board), is_optimal: false },
        Method::Best => {
            let usual = if board.size() == Size::MEDIUM { 60_000 } else { 1_000 };
            let limit = Duration::from_millis(options.time_limit.unwrap_or(usual).into());
            let ((solver, threads), start) = (worker.coaches.solver(board.size()), Instant::now());
            let budget = |_| {
                let spent = start.elapsed().div_duration_f32(limit.max(Duration::from_nanos(1)));
                progress.show_if_slow();
                progress.bar.set_position((spent * 100.0) as u64);
                spent
            };
            solver.solve(board, &budget, threads)
        }
    };
    let letters: String =
        moves.iter().map(|&direction| options.goal.as_written(direction).letter()).collect();
    let answer =
        format!("{} {} {letters}", letters.len(), if is_optimal { "optimal" } else { "near" });
    progress
        .bar
        .suspend(|| writeln!(io::stdout(), "{}", answer.trim_end()))
        .map_err(Error::printing)
}
