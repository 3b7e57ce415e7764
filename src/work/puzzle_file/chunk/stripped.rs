//! Recognizes a puzzle of format 1 by its looks, after a chat app has dropped its text chunk.

use super::layout::{SEAM, file_size, seam_at};
use crate::games::slide::Size;
use crate::picture::Photo;
use crate::work::puzzle_file::tiles::Tiles;

/// The least mean brightness of a seam, which scaling blurs into the tiles beside it.
const SEAM_WHITE: f64 = 215.0;
/// The least mean brightness of the gap.
const GAP_WHITE: f64 = 248.0;
/// The lines just inside the tiles are darker than the seams by this much, on average.
const CONTRAST: f64 = 25.0;
const SAMPLES: usize = 60;

/// Whether the photo shows tiles with white seams exactly where some board has them, and a gap.
pub fn looks_like_stripped_puzzle(photo: &Photo) -> bool {
    let sizes =
        Size::SIDES.flat_map(|width| Size::SIDES.map(move |height| Size::new(width, height)));
    sizes.flatten().any(|size| shows(photo, Tiles::new(size)))
}

fn shows(photo: &Photo, tiles: Tiles) -> bool {
    let (width, height) = (file_size(tiles).0 as f64, file_size(tiles).1 as f64);
    let (scale_x, scale_y) =
        (f64::from(photo.size().0) / width, f64::from(photo.size().1) / height);
    if (scale_x / scale_y - 1.0).abs() > 0.02 {
        return false;
    }
    // The mean brightness along a line between two places of the file.
    let line = |(left, top): (f64, f64), (right, bottom): (f64, f64)| {
        let brightness = |sample: usize| {
            let share = (sample as f64 + 0.5) / SAMPLES as f64;
            let x = (left + share * (right - left)) * scale_x;
            let y = (top + share * (bottom - top)) * scale_y;
            let pixel = photo.pixels()[y as usize * photo.size().0 as usize + x as usize];
            pixel.into_iter().map(f64::from).sum::<f64>() / 3.0
        };
        (0..SAMPLES).map(brightness).sum::<f64>() / SAMPLES as f64
    };
    let (columns, rows) = (tiles.size.width(), tiles.size.height());
    let middle = |count: usize| (seam_at(tiles, count) + SEAM / 2) as f64;
    // The brightness of the lines that lie `offset` beyond the middle of each seam before a tile.
    let lines = |offset: f64| {
        let down = (0..columns).map(|x| middle(x) + offset).map(|x| line((x, 0.0), (x, height)));
        let across = (0..rows).map(|y| middle(y) + offset).map(|y| line((0.0, y), (width, y)));
        down.chain(across).collect::<Vec<f64>>()
    };
    let is_gap = |cell: usize| {
        let (x, y) = (cell % columns, cell / columns);
        line((middle(x), middle(y)), (middle(x + 1), middle(y + 1))) > GAP_WHITE
    };
    let (seams, insides) = (lines(0.0), lines(SEAM as f64));
    let contrast = seams.iter().zip(insides).map(|(seam, inside)| seam - inside).sum::<f64>();
    seams.iter().all(|&seam| seam > SEAM_WHITE)
        && contrast > CONTRAST * seams.len() as f64
        && (0..tiles.size.cells()).any(is_gap)
}
