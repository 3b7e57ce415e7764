//! Finds out whether a picture has tiles that a player could mistake for each other.

use serde::{Deserialize, Serialize};

use super::palette::distance;
use super::{Framing, Photo};

/// Each tile is judged by this many blocks across and down.
const BLOCKS: usize = 6;
/// The side of the coarse copy, which gives each tile of a 10x10 board its [`BLOCKS`] pixels.
const SIDE: u32 = 60;
/// Tiles look alike when their blocks differ by less than this many levels, as a root mean square.
const NOTICEABLE: f32 = 14.0;

/// A coarse copy of a square picture.
#[derive(Clone, Serialize, Deserialize)]
pub struct Likeness(Vec<u8>);

impl Likeness {
    pub fn of(square: &Photo) -> Self {
        Self(square.framed(Framing::CENTERED, SIDE).pixels().as_flattened().to_vec())
    }

    /// Whether any two tiles look alike when the picture's middle is cut into these square tiles.
    pub fn has_alike_tiles(&self, columns: usize, rows: usize) -> bool {
        let Some(square) = Photo::square(SIDE, self.0.clone()) else { return true };
        let span = |tiles: usize| f64::from(SIDE) * (tiles as f64 / columns.max(rows) as f64);
        let margin = |tiles| (f64::from(SIDE) - span(tiles)) / 2.0;
        let used = [margin(columns), margin(rows), span(columns), span(rows)];
        let coarse = square.resized(used, (columns * BLOCKS) as u32, (rows * BLOCKS) as u32);
        let block = |tile: usize, place: usize| {
            let (x, y) = (
                tile % columns * BLOCKS + place % BLOCKS,
                tile / columns * BLOCKS + place / BLOCKS,
            );
            coarse.pixels()[y * columns * BLOCKS + x].map(f32::from)
        };
        let are_alike = |a: usize, b: usize| {
            let squares: f32 =
                (0..BLOCKS * BLOCKS).map(|place| distance(block(a, place), block(b, place))).sum();
            squares / ((3 * BLOCKS * BLOCKS) as f32) < NOTICEABLE * NOTICEABLE
        };
        // The last cell is the gap.
        (0..columns * rows - 1).any(|a| (0..a).any(|b| are_alike(a, b)))
    }
}
