//! Finds tiles, and whole pictures, that a player could mistake for each other.

use serde::{Deserialize, Serialize};

use super::palette::distance;
use super::{BuiltIn, Framing, Photo};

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

    /// The built-in picture that looks the same as this one on a board of these tiles. A picture
    /// that was sent may have been compressed on its way, and has only the part that the tiles show.
    pub fn built_in(&self, columns: usize, rows: usize) -> Option<BuiltIn> {
        let own = self.on_board(columns, rows)?;
        let is_alike = |other: Photo| {
            let pairs = own.pixels().iter().zip(other.pixels());
            let squares: f32 =
                pairs.map(|(a, b)| distance(a.map(f32::from), b.map(f32::from))).sum();
            squares / ((3 * own.pixels().len()) as f32) < NOTICEABLE * NOTICEABLE
        };
        BuiltIn::all().find(|picture| {
            let other = picture.photo().and_then(|photo| Self::of(&photo).on_board(columns, rows));
            other.is_some_and(is_alike)
        })
    }

    /// The middle of the picture that these square tiles cover, with [`BLOCKS`] pixels to a tile.
    fn on_board(&self, columns: usize, rows: usize) -> Option<Photo> {
        let square = Photo::square(SIDE, self.0.clone())?;
        let span = |tiles: usize| f64::from(SIDE) * (tiles as f64 / columns.max(rows) as f64);
        let margin = |tiles| (f64::from(SIDE) - span(tiles)) / 2.0;
        let used = [margin(columns), margin(rows), span(columns), span(rows)];
        Some(square.resized(used, (columns * BLOCKS) as u32, (rows * BLOCKS) as u32))
    }

    /// Whether any two tiles look alike when the picture's middle is cut into these square tiles.
    pub fn has_alike_tiles(&self, columns: usize, rows: usize) -> bool {
        let Some(coarse) = self.on_board(columns, rows) else { return true };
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
