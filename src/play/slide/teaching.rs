//! Teach me: the method's present aim, and an arrow on the tile that is to move.

use super::coaching::way_of;
use super::{board, marks};
use crate::games::slide::coach::method::{Part, Step};
use crate::games::slide::coach::teacher::Teacher;
use crate::games::slide::{Board, Direction};
use crate::ui::Canvas;
use crate::words::{Phrase, phrase};

pub struct Teaching {
    teacher: Teacher,
    /// Whether every move has its arrow. In a drill without, Hint shows the arrow for one move.
    has_arrows: bool,
    is_move_asked_for: bool,
}

/// What Teach me says about its present step.
pub struct Words {
    pub heading: Phrase,
    pub aim: Phrase,
    pub reason: Phrase,
}

impl Teaching {
    pub fn new(board: Board, has_arrows: bool) -> Self {
        Self { teacher: Teacher::new(board), has_arrows, is_move_asked_for: false }
    }

    pub fn follow(&mut self, board: Board) {
        self.is_move_asked_for = false;
        self.teacher.follow(board);
    }

    pub fn next_move(&self) -> Option<Direction> {
        self.teacher.step().map(|step| step.moves[0])
    }

    /// The tiles that the present aim is about, and the tile under the arrow.
    pub fn focus(&self) -> Vec<u8> {
        let (board, Some(step)) = (self.teacher.board(), self.teacher.step()) else {
            return Vec::new();
        };
        let moving = self
            .shown_move()
            .and_then(|direction| board.size().cell_behind(board.gap(), direction));
        let others = step.round.iter().copied().chain(moving).map(|cell| board.tiles()[cell]);
        others.chain([step.tile, step.partner]).collect()
    }

    pub fn show_move(&mut self) {
        self.is_move_asked_for = true;
    }

    pub fn prompt(&self, has_numbers: bool) -> Phrase {
        match self.shown_move() {
            Some(direction) => way_of(self.teacher.board(), direction, has_numbers),
            None => phrase!("try-alone"),
        }
    }

    pub fn mark(&self, canvas: &mut Canvas) {
        let (board, Some(step)) = (self.teacher.board(), self.teacher.step()) else { return };
        let size = board.size();

        marks::dashes(canvas, board::cell_area(size, step.place));
        marks::ring(canvas, board::cell_area(size, board.cell_of(step.tile)));
        marks::round(canvas, size, &step.round);
        if let Some(direction) = self.shown_move() {
            marks::arrow(canvas, &board, direction);
        }
        let (row, column) = (step.place / size.width() + 1, step.place % size.width() + 1);
        let place = canvas.say(phrase!("spoken-place", row, column));
        canvas.description.board_in_words += &format!("{place} ");
        canvas.describe(board::BOARD, place);
    }

    pub fn words(&self, has_numbers: bool) -> Option<Words> {
        let &Step { aim, tile, partner, part, ref round, .. } = self.teacher.step()?;
        let size = self.teacher.board().size();
        let heading = match part {
            Part::Row(row) => phrase!("row-of", row = row + 1, rows = size.height()),
            Part::Column(column) => phrase!("column-of-last-rows", column = column + 1),
            Part::LastThree => phrase!("last-three"),
        };
        let tile = phrase!("taught-tile", tile, numbered = has_numbers);
        let partner = phrase!("partner-tile", tile = partner, numbered = has_numbers);
        let column = matches!(part, Part::Column(_));
        // A ring that runs clockwise goes right along its top.
        let top_left = round.iter().enumerate().min_by_key(|&(_, cell)| cell);
        let clockwise =
            top_left.is_some_and(|(at, cell)| round[(at + 1) % round.len()] == cell + 1);
        let reason = match part {
            Part::LastThree => phrase!("last-three-explained"),
            _ => phrase!("aim-explained", aim = aim.name(), column),
        };
        Some(Words {
            heading,
            aim: phrase!("aim", aim = aim.name(), tile, partner, column, clockwise),
            reason,
        })
    }

    fn shown_move(&self) -> Option<Direction> {
        self.next_move().filter(|_| self.has_arrows || self.is_move_asked_for)
    }
}
