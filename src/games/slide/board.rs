//! Tiles on a board, and how they slide.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Direction, Shove, Size};
use crate::dealer::Dice;

/// An arrangement that can be solved. Tile `n` belongs in cell `n - 1`, and 0 is the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    size: Size,
    tiles: [u8; Size::MOST_CELLS],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("{0:?} is not a tile's number")]
    NotANumber(String),
    #[error(
        "the board has {0} numbers; expected 9, 16 or 25, another square up to 100, or rows marked with /"
    )]
    WrongCount(usize),
    #[error("there is no tile {tile}; expected numbers from 0 to {last}")]
    OutOfRange { tile: u8, last: usize },
    #[error("tile {0} appears twice")]
    Repeated(u8),
    #[error("the board is unsolvable; swapping any two tiles would make it solvable")]
    Unsolvable,
    #[error(
        "the board is unsolvable with the gap last; if its goal has the gap first, use solve slide --goal gap-first"
    )]
    NeedsGapFirst,
    #[error("the board is {width} wide and {height} high; expected 2 to 10 each way")]
    Shape { width: usize, height: usize },
    #[error("one row has {0} cells and another has {1}")]
    UnevenRows(usize, usize),
    #[error("the board has {cells} cells, but is said to be {size}")]
    NotAsAnnounced { size: Size, cells: usize },
    #[error("the line is ambiguous: its first 0 may be an index or the gap")]
    IndexOrGap,
    #[error(
        "the rows are ambiguous: they may be a whole {0} board or part of a larger one; put {0} above them"
    )]
    Unfinished(Size),
    #[error("there is more than one board")]
    Several,
}

impl Board {
    /// A square board with these tiles, row by row.
    pub fn new(given: &[u8]) -> Result<Self, BoardError> {
        Self::sized(Size::square_of(given.len()).ok_or(BoardError::WrongCount(given.len()))?, given)
    }

    /// A board with these tiles, row by row. Fails unless they make a solvable board of `size`.
    pub fn sized(size: Size, given: &[u8]) -> Result<Self, BoardError> {
        if given.len() != size.cells() {
            return Err(BoardError::NotAsAnnounced { size, cells: given.len() });
        }
        for (cell, &tile) in given.iter().enumerate() {
            if usize::from(tile) >= given.len() {
                return Err(BoardError::OutOfRange { tile, last: given.len() - 1 });
            } else if given[..cell].contains(&tile) {
                return Err(BoardError::Repeated(tile));
            }
        }
        let mut board = Self { size, tiles: [0; Size::MOST_CELLS] };
        board.tiles[..given.len()].copy_from_slice(given);
        board.has_solvable_parity().then_some(board).ok_or(BoardError::Unsolvable)
    }

    pub fn solved(size: Size) -> Self {
        Self {
            size,
            tiles: std::array::from_fn(
                |cell| if cell + 1 < size.cells() { cell as u8 + 1 } else { 0 },
            ),
        }
    }

    /// A random board. Every board that is solvable and not yet solved is equally likely.
    pub fn shuffled(size: Size, dice: &mut Dice) -> Self {
        Self::shuffled_from(0, size, dice)
    }

    /// Like [`Self::shuffled`], but only the last two rows are shuffled.
    pub fn gently_shuffled(size: Size, dice: &mut Dice) -> Self {
        Self::shuffled_from(size.cells() - 2 * size.width(), size, dice)
    }

    fn shuffled_from(first: usize, size: Size, dice: &mut Dice) -> Self {
        let mut board = Self::solved(size);
        while board.is_solved() || !board.has_solvable_parity() {
            for cell in (first + 1..size.cells()).rev() {
                board.tiles.swap(cell, first + dice.roll(cell - first + 1));
            }
        }
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in each cell, row by row.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles[..self.size.cells()]
    }

    pub fn gap(&self) -> usize {
        self.cell_of(0)
    }

    pub fn cell_of(&self, tile: u8) -> usize {
        self.tiles.iter().take_while(|&&other| other != tile).count()
    }

    pub fn is_solved(&self) -> bool {
        self.tiles_in_order() + 1 == self.size.cells()
    }

    /// How many tiles are home, counting from tile 1 up to the first tile that is not.
    pub fn tiles_in_order(&self) -> usize {
        self.tiles().iter().zip(1..).take_while(|&(&tile, wanted)| tile == wanted).count()
    }

    /// The cells whose tiles a shove would move, nearest the gap first. `None` if the shove needs
    /// more tiles than there are on that side of the gap.
    pub fn cells_moved_by(&self, shove: Shove) -> Option<Vec<usize>> {
        let mut cell = self.gap();
        let next_cell =
            |_| self.size.cell_behind(cell, shove.direction).inspect(|&behind| cell = behind);
        (0..shove.tiles).map(next_cell).collect()
    }

    pub fn after(mut self, shove: impl Into<Shove>) -> Option<Self> {
        let Shove { direction, tiles } = shove.into();
        for _ in 0..tiles {
            let gap = self.gap();
            let cell = self.size.cell_behind(gap, direction)?;
            self.tiles.swap(gap, cell);
        }
        Some(self)
    }

    /// The shove that moves the tile in `cell`. `None` unless the cell is in line with the gap.
    pub fn shove_from(&self, cell: usize) -> Option<Shove> {
        let tiles = self.size.distance(self.gap(), cell) as u8;
        Direction::ALL.into_iter().map(|direction| Shove { direction, tiles }).find(|&shove| {
            self.cells_moved_by(shove).is_some_and(|cells| cells.last() == Some(&cell))
        })
    }

    /// The board after `moves`, which should all be possible. An impossible move is skipped.
    pub fn after_all(self, moves: &[Direction]) -> Self {
        moves.iter().fold(self, |board, &direction| board.after(direction).unwrap_or(board))
    }

    /// A move along a row leaves the tiles' reading order unchanged. A move along a column carries
    /// a tile past `width - 1` other tiles, and moves the gap by one row. So no move changes
    /// whether the sum below is even, and on the solved board that sum is even.
    fn has_solvable_parity(&self) -> bool {
        let tiles = self.tiles();
        let width = self.size.width();
        let smaller_after = |cell: usize| {
            tiles[cell + 1..].iter().filter(|&&later| later != 0 && later < tiles[cell]).count()
        };
        let inversions: usize = (0..tiles.len()).map(smaller_after).sum();
        (inversions + (width - 1) * (self.size.height() - 1 - self.gap() / width)).is_multiple_of(2)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |tiles: &[u8]| tiles.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        out.write_str(
            &self.tiles().chunks(self.size.width()).map(row).collect::<Vec<_>>().join(" / "),
        )
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(text: String) -> Result<Self, BoardError> {
        text.parse()
    }
}
