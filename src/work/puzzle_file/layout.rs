//! Where the tiles are, in a puzzle's file and in its picture.

use crate::games::slide::{Board, Size};
use crate::picture::SIDE;

/// The white between the tiles.
const SEAM: usize = 4;

pub type Rgb = [u8; 3];

pub struct Layout {
    board: Board,
    size: Size,
    side: usize,
}

impl Layout {
    pub fn new(board: Board) -> Self {
        let size = board.size();
        Self { board, size, side: SIDE as usize / size.width().max(size.height()) }
    }

    pub fn file_size(&self) -> (usize, usize) {
        let length = |tiles: usize| tiles * (self.side + SEAM) + SEAM;
        (length(self.size.width()), length(self.size.height()))
    }

    /// Each pixel of the tiles on the board: its place in the file, and in the picture.
    pub fn shown_pixels(&self) -> impl Iterator<Item = (usize, usize)> {
        let tiles = self.board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.flat_map(|(cell, &tile)| {
            self.in_file(cell).zip(self.in_picture(usize::from(tile) - 1))
        })
    }

    /// The places in the picture of the tile that the board lacks.
    pub fn missing_pixels(&self) -> impl Iterator<Item = usize> + use<> {
        self.in_picture(self.size.cells() - 1)
    }

    /// Fills the margins that a rectangle leaves with its mirror image, for play at other sizes.
    pub fn mirrored(&self, picture: &[Rgb]) -> Vec<Rgb> {
        let side = SIDE as usize;
        let within = |at: usize, tiles: usize| {
            let length = tiles * self.side;
            let start = (side - length) / 2;
            let offset = (at + 2 * length * side - start) % (2 * length);
            start + offset.min(2 * length - 1 - offset)
        };
        let source = |at: usize| {
            within(at / side, self.size.height()) * side + within(at % side, self.size.width())
        };
        (0..picture.len()).map(|at| picture[source(at)]).collect()
    }

    fn in_file(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let start = |tiles: usize| SEAM + tiles * (self.side + SEAM);
        self.pixels(
            start(cell % self.size.width()),
            start(cell / self.size.width()),
            self.file_size().0,
        )
    }

    fn in_picture(&self, home: usize) -> impl Iterator<Item = usize> + use<> {
        let start =
            |tiles: usize, all: usize| (SIDE as usize - all * self.side) / 2 + tiles * self.side;
        let (width, height) = (self.size.width(), self.size.height());
        self.pixels(start(home % width, width), start(home / width, height), SIDE as usize)
    }

    fn pixels(
        &self,
        left: usize,
        top: usize,
        stride: usize,
    ) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        (top..top + side).flat_map(move |y| (left..left + side).map(move |x| y * stride + x))
    }
}
