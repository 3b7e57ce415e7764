//! Where the pegs of a board go, in each of the two looks.

use super::speech::Room;
use crate::games::colors::Rules;
use crate::pc::Rect;

/// The original's lower right corner. A dialog here covers no guess.
pub const CORNER: Rect = Rect::new(440, 306, 631, 460);
/// The room inside the card that holds the board at night.
pub const NIGHT_BOARD: Rect = Rect::new(132, 40, 399, 447);
/// The panel of the notes at night.
const NIGHT_NOTES: Rect = Rect::new(412, 257, 631, 419);
/// The height of the line of captions over the secret.
const CAPTION: i32 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// The original's gray panels, which only the four levels have, and only in the window.
    Original,
    Night,
}

impl Look {
    pub fn room_for_reasons(self) -> Room {
        match self {
            Self::Original => Room { width: 168, height: 272 },
            Self::Night => Room { width: 204, height: 300 },
        }
    }

    pub fn notes_panel(self) -> Rect {
        match self {
            Self::Original => CORNER,
            Self::Night => NIGHT_NOTES,
        }
    }
}

pub struct PegLayout {
    /// How many lines of pegs there is room for, under the secret.
    pub length: usize,
    /// The first peg of the first guess.
    first: Rect,
    across: i32,
    down: i32,
    pegs: usize,
    secret_top: i32,
    /// The columns of the rows' numbers and of their counts. Only left and right are used.
    numbers: Rect,
    counts: Rect,
}

impl PegLayout {
    /// `length` is the number of rows that the board has room for.
    pub fn new(look: Look, rules: Rules, length: usize) -> Self {
        match look {
            Look::Original => Self {
                length,
                first: Rect::sized(265, 165, 20, 20),
                across: 30,
                down: 30,
                pegs: rules.pegs(),
                secret_top: 112,
                numbers: Rect::new(226, 0, 255, 0),
                counts: Rect::new(385, 0, 426, 0),
            },
            Look::Night => Self::filling(NIGHT_BOARD, rules, length),
        }
    }

    /// The largest pegs with which the secret and `length` rows fit in `area`.
    pub fn filling(area: Rect, rules: Rules, length: usize) -> Self {
        let (pegs, lines) = (rules.pegs() as i32, length as i32 + 1);
        let numbers = area.column(0, 20);
        let counts =
            Rect { left: area.right - if rules.tells_misplaced() { 49 } else { 43 }, ..area };
        let room = counts.left - numbers.right - 10;
        let across = (room / pegs).min(50);
        let down = ((area.height() - CAPTION - 6) / lines).min(58);
        let side = (across.min(down) - 3) | 1;
        let left = numbers.right + 6 + (room - across * (pegs - 1) - side) / 2;
        let secret_top = area.top + CAPTION + (area.height() - CAPTION - 6 - down * lines) / 2;
        Self {
            length,
            first: Rect::sized(left, secret_top + down + 6, side, side),
            across,
            down,
            pegs: rules.pegs(),
            secret_top,
            numbers,
            counts,
        }
    }

    /// Wide columns for rows that have no secret over them, and their notes under them.
    pub fn of_columns(area: Rect, rules: Rules, length: usize) -> Self {
        let numbers = area.column(0, 20);
        let counts = Rect { left: area.right - 43, ..area };
        let across = (counts.left - numbers.right - 4) / rules.pegs() as i32;
        let down = (area.height() / length as i32).min(52);
        let side = (down - 6) | 1;
        let first = Rect::sized(numbers.right + 4 + (across - side) / 2, area.top + 3, side, side);
        Self {
            length,
            first,
            across,
            down,
            pegs: rules.pegs(),
            secret_top: area.top,
            numbers,
            counts,
        }
    }

    /// The part of `band` that lies in the column of a place.
    pub fn column(&self, place: usize, band: Rect) -> Rect {
        let left = self.peg(0, place).center().x - self.across / 2 + 2;
        Rect { left, right: left + self.across - 5, ..band }
    }

    pub fn peg(&self, row: usize, place: usize) -> Rect {
        self.first.shifted(self.across * place as i32, self.down * row as i32)
    }

    pub fn places(&self, row: usize) -> Vec<Rect> {
        (0..self.pegs).map(|place| self.peg(row, place)).collect()
    }

    pub fn secret_places(&self) -> Vec<Rect> {
        let rise = self.secret_top - self.first.top;
        self.places(0).into_iter().map(|area| area.shifted(0, rise)).collect()
    }

    /// The box around all the pegs of a row.
    pub fn pegs_of(&self, row: usize) -> Rect {
        Rect { right: self.peg(row, self.pegs - 1).right, ..self.peg(row, 0) }
    }

    /// A whole row, from its number to its count, with the space above and below it.
    pub fn line(&self, row: usize) -> Rect {
        let line =
            Rect { left: self.numbers.left, right: self.counts.right + 3, ..self.peg(row, 0) };
        line.padded(0, -((self.down - line.height()) / 2).min(4))
    }

    pub fn number(&self, row: usize) -> Rect {
        Rect { left: self.numbers.left, right: self.numbers.right, ..self.peg(row, 0) }
    }

    pub fn count(&self, row: usize) -> Rect {
        let row = self.peg(row, 0);
        Rect {
            left: self.counts.left,
            right: self.counts.right,
            ..row.centered(1, row.height().max(18))
        }
    }

    /// The line of the caption over the secret.
    pub fn secret_caption(&self) -> Rect {
        Rect {
            top: self.secret_top - CAPTION,
            bottom: self.secret_top - 3,
            ..self.pegs_of(0).inset(-20)
        }
    }
}
