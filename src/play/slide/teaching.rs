//! Teach me: the method's present aim, and its next move once the player has had a try.

use std::time::Duration;

use super::board;
use super::coaching::way_of;
use crate::games::slide::coach::lead::{Course, Lead};
use crate::games::slide::coach::method::{self, Aim, Step};
use crate::games::slide::{Board, Direction};
use crate::ui::Canvas;
use crate::words::{Phrase, phrase};

/// How long the player may think before the next move is shown.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Teaching {
    board: Board,
    /// The planned steps. They are kept while the player follows them, because a plan made in
    /// mid-step might begin by undoing that step.
    steps: Vec<Step>,
    shows_move_at: Duration,
}

impl Teaching {
    pub fn new(board: Board, now: Duration) -> Self {
        Self { board, steps: method::next_steps(board), shows_move_at: now + PATIENCE }
    }

    /// Keeps up with the board, whatever has been done to it.
    pub fn follow(&mut self, board: Board, now: Duration) {
        if self.board == board {
            return;
        }
        while self.board != board
            && let Some(step) = self.steps.first_mut()
        {
            self.board = self.board.after_all(&[step.moves.remove(0)]);
            self.steps.retain(|step| !step.moves.is_empty());
        }
        if self.steps.is_empty() {
            self.steps = method::next_steps(board);
        }
        self.board = board;
        self.shows_move_at = now + PATIENCE;
    }

    pub fn next_move(&self) -> Option<Direction> {
        self.steps.first().map(|step| step.moves[0])
    }

    /// The tiles that the present aim is about.
    pub fn focus(&self) -> Option<[u8; 2]> {
        self.steps.first().map(|step| [step.tile, step.partner])
    }

    pub fn show_move(&mut self) {
        self.shows_move_at = Duration::ZERO;
    }

    pub fn prompt(&self, has_numbers: bool, now: Duration) -> Phrase {
        match self.shown_move(now) {
            Some(direction) => {
                phrase!("next-move", way = way_of(self.board, direction, has_numbers))
            }
            None => phrase!(
                "lead-the-gap",
                course = self.lead().map_or(Course::Winding, |lead| lead.course()).name()
            ),
        }
    }

    pub fn mark(&self, canvas: &mut Canvas) {
        let (Some(step), size) = (self.steps.first(), self.board.size()) else { return };
        board::dashes(canvas, board::cell_area(size, step.place));
        board::ring(canvas, board::cell_area(size, self.board.cell_of(step.tile)));
        let place = canvas.say(phrase!(
            "spoken-place",
            row = step.place / size.width() + 1,
            column = step.place % size.width() + 1
        ));
        canvas.description.board_in_words += &format!("{place} ");
        canvas.describe(board::BOARD, place);
        canvas.redraw_at(self.shows_move_at);
        if let Some(direction) = self.shown_move(canvas.scene.now) {
            board::arrow(canvas, &self.board, direction);
        } else if let Some(lead) = self.lead() {
            // The gap and the tile move in opposite directions, so only one arrow is shown at a
            // time.
            board::trail(canvas, size, &lead);
        }
    }

    /// The coach's three lines: the row or column in hand, the aim, and the reason for that aim.
    pub fn words(&self, has_numbers: bool) -> Option<[Phrase; 3]> {
        let &Step { aim, tile, partner, is_column, .. } = self.steps.first()?;
        let width = self.board.size().width();
        let heading = match aim {
            Aim::Finish => phrase!("last-three"),
            _ if is_column => {
                phrase!("column-of-last-rows", column = (usize::from(tile) - 1) % width + 1)
            }
            _ => phrase!("row-number", row = (usize::from(tile) - 1) / width + 1),
        };
        let tile = phrase!("taught-tile", tile, numbered = has_numbers);
        let partner = phrase!("partner-tile", tile = partner, numbered = has_numbers);
        Some([
            heading,
            phrase!("aim", aim = aim.name(), tile, partner, column = is_column),
            phrase!("aim-explained", aim = aim.name(), column = is_column),
        ])
    }

    fn lead(&self) -> Option<Lead> {
        Some(Lead::of(self.board, self.steps.first()?))
    }

    fn shown_move(&self, now: Duration) -> Option<Direction> {
        self.next_move().filter(|_| now >= self.shows_move_at)
    }
}
