//! How the notes show on a peg, in the notes themselves and on the rows. A peg that is ruled out
//! shrinks onto a cross, and a peg that is proved is ringed.

use crate::games::colors::{Color, Mark, Notes, Row, RowStanding, Rules, Standing};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::{Block, Canvas, Chip};

/// The ink of marks that hold only within a supposition.
pub const TRIAL_INK: PaletteIndex = PINK;

/// The notes that are on show.
#[derive(Clone, Copy, Default)]
pub struct ShownNotes {
    pub notes: Notes,
    /// Within a supposition: the notes that hold without it.
    pub beneath: Option<Notes>,
}

/// What the notes on show say of one color in one place.
#[derive(Clone, Copy)]
pub struct Marking {
    pub standing: Standing,
    /// Whether the color itself is crossed off. It is also out if another color is chosen.
    pub is_crossed: bool,
    pub is_trial: bool,
}

impl From<Notes> for ShownNotes {
    fn from(notes: Notes) -> Self {
        Self { notes, beneath: None }
    }
}

impl ShownNotes {
    pub fn marking(&self, place: usize, color: Color, rules: Rules) -> Marking {
        // The original lets a guess have colors that are not in play. The notes say nothing of those.
        let standing_in = |notes: Notes| match rules.colors().contains(&color) {
            true => notes.standing(place, color, rules),
            false => Standing::Open,
        };
        let standing = standing_in(self.notes);
        let is_trial = self.beneath.is_some_and(|notes| standing_in(notes) != standing);
        Marking {
            standing,
            is_crossed: self.notes.mark(place, color) == Mark::CrossedOff,
            is_trial,
        }
    }

    /// A row shows that it is broken only within a supposition. Outside one, that would check the
    /// player's notes for nothing.
    pub fn row_standing(&self, row: &Row, rules: Rules) -> RowStanding {
        match self.notes.row_standing(row, rules) {
            _ if self.notes == Notes::default() => RowStanding::Open,
            RowStanding::Broken if self.beneath.is_none() => RowStanding::Open,
            standing => standing,
        }
    }
}

impl Marking {
    /// Draws `chip` in `area`, with this marking. `is_on_dark` says what the ground is.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, chip: &Chip, is_on_dark: bool) {
        let side = area.width().min(area.height());
        let ink = |usual| match (self.is_trial, is_on_dark) {
            (true, true) => TRIAL_INK,
            (true, false) => MAGENTA,
            (false, true) => usual,
            (false, false) => BLACK,
        };
        match self.standing {
            Standing::Open => canvas.chip(area.centered(side, side), chip),
            Standing::Out => {
                // A color-blind player needs the shape, which needs more room than a dot of color.
                let small = (side * 2 / 5).max(if canvas.scene.shows_shapes { 13 } else { 7 }) | 1;
                let reach = (side * 2 / 3).max(small + 2) | 1;
                if self.is_crossed {
                    cross(canvas, area.centered(reach, reach), ink(LIGHT_GRAY));
                }
                canvas.chip(area.centered(small, small), chip);
            }
            Standing::In => {
                let whole = area.centered(side, side);
                canvas.chip(whole.inset(2), chip);
                for ring in [0, -1] {
                    canvas.ring(whole.inset(ring), ink(WHITE));
                }
            }
        }
    }

    /// The chip for a small display, whose style sheet draws the marking.
    pub fn block<A>(self, chip: Chip) -> Block<'static, A> {
        Block::chip(chip, 20).class(match (self.standing, self.is_trial) {
            (Standing::Open, _) => "",
            (Standing::Out, _) if !self.is_crossed => "out",
            (Standing::Out, false) => "out crossed",
            (Standing::Out, true) => "out crossed trial",
            (Standing::In, false) => "in",
            (Standing::In, true) => "in trial",
        })
    }
}

fn cross(canvas: &mut Canvas, area: Rect, ink: PaletteIndex) {
    canvas.bgi.set_color(ink);
    // Each stroke is two pixels wide, so that it still shows on a row that has faded.
    for area in [area, area.shifted(1, 0)] {
        canvas.bgi.line(area.top_left(), Point::new(area.right, area.bottom));
        canvas.bgi.line(Point::new(area.right, area.top), Point::new(area.left, area.bottom));
    }
}
