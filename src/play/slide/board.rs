//! Draws the tiles.

use super::motion::Motion;
use crate::framework::pictures::Art;
use crate::games::slide::{Board, Size};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::picture::SIDE;
use crate::ui::{Canvas, Ink, Ui};
use crate::words::phrase;

pub const SURROUND: Rect = Rect::new(0, 26, 439, 461);
pub const BOARD: Rect = Rect::sized(10, 34, SIDE as i32, SIDE as i32);

/// How the tiles look.
#[derive(Clone, Copy)]
pub struct Faces<'a> {
    /// The picture. Without one, the tiles are plain and numbered.
    pub art: Option<&'a Art>,
    pub has_numbers: bool,
    /// Whether the gap faintly shows the piece of the picture that belongs there.
    pub has_ghost: bool,
    /// The tiles that Teach me is about. All other tiles that are out of place are drawn pale.
    pub focus: Option<&'a [u8]>,
    /// A tile that is drawn this far from its place, because it is wiggling.
    pub nudged: Option<(u8, Point)>,
}

pub fn cell_side(size: Size) -> i32 {
    BOARD.width() / size.width().max(size.height()) as i32
}

/// The area that the tiles cover. Tiles are square, so an oblong board shows only the picture's
/// middle.
pub fn board_area(size: Size) -> Rect {
    BOARD.centered(cell_side(size) * size.width() as i32, cell_side(size) * size.height() as i32)
}

pub fn cell_area(size: Size, cell: usize) -> Rect {
    let side = cell_side(size);
    let row = cell / size.width();
    let column = cell % size.width();
    board_area(size).row(row as i32 * side, side).column(column as i32 * side, side)
}

/// The white area of the original screen.
pub fn surround(canvas: &mut Canvas) {
    canvas.fill(SURROUND, WHITE);
}

/// The empty tray that the tiles lie in.
pub fn tray(canvas: &mut Canvas, size: Size) {
    canvas.fill(board_area(size).inset(-2), WHITE);

    canvas.outline(board_area(size).inset(-2), LIGHT_GRAY);
    // The floor is dotted, so that the gap can be told from a white tile.
    let floor = board_area(size).inset(3);
    for y in (floor.top..=floor.bottom).step_by(6) {
        for x in (floor.left..=floor.right).step_by(6) {
            canvas.bgi.put_pixel(Point::new(x, y), LIGHT_GRAY);
        }
    }
}

/// Each tile and its box. The boxes are inset, so that the white tray shows between them.
fn places(canvas: &mut Canvas, board: &Board, motion: Motion) -> Vec<(u8, Rect)> {
    let size = board.size();
    let (moving, offset) = motion.displacement(canvas, board, cell_side(size));
    let place = |(cell, &tile): (usize, &u8)| {
        let area = cell_area(size, cell).inset(seam(size));
        (tile, if moving.contains(&cell) { area.shifted(offset.x, offset.y) } else { area })
    };
    board.tiles().iter().enumerate().map(place).filter(|&(tile, _)| tile != 0).collect()
}

fn seam(size: Size) -> i32 {
    (cell_side(size) / 40).min(3)
}

pub fn tiles(canvas: &mut Canvas, board: &Board, faces: Faces, motion: Motion) {
    let size = board.size();
    if let Some(art) = faces.art.filter(|_| faces.has_ghost) {
        let (moving, _) = motion.displacement(canvas, board, cell_side(size));
        for cell in moving.into_iter().chain([board.gap()]) {
            let area = cell_area(size, cell).inset(seam(size));
            piece(canvas, art, area, area);
            veil(canvas, area, 2);
        }
    }
    for (tile, area) in places(canvas, board, motion) {
        let nudge = faces.nudged.filter(|&(nudged, _)| nudged == tile);
        let area = nudge.map_or(area, |(_, by)| area.shifted(by.x, by.y));
        match faces.art {
            Some(art) => {
                piece(canvas, art, cell_area(size, usize::from(tile) - 1).inset(seam(size)), area)
            }
            None => canvas.fill(area, LIGHT_GRAY),
        }
        if faces.focus.is_some_and(|focus| {
            !focus.contains(&tile) && board.tiles()[usize::from(tile) - 1] != tile
        }) {
            veil(canvas, area, 1);
        }
        canvas.edges(area, DARK_GRAY, BLACK);
        if faces.has_numbers || faces.art.is_none() {
            number(canvas, area, tile);
        }
    }
}

/// Draws a tile's number on a plate with a double rim, so that the plate stands out from any
/// picture.
pub fn number(canvas: &mut Canvas, tile_area: Rect, tile: u8) {
    let size = if tile_area.width() >= 70 { 2 } else { 1 };
    let digits = tile.to_string();
    let plate = Rect::sized(
        tile_area.left + size,
        tile_area.top + size,
        8 * size * digits.len() as i32 + 4 * size + 3,
        12 * size + 3,
    );
    canvas.fill(plate, BLACK);
    canvas.outline(plate.inset(1), WHITE);
    canvas.label(plate.shifted(1, size / 2), digits, Ink::centered(WHITE).size(size));
}

/// Makes an area pale by whitening `thirds` of every three pixels.
fn veil(canvas: &mut Canvas, area: Rect, thirds: i32) {
    for point in area.points().filter(|point| (point.x + 2 * point.y) % 3 < thirds) {
        canvas.bgi.put_pixel(point, WHITE);
    }
}

/// Makes each cell a control, and puts the board into words.
pub fn cells<A: Clone + 'static>(ui: &mut Ui<A>, board: &Board, grab: fn(usize) -> A) {
    describe(ui, board);
    for (cell, &tile) in board.tiles().iter().enumerate() {
        let name = ui.say(if tile == 0 { phrase!("gap") } else { phrase!("tile", tile) });
        ui.region(cell_area(board.size(), cell), name, grab(cell)).with_edges().in_frame_part();
    }
}

/// Puts the board into words for a screen reader, which announces the gap's place after each move.
fn describe(canvas: &mut Canvas, board: &Board) {
    let size = board.size();
    let side = board.size().width();
    let name = |&tile: &u8| if tile == 0 { canvas.say(phrase!("gap")) } else { tile.to_string() };
    let rows: Vec<_> = board
        .tiles()
        .chunks(side)
        .map(|row| row.iter().map(name).collect::<Vec<_>>().join(", "))
        .collect();
    for (row, tiles) in rows.into_iter().enumerate() {
        let words = canvas.say(phrase!("spoken-tiles", row = row + 1, tiles));
        canvas.description.board_in_words += &format!("{words} ");
        canvas.describe(cell_area(size, row * side), words);
    }
    canvas.description.news = canvas.say(phrase!(
        "spoken-gap",
        row = board.gap() / side + 1,
        column = board.gap() % side + 1
    ));
}

/// Stands in for the tiles while the clock is stopped.
pub fn paused(canvas: &mut Canvas) {
    let plate = BOARD.centered(300, 96);
    canvas.fill(plate, BLACK);
    canvas.outline(plate, PINK);
    canvas.label(plate, phrase!("paused"), Ink::centered(PINK).size(3));
}

/// Shows in `area` the part of the picture that belongs in `home`.
fn piece(canvas: &mut Canvas, art: &Art, home: Rect, area: Rect) {
    art.board.show_part(canvas, BOARD, home, area);
}
