//! The surface that widgets draw on. It draws through BGI, and records the text that was drawn and
//! when the picture will next change.

use std::time::Duration;

use super::icons::Icon;
use super::{FrameDescription, Label, Theme};
use crate::pc::bgi::{Bgi, FillPattern, LineStyle};
use crate::pc::ega::*;
use crate::pc::font::Face;
use crate::pc::{PaletteIndex, Point, Rect, Rgb};
use crate::words::{Language, Phrase};

/// The time between two frames of an animation.
const FRAME: Duration = Duration::from_millis(16);

/// What a frame depends on, besides the screen that draws it.
#[derive(Clone)]
pub struct Scene {
    pub now: Duration,
    pub language: Language,
    pub theme: Theme,
    /// The host has a small display, and shows pages of its own in place of the frame.
    pub is_compact: bool,
    pub pointer: Option<Point>,
    /// Whether each color also has a shape, for color-blind players.
    pub shows_shapes: bool,
    /// Whether motion is reduced, so that every animation jumps to its end.
    pub is_still: bool,
    /// A dialog lies over the screen being drawn.
    pub is_covered: bool,
    /// A message that is shown in place of the status bar's prompt.
    pub notice: Option<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relief {
    Raised,
    Sunken,
}

pub struct Canvas<'pc> {
    pub bgi: &'pc mut Bgi,
    pub scene: Scene,
    pub description: FrameDescription,
    pub(super) labels: Vec<Label>,
    next_change: Option<Duration>,
}

impl<'pc> Canvas<'pc> {
    pub fn new(bgi: &'pc mut Bgi, scene: Scene) -> Self {
        bgi.graph_defaults();
        bgi.set_text_face(Face::Clear);
        Self {
            bgi,
            scene,
            description: FrameDescription::default(),
            labels: Vec::new(),
            next_change: None,
        }
    }

    /// Returns the visible text in reading order, the frame's description, and when to draw again.
    pub fn finish(mut self) -> (Vec<Label>, FrameDescription, Option<Duration>) {
        self.labels.sort_by_key(|label| (label.area.top, label.area.left));
        (self.labels, self.description, self.next_change)
    }

    pub fn theme(&self) -> Theme {
        self.scene.theme
    }

    pub fn is_touch(&self) -> bool {
        self.scene.language.is_touch
    }

    pub fn set_palette(&mut self, colors: &[Rgb; 16]) {
        for (index, &color) in (0..).zip(colors) {
            self.bgi.set_rgb_palette(PaletteIndex::new(index), color);
        }
    }

    /// Asks to be drawn again at `time`, if that is still to come.
    pub fn redraw_at(&mut self, time: Duration) {
        if time > self.scene.now {
            self.next_change = Some(self.next_change.map_or(time, |sooner| sooner.min(time)));
        }
    }

    /// How far an animation has run, from 0 to 1. Asks for another frame until the animation ends.
    pub fn progress(&mut self, start: Duration, length: Duration) -> f32 {
        if self.scene.is_still {
            return 1.0;
        }
        self.redraw_at((self.scene.now + FRAME).min(start + length));
        self.scene.now.saturating_sub(start).div_duration_f32(length).min(1.0)
    }

    /// Whether a click now would land strictly between the edges of `area`.
    pub fn is_hovered(&self, area: Rect) -> bool {
        self.scene.pointer.is_some_and(|pointer| area.inset(1).contains(pointer))
    }

    pub fn fill(&mut self, area: Rect, color: PaletteIndex) {
        self.fill_pattern(area, FillPattern::SOLID, color);
    }

    pub fn fill_pattern(&mut self, area: Rect, pattern: FillPattern, color: PaletteIndex) {
        self.labels.retain(|label| label.area.intersection(area).is_none());
        self.description.passages.retain(|passage| passage.cells.intersection(area).is_none());
        self.bgi.set_fill_style(pattern, color);
        self.bgi.bar(area);
    }

    pub fn outline(&mut self, area: Rect, color: PaletteIndex) {
        self.edges(area, color, color);
    }

    /// An outline with one color above and to the left, and another below and to the right.
    pub fn edges(&mut self, area: Rect, upper: PaletteIndex, lower: PaletteIndex) {
        self.bgi.set_fill_style(FillPattern::SOLID, upper);
        self.bgi.bar(area.row(0, 1));
        self.bgi.bar(area.column(0, 1));
        self.bgi.set_fill_style(FillPattern::SOLID, lower);
        self.bgi.bar(area.row(area.height() - 1, 1));
        self.bgi.bar(area.column(area.width() - 1, 1));
    }

    /// Light and shade along the edges, `depth` pixels deep.
    pub fn bevel(&mut self, area: Rect, relief: Relief, depth: i32) {
        let Theme { light, shade, .. } = self.theme();
        let (upper, lower) = if relief == Relief::Raised { (light, shade) } else { (shade, light) };
        for ring in 0..depth {
            self.edges(area.inset(ring), upper, lower);
        }
    }

    pub fn panel(&mut self, area: Rect) {
        self.fill(area, self.theme().face);
        self.bevel(area, Relief::Raised, 2);
    }

    /// Draws a black box sunk into a panel, for showing numbers.
    pub fn well(&mut self, area: Rect) {
        self.fill(area, BLACK);
        self.bevel(area, Relief::Sunken, if area.height() > 30 { 2 } else { 1 });
    }

    /// Draws a white box sunk into a panel, for showing a list.
    pub fn paper(&mut self, area: Rect) {
        self.fill(area, WHITE);
        self.bevel(area, Relief::Sunken, 1);
        self.edges(area.inset(1), BLACK, self.theme().face);
    }

    /// Draws a horizontal line cut into a panel.
    pub fn groove(&mut self, left: i32, right: i32, y: i32) {
        self.bevel(Rect::new(left, y, right, y + 1), Relief::Sunken, 1);
    }

    /// Draws a one-color icon in the middle of `area`.
    pub fn stamp(&mut self, area: Rect, icon: Icon, color: PaletteIndex) {
        self.stamp_enlarged(area, icon, color, 1);
    }

    pub fn stamp_enlarged(&mut self, area: Rect, icon: Icon, color: PaletteIndex, size: i32) {
        let corner =
            area.centered(icon[0].len() as i32 * size, icon.len() as i32 * size).top_left();
        self.bgi.set_fill_style(FillPattern::SOLID, color);
        for (y, row) in (0..).zip(icon) {
            let mut x = 0;
            for run in row.as_bytes().chunk_by(PartialEq::eq) {
                if run[0] == b'#' {
                    self.bgi.bar(Rect::sized(
                        corner.x + x * size,
                        corner.y + y * size,
                        run.len() as i32 * size,
                        size,
                    ));
                }
                x += run.len() as i32;
            }
        }
    }

    /// Marks the control that Enter would press. The ring goes inside a button, and around anything
    /// smaller.
    pub(super) fn focus_ring(&mut self, area: Rect) {
        let is_button = area.width() > 40 && area.height() >= 24;
        if is_button {
            self.bgi.set_line_style(LineStyle { dashes: 0x5555, thick: false });
            let is_dark = [BLACK, BLUE].contains(&self.bgi.frame().pixel(area.inset(4).top_left()));
            self.bgi.set_color(if is_dark { WHITE } else { BLACK });
            self.bgi.rectangle(area.inset(4));
            self.bgi.set_line_style(LineStyle::SOLID);
        } else {
            self.outline(area, self.theme().light);
            self.outline(area.inset(-1), self.theme().text);
            self.outline(area.inset(-2), self.theme().text);
        }
    }
}
