//! What must be true of any frame.

use selectcolors::app::App;
use selectcolors::pc::font::{self, CELL, HEADROOM};
use selectcolors::pc::{Rect, SCREEN};
use selectcolors::ui::Label;

/// The label's cells, with the rows above and below that its accents use.
fn inked(label: &Label) -> Rect {
    let size = label.area.height() / CELL;
    let glyphs = label.text.chars().filter_map(font::glyph);
    let rows = glyphs.flat_map(|glyph| {
        (-HEADROOM..).zip(glyph).filter(|&(_, dots)| dots != 0).map(|(row, _)| row)
    });
    let (first, last) =
        rows.fold((0, CELL - 1), |(first, last), row| (row.min(first), row.max(last)));
    Rect {
        top: label.area.top + first * size,
        bottom: label.area.top + (last + 1) * size - 1,
        ..label.area
    }
}

/// All that is wrong with the frame on show.
pub fn faults(app: &mut App) -> Vec<String> {
    let mut faults = Vec::new();
    let labels = app.labels();
    let inks: Vec<Rect> = labels.iter().map(inked).collect();
    for (place, label) in labels.iter().enumerate() {
        let text = &label.text;
        if !label.bounds.encloses(label.area)
            || !(SCREEN.encloses(inks[place]) || text.starts_with("***"))
        {
            faults.push(format!("{text:?} leaves its box"));
        }
        if let Some(character) = text.chars().find(|&character| font::glyph(character).is_none()) {
            faults.push(format!("{text:?} has no glyph for {character:?}"));
        }
        if let Some(other) =
            (0..place).find(|&other| inks[other].intersection(inks[place]).is_some())
        {
            faults.push(format!("{text:?} overlaps {:?}", labels[other].text));
        }
    }
    let texts: Vec<_> = labels.iter().map(|label| label.text.clone()).collect();
    if app.command_count() == 1 {
        faults.push(format!("More holds only one command among {texts:?}"));
    }
    let mnemonics = app.mnemonics();
    for (place, (key, _)) in mnemonics.iter().enumerate() {
        if mnemonics[..place].iter().any(|(other, _)| other == key) {
            faults.push(format!("two buttons have {key} underlined among {texts:?}"));
        }
    }
    faults
}
