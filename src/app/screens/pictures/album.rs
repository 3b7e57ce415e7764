//! The best stars that a picture has earned at each size.

use std::collections::BTreeMap;

use crate::framework::drawing::stars;
use crate::games::slide::Size;
use crate::games::slide::stars::MOST;
use crate::pc::ega::BLACK;
use crate::ui::{Block, Theme, Tone};
use crate::words::{Phrase, phrase};

/// How many sizes fit under a thumbnail in the frame.
const SHOWN: usize = 3;

/// Sorts the sizes from small to large, with the original game's three sizes first.
fn in_order(earned: BTreeMap<Size, u8>) -> impl Iterator<Item = (Size, u8)> {
    let mut earned: Vec<_> = earned.into_iter().collect();
    earned.sort_by_key(|(size, _)| (size.difficulty().is_none(), size.cells()));
    earned.into_iter()
}

pub fn block<A>(earned: BTreeMap<Size, u8>) -> Block<'static, A> {
    if earned.is_empty() {
        return Block::row([stars::row(0, MOST, 14, Theme::NIGHT).unspoken()])
            .height(28)
            .class("album");
    }
    let cell = |(number, (size, stars)): (usize, (Size, u8))| {
        let name = Block::text(size.to_string()).tone(Tone::Faint).one_line().centered();
        let cell = Block::column([name, stars::row(stars, MOST, 14, Theme::NIGHT).gap(0)]);
        let cell = cell.gap(0).width(44).on(BLACK);
        if number < SHOWN { cell } else { cell.compact_only() }
    };
    Block::row(in_order(earned).enumerate().map(cell)).gap(0).height(28).centered().class("album")
}

/// Words the stars of the sizes that do not fit under the thumbnail, for the status bar.
pub fn rest_in_words(earned: BTreeMap<Size, u8>) -> Option<Phrase> {
    let words =
        |(size, stars): (Size, u8)| phrase!("size-and-stars", size = size.to_string(), stars);
    let rest: Vec<Phrase> = in_order(earned).skip(SHOWN).take(SHOWN + 1).map(words).collect();
    (!rest.is_empty()).then(|| Phrase::list(rest))
}
