//! The review's timeline: one bar for the whole solve, with a mark at the move on show.

use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::{Block, Canvas};

const HEIGHT: i32 = 26;
/// How far the mark's head reaches to each side, and above the bar.
const HEAD: i32 = 6;

/// Places along the bar run from 0 to 1.
pub struct Timeline {
    /// The color of each stage, and the place where the stage ends.
    pub stages: Vec<(PaletteIndex, f32)>,
    pub mark: f32,
}

impl Timeline {
    pub fn block<A>(self, width: i32) -> Block<'static, A> {
        Block::figure(width, HEIGHT, move |canvas, area| self.draw(canvas, area)).class("timeline")
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let bar = Rect { top: area.top + HEAD + 2, ..area }.padded(HEAD, 0);
        let x_of = |place: f32| bar.left + (place * (bar.width() - 1) as f32).round() as i32;
        // Moves that finished no stage stay gray.
        canvas.fill(bar, DARK_GRAY);
        let mut left = bar.left;
        for &(color, end) in &self.stages {
            let part = Rect { left, right: x_of(end), ..bar };
            canvas.fill(part, color);
            canvas.edges(part, WHITE, BLACK);
            left = part.right;
        }
        let tip = Point::new(x_of(self.mark), area.top + HEAD);
        let needle = Rect::new(tip.x - 1, tip.y, tip.x + 1, bar.bottom);
        canvas.fill(needle.padded(-1, 0), BLACK);
        canvas.fill(needle, WHITE);
        canvas.polygon(&[tip, tip.shifted(-HEAD, -HEAD), tip.shifted(HEAD, -HEAD)], WHITE, WHITE);
    }
}
