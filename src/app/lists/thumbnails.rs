//! The small picture in each row of a list of games. Only the rows in view have theirs drawn.

use std::ops::Range;

use crate::framework::drawing::{Preview, pegs};
use crate::framework::runtime::Context;
use crate::games::colors::{Color, Transcript};
use crate::games::slide::Board;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::store::PictureEntry;
use crate::ui::{Block, Canvas, Chip, List};

const SIDE: i32 = 44;

/// What a thumbnail shows.
pub enum Subject {
    Rows(Transcript),
    /// A picture, cut into tiles as they lie on the board if there is one.
    Picture(PictureEntry, Option<Board>),
}

#[derive(Default)]
pub struct Thumbnails {
    in_view: Range<usize>,
    /// The subject of each row in view.
    subjects: Vec<Option<Subject>>,
    /// Each picture is fetched once, however many rows show it.
    pictures: Vec<(PictureEntry, Preview)>,
}

impl Thumbnails {
    /// Fetches the pictures of the rows in view, and forgets all others.
    pub fn follow(
        &mut self,
        list: List,
        subject_of: impl Fn(usize) -> Option<Subject>,
        context: &mut Context,
    ) {
        self.in_view = list.drawn(context.state.environment.is_compact);
        self.subjects = self.in_view.clone().map(subject_of).collect();
        let mut earlier = std::mem::take(&mut self.pictures);
        for subject in &self.subjects {
            let Some(Subject::Picture(entry, _)) = subject else { continue };
            if self.preview_of(entry).is_none() {
                let kept = earlier.extract_if(.., |(other, _)| other == entry).next();
                let mut preview = kept.map_or_else(Preview::at_night, |(_, preview)| preview);
                preview.show(
                    Some(entry.clone().into()),
                    Rect::sized(0, 0, SIDE, SIDE).inset(2),
                    context,
                );
                self.pictures.push((entry.clone(), preview));
            }
        }
    }

    pub fn is_in_view(&self, row: usize) -> bool {
        self.in_view.contains(&row)
    }

    pub fn block<A>(&self, row: usize) -> Block<'_, A> {
        if !self.is_in_view(row) {
            return Block::column([]).width(SIDE).class("miniature");
        }
        let subject = &self.subjects[row - self.in_view.start];
        let draw = move |canvas: &mut Canvas, area| self.draw(canvas, area, subject.as_ref());
        Block::figure(SIDE, SIDE, draw).class("miniature")
    }

    fn preview_of(&self, entry: &PictureEntry) -> Option<&Preview> {
        self.pictures.iter().find(|(other, _)| other == entry).map(|(_, preview)| preview)
    }

    /// Plain tiles stand in for a picture that is still to come, or that the game does not have.
    fn draw(&self, canvas: &mut Canvas, area: Rect, subject: Option<&Subject>) {
        canvas.fill(area, BLACK);
        match subject {
            Some(Subject::Rows(transcript)) => last_rows(canvas, area.inset(2), transcript),
            Some(Subject::Picture(entry, board)) => {
                match (self.preview_of(entry).filter(|preview| preview.sprite().is_some()), board) {
                    (Some(preview), Some(board)) => preview.draw_board(canvas, area, board),
                    (Some(preview), None) => preview.draw(canvas, area),
                    (None, _) => plain_tiles(canvas, area.inset(2)),
                }
            }
            None => plain_tiles(canvas, area.inset(2)),
        }
        canvas.edges(area, YELLOW, BROWN);
    }
}

pub fn plain_tiles(canvas: &mut Canvas, area: Rect) {
    let pitch = area.width() / 3;
    for cell in Rect::sized(0, 0, 3, 3).points().take(8) {
        let tile = area.row(cell.y * pitch + 1, pitch - 1).column(cell.x * pitch + 1, pitch - 1);
        canvas.fill(tile, [LIGHT_RED, YELLOW, LIGHT_GREEN][cell.x.min(cell.y) as usize]);
        canvas.edges(tile, WHITE, DARK_GRAY);
    }
}

/// A peg that keeps its hue beside pictures. Their palette turns cyan into the color of skin, and
/// leaves light cyan much as it is.
pub fn peg(color: Color) -> Chip {
    let chip = pegs::chip(color);
    if color == Color::Cyan { Chip { face: Some((LIGHT_CYAN, WHITE)), ..chip } } else { chip }
}

/// Fills a square with the last guesses, and with empty holes if there are too few.
fn last_rows(canvas: &mut Canvas, area: Rect, Transcript { rules, rows }: &Transcript) {
    let count = rules.pegs();
    let pitch = area.width() / count as i32;
    let board = area.centered(pitch * count as i32, pitch * count as i32);
    let last = &rows[rows.len().saturating_sub(count)..];
    for cell in Rect::sized(0, 0, count as i32, count as i32).points() {
        let place = board.row(cell.y * pitch, pitch).column(cell.x * pitch, pitch);
        match last.get(cell.y as usize) {
            Some(row) => small_peg(canvas, place, row.guess[cell.x as usize]),
            None => canvas.ring(place.inset(pitch / 5), DARK_GRAY),
        }
    }
}

/// A color-blind shape would hide so small a ball, so the shape itself takes the peg's color.
fn small_peg(canvas: &mut Canvas, area: Rect, color: Color) {
    let chip = peg(color);
    match (chip.shape.filter(|_| canvas.scene.shows_shapes), chip.face) {
        (Some(shape), Some((BLACK | BLUE, ink) | (ink, _))) => canvas.stamp(area, shape, ink),
        _ => canvas.chip(area, &chip),
    }
}
