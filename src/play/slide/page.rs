//! What all of Picture Slide's screens have in common.

use crate::games::slide::Direction;
use crate::store::Settings;

/// The direction in which an arrow key moves a tile, which a setting can reverse.
pub fn steered(arrow: Direction, settings: Settings) -> Direction {
    if settings.arrows_move_gap { arrow.opposite() } else { arrow }
}
