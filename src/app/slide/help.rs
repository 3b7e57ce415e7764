//! Shows how a line of tiles moves, and lists the keys.

use super::LOOK;
use crate::app::help_page::HelpPage;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink, icons};
use crate::words::Phrase;

pub const HELP: HelpPage = HelpPage { look: LOOK, contents };

fn contents(canvas: &mut Canvas, room: Rect) -> Rect {
    let ink = Ink::left(canvas.theme().text);
    let room = canvas.paragraph(room, Phrase::SlideHelpGoal, ink);
    small_board(canvas, room.row(2, 90).column(4, 90), [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    canvas.stamp(room.row(2, 90).column(98, 28), icons::RIGHT, PaletteIndex::BLACK);
    small_board(canvas, room.row(2, 90).column(130, 90), [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    canvas.paragraph_centered(
        Rect { left: room.left + 240, ..room.row(2, 90) },
        Phrase::SlideHelpExample,
        ink,
    );
    let room = canvas.paragraph(Rect { top: room.top + 102, ..room }, Phrase::SlideHelpRules, ink);

    let keys = [
        ("Enter", Phrase::HelpPlayOrPause),
        ("3 4 5", Phrase::HelpSize),
        ("A", Phrase::HelpAuto),
        ("U Y", Phrase::HelpUndoRedo),
        ("R", Phrase::HelpReset),
        ("S L", Phrase::HelpSaveLoad),
        ("N", Phrase::HelpNumbers),
        ("I", Phrase::Pictures),
        ("PgUp PgDn", Phrase::HelpStepPictures),
        ("C", Phrase::HelpCrop),
        ("F2 H", Phrase::HelpHint),
        ("M", Phrase::HelpShowMe),
    ];
    for (place, (key, meaning)) in keys.into_iter().enumerate() {
        let cell = room.row(place as i32 % 6 * 17, 15).share(place / 6, 2, 8);
        canvas.fill(cell.column(0, 80), PaletteIndex::BLACK);
        canvas.label(cell.column(0, 80), key, Ink::centered(PaletteIndex::PINK));
        canvas.label(cell.column(88, cell.width() - 88), meaning, ink);
    }
    Rect { top: room.top + 6 * 17 + 6, ..room }
}

/// The last two tiles, which the example moves, are pink.
fn small_board(canvas: &mut Canvas, area: Rect, tiles: [u8; 9]) {
    canvas.fill(area.inset(-1), PaletteIndex::BLACK);
    for (cell, tile) in (0..).zip(tiles).filter(|&(_, tile)| tile != 0) {
        let place = area.row(cell / 3 * 30, 30).column(cell % 3 * 30, 30);
        canvas
            .fill(place.inset(1), if tile >= 7 { PaletteIndex::PINK } else { PaletteIndex::WHITE });
        canvas.label(
            place.shifted(1, 1),
            tile.to_string(),
            Ink::centered(PaletteIndex::BLACK).size(2),
        );
    }
}
