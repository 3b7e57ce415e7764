//! The marks for each level, and their total.

use crate::games::colors::{Game, Level};
use crate::games::round::{Round, Run};
use crate::pc::{PaletteIndex, Point, Rect};
use crate::ui::{Canvas, Ink};
use crate::words::Phrase;

pub const PANEL: Rect = Rect::new(440, 92, 631, 297);

pub fn draw(canvas: &mut Canvas, run: &Run<Game>) {
    canvas.panel(PANEL);
    canvas.label(PANEL.row(8, 18), Phrase::Score, Ink::centered(canvas.theme().text));
    let well = Rect::new(450, 120, 621, 287);
    canvas.well(well);
    let table = well.padded(12, 8);

    // A run that began at a later level has no marks for the earlier ones.
    let current = run.round.stage();
    let skipped = usize::from(current.number() - 1).saturating_sub(run.banked.len());
    let mut marks = std::iter::repeat_n(None, skipped)
        .chain(run.banked.iter().copied().map(Some))
        .chain([run.round.score()]);
    for (place, level) in (0..).zip(Level::ALL) {
        let row = table.row(place * 22, 20);
        let color =
            if level == current { PaletteIndex::LIGHT_GREEN } else { PaletteIndex::LIGHT_GRAY };
        canvas.label(row.column(0, 64), Phrase::Level(level.number()), Ink::left(color));
        let earned = marks
            .next()
            .flatten()
            .map_or_else(|| "-".to_owned(), |marks| canvas.say(Phrase::Marks(marks)));
        canvas.label(row.column(68, 80), earned, Ink::right(PaletteIndex::WHITE));
    }
    let foot = table.row(104, 40);
    canvas.line(
        foot.top_left().shifted(0, -8),
        Point::new(foot.right, foot.top - 8),
        PaletteIndex::DARK_GRAY,
    );
    canvas.label(foot.column(0, 64), Phrase::Total, Ink::left(PaletteIndex::LIGHT_GRAY));
    canvas.label(
        foot.column(68, 80),
        run.total().to_string(),
        Ink::right(PaletteIndex::YELLOW).size(3),
    );
}
