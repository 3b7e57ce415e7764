//! What all screens with a pegboard have in common.

use super::parts::{Keys, Parts};
use super::{deck, night, original};
use crate::games::colors::Rules;
use crate::pc::Key;
use crate::pc::Keystroke;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::Button;
use crate::ui::Ui;
use crate::ui::{Canvas, Marquee};
use crate::words::phrase;

/// The original's key for leaving.
pub const EXIT_KEY: char = 'E';

const MARQUEE: Rect = Rect::new(0, 30, 639, 45);

pub fn draw_marquee(canvas: &mut Canvas, marquee: Marquee, rules: Rules) {
    let text = phrase!("colors-marquee", pegs = rules.pegs(), guesses = rules.guesses());
    marquee.draw(canvas, MARQUEE, text, YELLOW);
}

/// Draws a screen in the frame, and describes it to a small display. Each of the two uses up its
/// parts, so `parts` is called for each. Declare the screen's commands first.
pub fn show<'a, A: Clone + 'a + 'static>(ui: &mut Ui<A>, parts: impl Fn(&Canvas) -> Parts<'a, A>) {
    let for_frame = parts(ui);
    let is_night = ui.theme().is_night;
    let is_pointing_at_tools = ui.is_hovered(if is_night { night::TOOLS } else { original::TOOLS });
    let price = for_frame.price.clone().filter(|_| is_pointing_at_tools);
    let prompt = price.unwrap_or(for_frame.prompt.clone());
    if let Some(notes) = for_frame.notes.as_ref().filter(|_| for_frame.result.is_none()) {
        notes.declare_keys(ui);
        if notes.is_open {
            // The frame's notes have buttons for the last two.
            let on_small_display =
                [notes.what_if(), notes.check()].into_iter().filter(|_| ui.scene.is_compact);
            let commands: Vec<_> = [notes.undo(), notes.redo()]
                .into_iter()
                .chain(on_small_display)
                .flatten()
                .collect();
            for command in commands {
                ui.command(command);
            }
        }
    }
    let Keys { help, new_game, exit, extra } = for_frame.keys.clone();
    if is_night {
        night::draw(ui, for_frame)
    } else {
        original::draw(ui, for_frame)
    }
    // Both keys leave. The bar names the original's key only on the original's screen.
    let (named, unnamed, caption) = if is_night {
        (Key::Esc, Key::Char(EXIT_KEY), phrase!("back"))
    } else {
        (Key::Char(EXIT_KEY), Key::Esc, phrase!("exit"))
    };
    ui.shortcut(unnamed, exit.clone());
    let keys = [(Key::F(1), phrase!("help"), help), (Key::F(8), phrase!("new-game"), new_game)];
    let exit = (named, caption, exit);
    ui.status_bar(prompt, keys.into_iter().chain(extra).chain([exit]));
    if ui.scene.is_compact {
        deck::show(ui, parts(ui));
    }
}

/// Lets Ctrl+C copy the deal's code. More lists that too, unless More would hold nothing else.
pub fn offer_code<A: Clone + 'static>(ui: &mut Ui<A>, action: A, has_other_commands: bool) {
    if has_other_commands || ui.is_touch() || ui.scene.is_compact {
        ui.command(Button::new(phrase!("copy-code"), action).key(Keystroke::ctrl('C')));
    } else {
        ui.shortcut(Keystroke::ctrl('C'), action);
    }
}
