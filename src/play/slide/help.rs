//! The puzzle's help page, which shows how a line of tiles moves.

use super::night_board::number_tile;
use crate::framework::drawing::HelpPage;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Block, Canvas, Theme, Tone, icons};
use crate::words::phrase;

pub fn help() -> HelpPage {
    HelpPage::new(Theme::NIGHT, || {
        let example = [
            Block::figure(224, 94, example),
            Block::text(phrase!("slide-help-example")).tone(Tone::Accent),
        ];
        vec![
            Block::heading(phrase!("slide-help-heading")).tone(Tone::Accent),
            Block::text(phrase!("slide-help-goal")),
            Block::row(example).gap(16).class("stacks"),
            Block::text(phrase!("slide-help-rules")),
            Block::text(phrase!("slide-help-buttons")),
        ]
    })
}

fn example(canvas: &mut Canvas, area: Rect) {
    let row = area.row(2, 90);
    small_board(canvas, row.column(4, 90), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    canvas.stamp(row.column(98, 28), icons::RIGHT, WHITE);
    small_board(canvas, row.column(130, 90), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
}

/// The last two tiles, which the example moves, are gold.
fn small_board(canvas: &mut Canvas, area: Rect, tiles: [u8; 9]) {
    canvas.outline(area.inset(-2), BROWN);
    for (cell, tile) in (0..).zip(tiles).filter(|&(_, tile)| tile != 0) {
        let place = area.row(cell / 3 * 30, 30).column(cell % 3 * 30, 30);
        number_tile(canvas, place.inset(1), tile, if tile >= 7 { YELLOW } else { CYAN });
    }
}
