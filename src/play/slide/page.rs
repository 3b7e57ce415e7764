//! What all of Picture Slide's screens have in common.

use crate::framework::runtime::Presentation;
use crate::games::Challenge;
use crate::games::slide::{Direction, Puzzle};
use crate::store::Settings;
use crate::ui::Theme;
use crate::words::{Phrase, phrase};

pub const PAGE: Presentation = Presentation::Page(phrase!("slide-title"), Theme::PHOTO);

/// The direction in which an arrow key moves a tile, which a setting can reverse.
pub fn steered(arrow: Direction, settings: Settings) -> Direction {
    if settings.arrows_move_gap { arrow.opposite() } else { arrow }
}

/// The puzzle's code in words, for the title bar.
pub fn code_of(puzzle: &Puzzle) -> Option<Phrase> {
    Some(phrase!("code-is", code = Challenge::of_puzzle(puzzle)?.to_string()))
}
