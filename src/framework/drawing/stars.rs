//! Draws stars, which are the reward in every game.

use crate::pc::ega::DARK_GRAY;
use crate::ui::{Block, Canvas, Chip, Form, Theme, icons};
use crate::words::phrase;
use std::time::Duration;

/// A row of `most` stars, of which `stars` are lit. The colors suit a dark background.
pub fn row<'a, A>(stars: u8, most: u8, side: i32, theme: Theme) -> Block<'a, A> {
    let star = |number| {
        let ink = if number < stars { theme.alert } else { DARK_GRAY };
        Block::chip(
            Chip { form: Form::Star, icon: Some(icons::STAR), ink, ..Chip::default() },
            side,
        )
    };
    let row = Block::row((0..most).map(star)).gap(side / 8).centered();
    row.class(if side > 16 { "stars" } else { "stars small-stars" })
        .spoken(phrase!("stars-of", stars, most))
}

/// How many of the stars have landed, if they have been landing one by one since `won_at`.
pub fn landed(canvas: &mut Canvas, stars: u8, won_at: Option<Duration>) -> u8 {
    const LANDING: Duration = Duration::from_millis(1200);
    let progress = won_at.map_or(1.0, |start| canvas.progress(start, LANDING));
    (f32::from(stars) * progress) as u8
}

/// Like [`row`], while only the first `landed` stars are lit yet.
pub fn landing<'a, A>(landed: u8, stars: u8, most: u8) -> Block<'a, A> {
    row(landed, most, 52, Theme::NIGHT).spoken(phrase!("stars-of", stars, most))
}
