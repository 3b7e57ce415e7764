//! Draws a board in the lantern night's colors, at any size.

use super::board;
use super::motion::Motion;
use crate::framework::pictures::Sprite;
use crate::games::slide::{Board, Size};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink};

/// The tiles of each stage of a solving method share one of these colors.
const GROUP_COLORS: [PaletteIndex; 9] =
    [LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN, PINK, LIGHT_GRAY, GREEN, LIGHT_BLUE, CYAN];

/// Which number tiles share a color.
#[derive(Clone, Copy)]
pub enum Coloring {
    /// The top row, then the left column, and so on inward.
    Inward,
    /// Each row, and then each column of the last two rows, as Teach me goes.
    ByRows,
}

impl Coloring {
    pub fn by_rows_if(is_by_rows: bool) -> Self {
        if is_by_rows { Self::ByRows } else { Self::Inward }
    }

    /// The color of the tile that belongs in the cell `home`.
    pub fn color(self, size: Size, home: usize) -> PaletteIndex {
        let (row, column) = (home / size.width(), home % size.width());
        let last_rows = size.height() - 2;
        let group = match self {
            Self::ByRows if row < last_rows => row,
            Self::ByRows => last_rows + column.min(size.width() - 2),
            Self::Inward => 2 * row.min(column) + usize::from(column < row),
        };
        GROUP_COLORS[group % GROUP_COLORS.len()]
    }
}

/// How a board is drawn.
#[derive(Clone, Copy)]
pub struct NightBoard<'a> {
    /// The square that the board's longer side fills.
    pub square: Rect,
    /// A picture as large as the square. Without one, the tiles are colored.
    pub picture: Option<&'a Sprite>,
    pub coloring: Coloring,
}

impl NightBoard<'_> {
    /// A board of colored number tiles.
    pub fn colored(square: Rect, coloring: Coloring) -> Self {
        Self { square, picture: None, coloring }
    }

    fn cell_side(&self, size: Size) -> i32 {
        self.square.width() / size.width().max(size.height()) as i32
    }

    /// The area that the tiles cover.
    pub fn area(&self, size: Size) -> Rect {
        let side = self.cell_side(size);
        self.square.centered(side * size.width() as i32, side * size.height() as i32)
    }

    pub fn cell(&self, size: Size, cell: usize) -> Rect {
        let side = self.cell_side(size);
        let (row, column) = ((cell / size.width()) as i32, (cell % size.width()) as i32);
        self.area(size).row(row * side, side).column(column * side, side)
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, motion: Motion) {
        let size = board.size();
        let side = self.cell_side(size);
        let place = |cell| self.cell(size, cell).inset((side / 40).clamp(1, 2));
        let (moving, offset) = motion.displacement(canvas, board, side);
        for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
            let home = usize::from(tile) - 1;
            let area = place(cell);
            let area = if moving.contains(&cell) { area.shifted(offset.x, offset.y) } else { area };
            match self.picture {
                Some(picture) => {
                    picture.show_part(canvas, self.square, place(home), area);
                    board::number(canvas, area, tile);
                }
                None => number_tile(canvas, area, tile, self.coloring.color(size, home)),
            }
        }
    }
}

/// Draws a raised tile. A tile that is too small for its number has none.
pub fn number_tile(canvas: &mut Canvas, area: Rect, tile: u8, color: PaletteIndex) {
    canvas.fill(area, color);
    for ring in 0..(area.width() / 28).clamp(1, 3) {
        canvas.edges(area.inset(ring), WHITE, DARK_GRAY);
    }
    if area.width() >= 20 {
        let size = (area.width() / 19).clamp(1, 5);
        let ink = Ink::centered(BLACK).size(size);
        canvas.label(area.shifted(size / 2, size / 2), tile.to_string(), ink);
    }
}
