//! Where the tiles are in a file of format 1.

use crate::games::slide::Board;
use crate::work::puzzle_file::tiles::{Tiles, square};

/// The width of the white line between two tiles.
pub const SEAM: usize = 4;

pub fn file_size(tiles: Tiles) -> (usize, usize) {
    (seam_at(tiles, tiles.size.width()) + SEAM, seam_at(tiles, tiles.size.height()) + SEAM)
}

/// Where the seam after `count` tiles begins.
pub fn seam_at(tiles: Tiles, count: usize) -> usize {
    count * (tiles.side + SEAM)
}

pub struct Layout {
    board: Board,
    pub tiles: Tiles,
}

impl Layout {
    pub fn new(board: Board) -> Self {
        Self { board, tiles: Tiles::new(board.size()) }
    }

    /// For each pixel of the tiles on the board, its index in the file and its index in the
    /// picture.
    pub fn shown_pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        let shown = self.board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        shown.flat_map(|(cell, &tile)| {
            self.in_file(cell).zip(self.tiles.pixels(usize::from(tile) - 1))
        })
    }

    /// The indices in the picture of the pixels of the tile that the board lacks.
    pub fn missing_pixels(&self) -> impl Iterator<Item = usize> + use<> {
        self.tiles.pixels(self.tiles.size.cells() - 1)
    }

    fn in_file(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let start = |count: usize| seam_at(self.tiles, count) + SEAM;
        let width = self.tiles.size.width();
        square((start(cell % width), start(cell / width)), self.tiles.side, file_size(self.tiles).0)
    }
}
