//! The puzzle's options in a link or on the command line.

use super::mode::SlideMode;
use super::start;
use crate::framework::{Options, OptionsError};
use crate::games::slide::{Board, Puzzle, Shuffling, Size};
use crate::games::{Challenge, Round, Run};
use crate::session::start::Start;
use crate::words::{Phrase, phrase};

pub fn check(name: &str, value: &str) -> Option<Result<(), Phrase>> {
    match name {
        "size" => Some(
            value
                .parse::<Size>()
                .map(drop)
                .map_err(|_| phrase!("link-expects", values = "2..10 | 2x2..10x10")),
        ),
        // A board is read later, because the size may have to give it its shape.
        "board" => Some(Ok(())),
        _ => None,
    }
}

pub fn start(options: &Options) -> Result<Start, OptionsError> {
    let run = deal(options, Size::EASY)?;
    let size: Option<Size> = options.get("size");
    let board = options.own.contains_key("board").then(|| run.round.start());
    let mode = match (size, board, &options.code) {
        _ if run.round.is_gentle() => SlideMode::Gentle,
        (None, None, None) => SlideMode::Auto,
        _ => SlideMode::OneBoard,
    };
    let size = size.map(|size| size.to_string()).unwrap_or_default();
    let board = board.map(|board| board.to_string()).unwrap_or_default();
    Ok(options
        .start(start::given(mode, run, options.picture.clone()), &format!("&&&{size}&{board}")))
}

/// The run that the options give. It has the `usual` size unless they say otherwise.
pub fn deal(options: &Options, usual: Size) -> Result<Run<Puzzle>, OptionsError> {
    let unfit = |for_link, for_command_line| OptionsError::Unfit { for_link, for_command_line };
    let size: Option<Size> = options.get("size");
    let board = options.own.get("board").map(|text| Board::read(text, size)).transpose();
    let board = board.map_err(|error| unfit(phrase!("link-board"), format!("--board: {error}")))?;
    let first = options.code.as_ref().and_then(Challenge::puzzle).or(board.map(Puzzle::from));
    let size = size.or(first.as_ref().map(Puzzle::size)).unwrap_or(usual);
    match first {
        Some(given) if given.size() != size => Err(unfit(
            phrase!("link-clashes"),
            format!("--board is {}, but --size asks for {size}", given.size()),
        )),
        Some(given) if given.is_solved() => {
            Err(unfit(phrase!("link-board"), "--board is already solved".to_owned()))
        }
        first => Ok(options.deal((size, Shuffling::Full), first)),
    }
}
