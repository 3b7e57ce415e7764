//! The reward for all four levels: the victory banner, a cup, and stars for the marks.

use std::time::Duration;

use crate::framework::drawing::{logo, trophy};
use crate::games::Run;
use crate::games::colors::coach::par;
use crate::games::colors::{Game, Level};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Block, Canvas, Tone};
use crate::words::phrase;

const BANNER: Rect = Rect::new(0, 26, 639, 91);
const TROPHY_HEIGHT: i32 = 285;
const ENTRANCE: Duration = Duration::from_millis(2400);
/// How far the reward's entrance has come. `won_at` is `None` for a game that was won earlier.
fn progress(canvas: &mut Canvas, won_at: Option<Duration>) -> f32 {
    won_at.map_or(1.0, |start| canvas.progress(start, ENTRANCE))
}

/// Draws the victory banner, over the level's heading.
pub fn draw_banner(canvas: &mut Canvas, won_at: Option<Duration>) {
    let progress = progress(canvas, won_at);
    canvas.fill(BANNER, BLACK);
    logo(canvas, BANNER.row(22, 40), phrase!("victory-banner"), progress);
}

pub fn block<A>(run: &Run<Game>, won_at: Option<Duration>) -> Block<'static, A> {
    let stars = rank(run);
    let figure = Block::figure(198, TROPHY_HEIGHT, move |canvas, area| {
        // A small display gets a still, because its figures are sent whole for every frame.
        let progress = progress(canvas, won_at.filter(|_| !canvas.scene.is_compact));
        trophy::draw(canvas, area, stars, progress);
    });
    let rank = Block::heading(phrase!("rank", stars)).tone(Tone::Accent);
    let par =
        Block::text(phrase!("marks-at-par", marks = marks_at_par())).tone(Tone::Faint).centered();
    Block::column([figure, rank, par, Block::space()]).on(BLACK).class("trophy")
}

fn marks_at_par() -> u32 {
    Level::ALL
        .iter()
        .map(|&level| (level.rules().guesses() + 1 - par(level.into()).unwrap_or(0)) as u32)
        .sum()
}

/// One star for winning, two for never losing a level, and three for doing that at par.
fn rank(run: &Run<Game>) -> i32 {
    let is_unbeaten = run.retries == 0;
    1 + i32::from(is_unbeaten) + i32::from(is_unbeaten && run.total() >= marks_at_par())
}
