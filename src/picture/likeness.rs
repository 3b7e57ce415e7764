//! Finds out whether a picture has tiles that a player could mistake for each other.

use super::palette::distance;
use super::{Framing, Photo};

/// Each tile is judged by this many blocks across and down.
const BLOCKS: usize = 6;
/// Tiles look alike when their blocks differ by less than this many levels, as a root mean square.
const NOTICEABLE: f32 = 14.0;

/// Whether any two tiles look alike when a square picture is cut `side` by `side`.
pub fn has_alike_tiles(square: &Photo, side: usize) -> bool {
    let coarse = square.framed(Framing::CENTERED, (side * BLOCKS) as u32);
    let block = |tile: usize, place: usize| {
        let (x, y) = (tile % side * BLOCKS + place % BLOCKS, tile / side * BLOCKS + place / BLOCKS);
        coarse.pixels()[y * side * BLOCKS + x].map(f32::from)
    };
    let are_alike = |a: usize, b: usize| {
        let squares: f32 =
            (0..BLOCKS * BLOCKS).map(|place| distance(block(a, place), block(b, place))).sum();
        squares / ((3 * BLOCKS * BLOCKS) as f32) < NOTICEABLE * NOTICEABLE
    };
    // The last cell is the gap.
    (0..side * side - 1).any(|a| (0..a).any(|b| are_alike(a, b)))
}
