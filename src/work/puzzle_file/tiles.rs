//! Where the tiles of a board are in its square picture.

use crate::games::slide::Size;
use crate::picture::{Photo, SIDE};

pub type Rgb = [u8; 3];

#[derive(Clone, Copy)]
pub struct Tiles {
    pub size: Size,
    /// The width and the height of one tile.
    pub side: usize,
}

impl Tiles {
    pub fn new(size: Size) -> Self {
        Self { size, side: SIDE as usize / size.width().max(size.height()) }
    }

    /// The top left pixel of the tile that belongs in cell `home`.
    pub fn corner(self, home: usize) -> (usize, usize) {
        let (width, height) = (self.size.width(), self.size.height());
        (
            self.margin(width) + home % width * self.side,
            self.margin(height) + home / width * self.side,
        )
    }

    /// The indices in the picture of the pixels of the tile that belongs in `home`, row by row.
    pub fn pixels(self, home: usize) -> impl Iterator<Item = usize> {
        square(self.corner(home), self.side, SIDE as usize)
    }

    /// The index in the picture of the nearest pixel that is on some tile.
    pub fn nearest_pixel(self, x: isize, y: isize) -> usize {
        let within = |at: isize, tiles: usize| {
            let start = self.margin(tiles);
            (at.max(0) as usize).clamp(start, start + tiles * self.side - 1)
        };
        within(y, self.size.height()) * SIDE as usize + within(x, self.size.width())
    }

    /// Fills the margins around a board that is not square with a mirror image of the tiles, so
    /// that the picture can be played at other sizes.
    pub fn mirrored(self, picture: &[Rgb]) -> Photo {
        let side = SIDE as usize;
        let within = |at: usize, tiles: usize| {
            let length = tiles * self.side;
            let start = self.margin(tiles);
            let offset = (at + 2 * length * side - start) % (2 * length);
            start + offset.min(2 * length - 1 - offset)
        };
        let source = |at: usize| {
            within(at / side, self.size.height()) * side + within(at % side, self.size.width())
        };
        let pixels: Vec<Rgb> = (0..side * side).map(|at| picture[source(at)]).collect();
        Photo::square(SIDE, pixels.into_flattened()).expect("the pixels make a square")
    }

    fn margin(self, tiles: usize) -> usize {
        (SIDE as usize - tiles * self.side) / 2
    }
}

/// The indices of a square's pixels, row by row, in a picture that is `stride` pixels wide.
pub fn square(
    (left, top): (usize, usize),
    side: usize,
    stride: usize,
) -> impl Iterator<Item = usize> {
    (top..top + side).flat_map(move |y| (left..left + side).map(move |x| y * stride + x))
}
