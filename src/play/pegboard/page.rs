//! What all screens with a pegboard have in common.

use crate::framework::runtime::Presentation;
use crate::games::colors::Rules;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Canvas, Marquee, Theme};
use crate::words::phrase;

pub const PAGE: Presentation = Presentation::Page(phrase!("colors-title"), Theme::EGA);
/// The original's key for leaving.
pub const EXIT_KEY: char = 'E';

pub const MARQUEE: Rect = Rect::new(0, 30, 639, 45);

pub fn draw_marquee(canvas: &mut Canvas, marquee: Marquee, rules: Rules) {
    let text = phrase!("colors-marquee", pegs = rules.pegs(), guesses = rules.guesses());
    marquee.draw(canvas, MARQUEE, text, YELLOW);
}
