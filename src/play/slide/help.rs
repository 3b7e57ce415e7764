//! The puzzle's help page, which shows how a line of tiles moves.

use crate::framework::drawing::HelpPage;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Block, Canvas, Ink, Theme, Tone, icons};
use crate::words::phrase;

pub fn help() -> HelpPage {
    HelpPage::new(Theme::NIGHT, || {
        let example = [
            Block::figure(224, 94, example),
            Block::text(phrase!("slide-help-example")).tone(Tone::Accent),
        ];
        vec![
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

/// The last two tiles, which the example moves, are pink.
fn small_board(canvas: &mut Canvas, area: Rect, tiles: [u8; 9]) {
    canvas.outline(area.inset(-1), DARK_GRAY);
    for (cell, tile) in (0..).zip(tiles).filter(|&(_, tile)| tile != 0) {
        let place = area.row(cell / 3 * 30, 30).column(cell % 3 * 30, 30);
        canvas.fill(place.inset(1), if tile >= 7 { PINK } else { WHITE });
        canvas.label(place.shifted(1, 1), tile.to_string(), Ink::centered(BLACK).size(2));
    }
}
