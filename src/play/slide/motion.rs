//! Tiles that are between cells, because they are being dragged or are gliding to rest.
//!
//! Motion affects only the drawing. A move is made at once, and the glide shows it afterward.

use std::time::Duration;

use crate::games::slide::{Board, Shove};
use crate::pc::Point;
use crate::ui::Canvas;

const GLIDE_TIME: Duration = Duration::from_millis(110);
/// A press counts as a click if the pointer has strayed at most this many pixels.
const CLICK_REACH: i32 = 4;
/// A quick press may stray further and still be a click. These are its most pixels and its longest
/// time.
const QUICK_CLICK: (i32, Duration) = (10, Duration::from_millis(500));
/// A flick covers at least `FLICK_LENGTH` pixels, at `FLICK_SPEED` pixels a millisecond or more, in
/// the `LAST_MOMENT` of a drag.
const FLICK_LENGTH: i32 = 20;
const FLICK_SPEED: f32 = 0.5;
const LAST_MOMENT: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Default)]
pub enum Motion {
    #[default]
    Still,
    Drag(Drag),
    /// The tiles that `shove` would move start `from` cells along its way, and come back to rest.
    Glide {
        shove: Shove,
        from: f32,
        start: Duration,
    },
}

#[derive(Clone, Copy)]
pub struct Drag {
    shove: Shove,
    origin: Point,
    /// How far the tiles have come toward the gap, in cells.
    travel: f32,
    start: Duration,
    /// The furthest that the pointer has been from the origin.
    stray: i32,
    /// How far the pointer has gone in the tiles' direction, in pixels.
    along: i32,
    /// Two recent values of `along` with their times, the earlier first. They give a flick's speed.
    marks: [(Duration, i32); 2],
}

impl Drag {
    fn is_click(&self, now: Duration) -> bool {
        self.stray <= if now - self.start <= QUICK_CLICK.1 { QUICK_CLICK.0 } else { CLICK_REACH }
    }

    fn is_flick(&self, now: Duration) -> bool {
        let mark =
            self.marks.into_iter().find(|&(then, _)| then < now && now - then <= LAST_MOMENT);
        mark.is_some_and(|(then, along)| {
            let length = self.along - along.max(0);
            length >= FLICK_LENGTH
                && length as f32 >= FLICK_SPEED * (now - then).as_secs_f32() * 1000.0
        })
    }
}

impl Motion {
    pub fn grab(shove: Shove, origin: Point, now: Duration) -> Self {
        Self::Drag(Drag {
            shove,
            origin,
            travel: 0.0,
            start: now,
            stray: 0,
            along: 0,
            marks: [(now, 0); 2],
        })
    }

    /// The glide that shows a shove just made, of tiles that had already come `travel` of the way.
    pub fn after(shove: Shove, travel: f32, now: Duration) -> Self {
        Self::Glide { shove: shove.reversed(), from: 1.0 - travel, start: now }
    }

    /// Dragged tiles follow the pointer, along their line only and no further than the gap.
    pub fn follow(&mut self, pointer: Point, cell_side: i32, now: Duration) {
        if let Self::Drag(drag) = self {
            let (dx, dy) = drag.shove.direction.step();
            let along = (pointer.x - drag.origin.x) * dx + (pointer.y - drag.origin.y) * dy;
            drag.travel = along.clamp(0, cell_side) as f32 / cell_side as f32;
            drag.stray = drag.stray.max(pointer.reach(drag.origin));
            drag.along = along;
            if now - drag.marks[1].0 >= LAST_MOMENT / 2 {
                drag.marks = [drag.marks[1], (now, along)];
            }
        }
    }

    /// Ends a drag. If the tiles go on to the next cell, returns their shove and how far they had
    /// come. A drag that is cut short rather than released is no click or flick.
    pub fn let_go(&mut self, is_release: bool, now: Duration) -> Option<(Shove, f32)> {
        let Self::Drag(drag @ Drag { shove, travel, .. }) = *self else { return None };
        *self = Self::Glide { shove, from: travel, start: now };
        (travel >= 0.5 || (is_release && (drag.is_click(now) || drag.is_flick(now))))
            .then_some((shove, travel))
    }

    /// The cells whose tiles are being dragged or are gliding, and their offset in pixels.
    pub fn displacement(
        self,
        canvas: &mut Canvas,
        board: &Board,
        cell_side: i32,
    ) -> (Vec<usize>, Point) {
        let (shove, travel) = match self {
            Self::Still => return Default::default(),
            Self::Drag(drag) => (drag.shove, drag.travel),
            Self::Glide { shove, from, start } => {
                (shove, from * (1.0 - canvas.progress(start, GLIDE_TIME)).powi(2))
            }
        };
        let ((dx, dy), pixels) =
            (shove.direction.step(), (travel * cell_side as f32).round() as i32);
        (board.cells_moved_by(shove).unwrap_or_default(), Point::new(dx * pixels, dy * pixels))
    }
}
