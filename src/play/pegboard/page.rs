//! What all screens with a pegboard have in common.

use super::parts::{Keys, Parts};
use super::{deck, original};
use crate::framework::runtime::Presentation;
use crate::games::colors::Rules;
use crate::pc::Key;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::Ui;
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

/// Draws a screen in the frame, and describes it to a small display. Each of the two uses up its
/// parts, so `parts` is called for each. Declare the screen's commands first.
pub fn show<'a, A: Clone + 'a>(ui: &mut Ui<A>, parts: impl Fn(&Canvas) -> Parts<'a, A>) {
    let mut for_frame = parts(ui);
    let prompt = for_frame.price.take().unwrap_or(for_frame.prompt.clone());
    let Keys { help, new_game, exit, extra } = for_frame.keys.clone();
    original::draw(ui, for_frame);
    ui.shortcut(Key::Esc, exit.clone());
    let keys = [(Key::F(1), phrase!("help"), help), (Key::F(8), phrase!("new-game"), new_game)];
    let exit = (Key::Char(EXIT_KEY), phrase!("exit"), exit);
    ui.status_bar(prompt, keys.into_iter().chain(extra).chain([exit]));
    if ui.scene.is_compact {
        deck::show(ui, parts(ui));
    }
}
