//! Shows how a line of tiles moves, and lists the keys.

use super::page::{PAGE, SPEED_PAGE};
use crate::app::drawing::HelpPage;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Canvas, Ink, icons};
use crate::words::phrase;

pub fn help() -> HelpPage {
    HelpPage { presentation: PAGE, contents: Box::new(contents) }
}

pub fn speed_help() -> HelpPage {
    let contents = |canvas: &mut Canvas, room| {
        let ink = Ink::left(canvas.theme().text);
        let room = canvas.paragraph(room, phrase!("speed-help"), ink);
        canvas.paragraph(room, phrase!("speed-help-keys"), ink)
    };
    HelpPage { presentation: SPEED_PAGE, contents: Box::new(contents) }
}

fn contents(canvas: &mut Canvas, room: Rect) -> Rect {
    let ink = Ink::left(canvas.theme().text);
    let room = canvas.paragraph(room, phrase!("slide-help-goal"), ink);
    let example = room.row(0, 94).column(0, 224);
    small_board(canvas, room.row(2, 90).column(4, 90), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    canvas.stamp(room.row(2, 90).column(98, 28), icons::RIGHT, BLACK);
    small_board(canvas, room.row(2, 90).column(130, 90), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    canvas.paragraph_centered(
        Rect { left: room.left + 240, ..room.row(2, 90) },
        phrase!("slide-help-example"),
        ink,
    );
    let room =
        canvas.paragraph(Rect { top: room.top + 102, ..room }, phrase!("slide-help-rules"), ink);

    canvas.guide.figures.push(example);
    if canvas.is_touch() {
        return canvas.paragraph(room, phrase!("slide-help-buttons"), ink);
    }
    let keys = [
        ("Enter", phrase!("help-play-or-pause")),
        ("3 4 5", phrase!("help-size")),
        ("A", phrase!("help-auto")),
        ("U Y", phrase!("help-undo-redo")),
        ("R", phrase!("help-reset")),
        ("S L", phrase!("help-save-load")),
        ("N", phrase!("help-numbers")),
        ("I", phrase!("pictures")),
        ("PgUp PgDn", phrase!("help-step-pictures")),
        ("C", phrase!("help-crop")),
        ("F2 H", phrase!("help-hint")),
        ("M", phrase!("help-show-me")),
        ("T", phrase!("help-teach-me")),
        ("O", phrase!("sizes-and-modes")),
    ];
    for (place, (key, meaning)) in keys.into_iter().enumerate() {
        let cell = room.row(place as i32 % 7 * 17, 15).share(place / 7, 2, 8);
        canvas.fill(cell.column(0, 80), BLACK);
        canvas.label(cell.column(0, 80), key, Ink::centered(PINK));
        canvas.label(cell.column(88, cell.width() - 88), meaning, ink);
    }
    Rect { top: room.top + 7 * 17 + 4, ..room }
}

/// The last two tiles, which the example moves, are pink.
fn small_board(canvas: &mut Canvas, area: Rect, tiles: [u8; 9]) {
    canvas.fill(area.inset(-1), BLACK);
    for (cell, tile) in (0..).zip(tiles).filter(|&(_, tile)| tile != 0) {
        let place = area.row(cell / 3 * 30, 30).column(cell % 3 * 30, 30);
        canvas.fill(place.inset(1), if tile >= 7 { PINK } else { WHITE });
        canvas.label(place.shifted(1, 1), tile.to_string(), Ink::centered(BLACK).size(2));
    }
}
