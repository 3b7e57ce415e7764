//! What Gentle has for a child who cannot read: a tile that wiggles, and buttons with pictures.

use std::time::Duration;

use super::action::Action;
use crate::games::slide::{Board, Direction};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::{Block, Button, Canvas};

/// The next tile wiggles after each pause of this length, a few times. Then an arrow stays on it, so
/// that a game which has been left alone can rest.
pub const PAUSE: Duration = Duration::from_secs(4);
const WIGGLES: u32 = 3;
const WIGGLE_TIME: Duration = Duration::from_millis(900);
/// How far the tile leans toward the gap, in pixels.
const REACH: f32 = 14.0;
const SHAKES_IN_A_WIGGLE: f32 = 3.0;

/// How the next move is shown to a child who has paused.
pub enum Nudge {
    Nothing,
    /// This tile is drawn this far from its place.
    Wiggle(u8, Point),
    Arrow(Direction),
}

impl Nudge {
    /// What to draw now for a move in `direction`.
    /// `since` is when the child last moved. With reduced motion, the arrow comes at once.
    pub fn of(canvas: &mut Canvas, board: Board, direction: Direction, since: Duration) -> Self {
        let pauses = canvas.scene.now.saturating_sub(since).div_duration_f32(PAUSE) as u32;
        if pauses > WIGGLES || canvas.scene.is_still {
            return Self::Arrow(direction);
        }
        canvas.redraw_at(since + PAUSE * (pauses + 1));
        let Some(cell) = board.size().cell_behind(board.gap(), direction) else {
            return Self::Nothing;
        };
        let progress = canvas.progress(since + PAUSE * pauses, WIGGLE_TIME);
        let lean =
            ((progress * SHAKES_IN_A_WIGGLE * std::f32::consts::PI).sin().abs() * REACH) as i32;
        let (dx, dy) = direction.step();
        Self::Wiggle(board.tiles()[cell], Point::new(dx * lean, dy * lean))
    }
}

/// What a button's picture shows.
#[derive(Clone, Copy)]
pub enum Sign {
    /// A light bulb.
    Hint,
    /// An arrow that bends back.
    Back,
    /// An arrow that goes round.
    Again,
    Onward,
}

/// Puts a large picture over a button's caption.
pub fn pictured(
    button: Button<'static, Action>,
    sign: Sign,
    background: PaletteIndex,
) -> Button<'static, Action> {
    let picture =
        Block::figure(56, 48, move |canvas, area| draw_sign(canvas, area, sign, background));
    let caption = button.caption_block().centered();
    button.painted(background).face(Block::column([picture, caption]).gap(0).class("pictured"))
}

fn draw_sign(canvas: &mut Canvas, area: Rect, sign: Sign, background: PaletteIndex) {
    let middle = area.center();
    let shape = |canvas: &mut Canvas, corners: &[(i32, i32)]| {
        let corners: Vec<Point> = corners.iter().map(|&(dx, dy)| middle.shifted(dx, dy)).collect();
        canvas.polygon(&corners, BLACK, BLACK);
    };
    let hoop = |canvas: &mut Canvas| {
        canvas.disc(middle, 18, BLACK);
        canvas.disc(middle, 11, background);
    };
    match sign {
        Sign::Hint => {
            canvas.disc(middle.shifted(0, -7), 15, BLACK);
            shape(canvas, &[(-9, 3), (9, 3), (6, 21), (-6, 21)]);
            canvas.disc(middle.shifted(0, -7), 12, WHITE);
            for down in [11, 16] {
                canvas.fill(Rect::sized(middle.x - 5, middle.y + down, 11, 2), WHITE);
            }
        }
        Sign::Back => {
            hoop(canvas);
            canvas.fill(Rect { right: middle.x, ..area }, background);
            shape(
                canvas,
                &[(1, -18), (1, -12), (-8, -12), (-8, -5), (-22, -15), (-8, -24), (-8, -18)],
            );
            shape(canvas, &[(1, 12), (1, 18), (-12, 18), (-12, 12)]);
        }
        Sign::Again => {
            hoop(canvas);
            canvas.fill(Rect::new(middle.x + 2, area.top, area.right, middle.y - 1), background);
            shape(canvas, &[(0, -24), (14, -14), (0, -4)]);
        }
        Sign::Onward => {
            shape(canvas, &[(-22, -7), (0, -7), (0, -19), (23, 0), (0, 19), (0, 7), (-22, 7)])
        }
    }
}
