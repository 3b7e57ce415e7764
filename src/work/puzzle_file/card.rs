//! Draws and reads the card, which is the picture of a sent puzzle. A card has the shuffled board,
//! a caption, the tile that the board lacks, and a punched tape that holds the deal. Colored
//! ribbons at the top and bottom show where the card is in a picture, and at what scale.
//!
//! Cards that have been sent must stay readable, so none of these measures may change.

use super::sheet::Sheet;
use super::tiles::{Rgb, Tiles, square};
use super::{Caption, PuzzleFile, tape};
use crate::games::slide::Board;
use crate::picture::ribbon::{self, Ribbons};
use crate::picture::{DecodeError, Dithered, Photo, SIDE};

const WIDTH: usize = 744;
const HEIGHT: usize = 600;
const GROUND: Rgb = [0x10; 3];
const FLOOR: Rgb = [0xFF; 3];

const BAR_WIDTH: usize = 45;
const RIBBON_HEIGHT: usize = 10;
/// The face is the rectangle between the ends and the middle lines of the two ribbons.
const FACE_CORNER: (usize, usize) = (12, 11);
const FACE_WIDTH: usize = BAR_WIDTH * ribbon::BARS.len();
const FACE_HEIGHT: usize = HEIGHT - 2 * FACE_CORNER.1;

// These places are measured from the corner of the face.
const BOARD_TOP: usize = 16;
const BOARD_ROOM: usize = 482;
const CAPTION_LEFT: usize = FACE_WIDTH - Caption::WIDTH;
const TAPE_CORNER: (usize, usize) = (0, 508);

/// Each tile is drawn with this much more of the picture around it. Scaling and compression blur
/// the seams into that rim, which is not read back.
const RIM: usize = 2;
const SEAM: usize = 2;

/// Where the tiles are on the face.
struct Layout {
    board: Board,
    tiles: Tiles,
}

impl Layout {
    fn new(board: Board) -> Self {
        Self { board, tiles: Tiles::new(board.size()) }
    }

    fn pitch(&self) -> usize {
        self.tiles.side + 2 * RIM + SEAM
    }

    /// The corner and the size of the white background that shows between the tiles.
    fn floor(&self) -> ((usize, usize), (usize, usize)) {
        let length = |tiles: usize| tiles * self.pitch() + SEAM;
        let (width, height) = (length(self.tiles.size.width()), length(self.tiles.size.height()));
        (((BOARD_ROOM - width) / 2, BOARD_TOP + (BOARD_ROOM - height) / 2), (width, height))
    }

    /// The top left pixel, inside its rim, of the tile that belongs in cell `home`.
    fn corner(&self, home: usize) -> (usize, usize) {
        let Tiles { size, side } = self.tiles;
        let ((left, top), (_, height)) = self.floor();
        if home == size.cells() - 1 {
            let bottom = (top + height).max(BOARD_TOP + (BOARD_ROOM + SIDE as usize) / 2);
            return (CAPTION_LEFT + (Caption::WIDTH - side) / 2, bottom - RIM - side);
        }
        let cell = self.board.cell_of(home as u8 + 1);
        let offset = |tiles: usize| SEAM + RIM + tiles * self.pitch();
        (left + offset(cell % size.width()), top + offset(cell / size.width()))
    }
}

fn on_card((x, y): (usize, usize)) -> (usize, usize) {
    (FACE_CORNER.0 + x, FACE_CORNER.1 + y)
}

pub fn draw(puzzle: PuzzleFile, picture: &Dithered, caption: &Caption) -> Sheet {
    let mut sheet = Sheet::new(WIDTH, HEIGHT, GROUND);
    for middle in [0, FACE_HEIGHT] {
        for (bar, color) in ribbon::BARS.into_iter().enumerate() {
            let (left, middle) = on_card((bar * BAR_WIDTH, middle));
            sheet.fill((left, middle - RIBBON_HEIGHT / 2), (BAR_WIDTH, RIBBON_HEIGHT), color);
        }
    }
    let layout = Layout::new(puzzle.board);
    let (corner, size) = layout.floor();
    sheet.fill(on_card(corner), size, FLOOR);
    let cells = puzzle.board.size().cells();
    for home in 0..cells {
        draw_tile(&mut sheet, &layout, picture, home);
    }
    let (left, top) = on_card((CAPTION_LEFT, BOARD_TOP + 8));
    caption.draw(&mut sheet, left, top, on_card(layout.corner(cells - 1)).1 - RIM);
    tape::draw(puzzle, &mut sheet, on_card(TAPE_CORNER));
    sheet
}

fn draw_tile(sheet: &mut Sheet, layout: &Layout, picture: &Dithered, home: usize) {
    let tiles = layout.tiles;
    let (left, top) = on_card(layout.corner(home));
    let (home_left, home_top) = tiles.corner(home);
    for y in 0..tiles.side + 2 * RIM {
        for x in 0..tiles.side + 2 * RIM {
            let less_rim = |at: usize| at as isize - RIM as isize;
            let source = tiles.nearest_pixel(less_rim(home_left + x), less_rim(home_top + y));
            let color = picture.colors.0[usize::from(picture.indices[source])];
            sheet.fill((left + x - RIM, top + y - RIM), (1, 1), color);
        }
    }
}

/// The quarter turns that set a card in this photo upright. `None` if it shows no part of a card.
pub fn turns_to_upright(photo: &Photo) -> Option<u8> {
    (0..4).find(|&turns| Ribbons::find(&photo.turned(turns)).is_some())
}

/// The puzzle on an upright card, and its picture put together again.
pub fn read(photo: &Photo) -> Result<(PuzzleFile, Photo), DecodeError> {
    let face = face_in(photo).ok_or(DecodeError::DamagedPuzzle)?;
    let puzzle = tape::read(&face, TAPE_CORNER)?;
    let layout = Layout::new(puzzle.board);
    let (tiles, pixels) = (layout.tiles, face.pixels());
    let mut picture = vec![[0; 3]; (SIDE * SIDE) as usize];
    for home in 0..tiles.size.cells() {
        let on_face = square(layout.corner(home), tiles.side, FACE_WIDTH);
        for (to, from) in tiles.pixels(home).zip(on_face) {
            picture[to] = pixels[from];
        }
    }
    Ok((puzzle, tiles.mirrored(&picture)))
}

/// The card's face, scaled back to its original size. `None` if part of the face is missing.
fn face_in(photo: &Photo) -> Option<Photo> {
    let Ribbons { left, top, right, bottom } = Ribbons::find(photo)?;
    let (width, height) = (f64::from(photo.size().0), f64::from(photo.size().1));
    let margin_x = FACE_CORNER.0 as f64 * width / WIDTH as f64;
    let margin_y = FACE_CORNER.1 as f64 * height / HEIGHT as f64;
    let found = [left, top, right, bottom];
    // If the photo is exactly the card, its edges locate the face better than the ribbons do.
    let exact = [margin_x, margin_y, width - margin_x, height - margin_y];
    let tolerance = (1.5 * width / WIDTH as f64).max(1.0);
    let is_whole_card = found.iter().zip(exact).all(|(a, b)| (a - b).abs() <= tolerance);
    photo.part(if is_whole_card { exact } else { found }, FACE_WIDTH as u32, FACE_HEIGHT as u32)
}
