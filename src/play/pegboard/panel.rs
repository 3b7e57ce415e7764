//! The upper right panel, in which the coach speaks.

use crate::pc::Rect;
use crate::pc::ega::BLACK;
use crate::ui::{Block, Canvas, Ink, Ui};
use crate::words::Phrase;

pub const PANEL: Rect = Rect::new(440, 92, 631, 301);
/// The strip for the panel's buttons.
pub const FOOT: Rect = Rect::new(448, 268, 623, 294);
pub const WELL: Rect = Rect::new(448, 116, 623, 263);

/// Draws the panel, and returns the room in its well.
pub fn frame(canvas: &mut Canvas, heading: Phrase) -> Rect {
    canvas.panel(PANEL);
    canvas.label(PANEL.inset(2).row(4, 18), heading, Ink::centered(canvas.theme().text));
    canvas.well(WELL);
    WELL.padded(4, 6)
}

/// Shows what the coach says, and has a screen reader announce it.
pub fn say<A: Clone>(ui: &mut Ui<A>, heading: Phrase, blocks: Vec<Block<A>>) {
    frame(ui, heading);
    ui.lay_out(WELL.padded(4, 2), &Block::column(blocks).gap(2), BLACK);
    ui.announce(WELL);
}
