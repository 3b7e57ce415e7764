//! A finished puzzle's card for a friend.

use super::mode::NAME;
use crate::framework::ShareCard;
use crate::games::slide::Puzzle;
use crate::games::{Challenge, Reason, Round, Run};
use crate::words::phrase;

/// Makes the card. `time` is the time taken, as the player's own clock showed it.
pub fn card(run: &Run<Puzzle>, time: String) -> ShareCard {
    let puzzle = &run.round;
    let heading = phrase!("card-slide", size = puzzle.size().to_string());
    let outcome = match puzzle.is_solved() {
        true if run.blockers().has(Reason::Shown) => phrase!("card-shown"),
        true if puzzle.is_gentle() => phrase!("moves-made", moves = puzzle.moves()),
        true => phrase!("moves-in-time", moves = puzzle.moves(), time),
        false => phrase!("time-is-up"),
    };
    // A board that has no code is written out in the link.
    let tiles = puzzle.start().to_string().replace(" / ", "/").replace(' ', ",");
    ShareCard::of_deal(heading, NAME, run.daily, Challenge::of_puzzle(puzzle))
        .linking_to(format!("game={NAME}&board={tiles}"))
        .lines([outcome])
        .admitting(run.blockers())
}
