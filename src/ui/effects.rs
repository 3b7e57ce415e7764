//! The animations for a win and a loss. Each is a function of the time since it began.

use std::time::Duration;

use super::{Canvas, icons};
use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect, SCREEN};

const SHUTTER_TIME: Duration = Duration::from_millis(900);
const FIREWORKS_TIME: Duration = Duration::from_millis(4500);
const CONFETTI_TIME: Duration = Duration::from_millis(2600);
/// The pieces of confetti start to fall at different times within this fraction of the effect.
const STAGGER: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Confetti,
    Fireworks,
    /// A shutter comes down over the board, as on a shop that has closed.
    Shutter,
}

impl Effect {
    /// Draws the effect over whatever is in `area`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, start: Duration) {
        match self {
            Self::Confetti => confetti(canvas, area, start),
            Self::Fireworks => fireworks(canvas, area, start),
            Self::Shutter => shutter(canvas, area, start),
        }
    }
}

fn confetti(canvas: &mut Canvas, area: Rect, start: Duration) {
    let progress = canvas.progress(start, CONFETTI_TIME);
    let festive = canvas.theme().festive;
    canvas.bgi.set_viewport(area, true);
    for piece in 0..(area.width() * area.height() / 1100) as u32 {
        let age = (progress - STAGGER * pseudo_random(piece, 0)) / (1.0 - STAGGER);
        if !(0.0..1.0).contains(&age) || progress == 1.0 {
            continue;
        }
        let turn = age * 9.0 + pseudo_random(piece, 2) * 6.0;
        let left = pseudo_random(piece, 1) * area.width() as f32 + 14.0 * turn.sin();
        let top = age * (1.0 + pseudo_random(piece, 3) / 2.0) * (area.height() + 20) as f32 - 18.0;
        let shape = Rect::sized(left as i32, top as i32, 11, 4 + (8.0 * turn.cos().abs()) as i32);
        draw_particle(canvas, shape, festive[piece as usize % festive.len()]);
    }
    canvas.bgi.set_viewport(SCREEN, true);
}

fn fireworks(canvas: &mut Canvas, area: Rect, start: Duration) {
    const BURSTS: u32 = 12;
    const SPARKS: u32 = 28;
    /// The fraction of the whole effect that one burst lasts.
    const LIFE: f32 = 0.25;
    let progress = canvas.progress(start, FIREWORKS_TIME);
    let festive = canvas.theme().festive;
    canvas.bgi.set_viewport(area, true);
    for burst in 0..BURSTS {
        let age = (progress - (1.0 - LIFE) * burst as f32 / BURSTS as f32) / LIFE;
        let (x, y) = (
            (0.1 + 0.8 * pseudo_random(burst, 0)) * area.width() as f32,
            (0.1 + 0.5 * pseudo_random(burst, 1)) * area.height() as f32,
        );
        for spark in (0..SPARKS).filter(|_| (0.0..1.0).contains(&age)) {
            let angle = std::f32::consts::TAU * spark as f32 / SPARKS as f32;
            let reach = (1.0 - (1.0 - age).powi(3)) * if spark % 2 == 0 { 90.0 } else { 60.0 };
            let side = 2 + (6.0 * (1.0 - age)) as i32;
            let shape = Rect::sized(
                (x + reach * angle.cos()) as i32,
                (y + reach * angle.sin() + 40.0 * age * age) as i32,
                side,
                side,
            );
            draw_particle(canvas, shape, festive[burst as usize % festive.len()]);
        }
    }
    canvas.bgi.set_viewport(SCREEN, true);
}

/// Draws one piece of confetti or one spark, with a black rim that shows on any background.
fn draw_particle(canvas: &mut Canvas, shape: Rect, color: PaletteIndex) {
    for (color, shape) in [(BLACK, shape.inset(-1)), (color, shape)] {
        canvas.bgi.set_fill_style(FillPattern::SOLID, color);
        canvas.bgi.bar(shape);
    }
}

fn shutter(canvas: &mut Canvas, area: Rect, start: Duration) {
    const SLAT: i32 = 20;
    let fallen = (canvas.progress(start, SHUTTER_TIME).powi(2) * area.height() as f32) as i32;
    let whole = area.shifted(0, fallen - area.height());
    for top in (0..whole.height()).step_by(SLAT as usize) {
        if let Some(slat) = whole.row(whole.height() - top - SLAT, SLAT).intersection(area) {
            canvas.fill(slat, LIGHT_GRAY);
            canvas.edges(slat, WHITE, DARK_GRAY);
        }
    }
    let sign = whole.centered(80, 80);
    if area.encloses(sign) {
        canvas.fill(sign, BLACK);
        canvas.outline(sign.inset(3), PINK);
        canvas.stamp_enlarged(sign, icons::HOURGLASS, PINK, 4);
    }
}

/// A random-looking number from 0 to 1, which is always the same for a `piece` and a property.
pub(super) fn pseudo_random(piece: u32, which: u32) -> f32 {
    let mixed = (piece * 4 + which + 1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 13) % 1000) as f32 / 1000.0
}
