//! Draws stars, which are the reward in every game.

use crate::pc::ega::DARK_GRAY;
use crate::ui::{Block, Chip, Theme, icons};
use crate::words::phrase;

/// A row of `most` stars, of which `stars` are lit. The colors suit a dark background.
pub fn row<'a, A>(stars: u8, most: u8, side: i32, theme: Theme) -> Block<'a, A> {
    let star = |number| {
        let ink = if number < stars { theme.alert } else { DARK_GRAY };
        Block::chip(Chip { icon: Some(icons::STAR), ink, ..Chip::default() }, side)
    };
    let row = Block::row((0..most).map(star)).gap(side / 8).centered();
    row.class(if side > 16 { "stars" } else { "stars small-stars" })
        .spoken(phrase!("stars-of", stars, most))
}
