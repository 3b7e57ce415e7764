//! The reward for all four levels: the word in lights, a cup, and stars for the marks.

use std::time::Duration;

use crate::framework::drawing::{logo, pegs};
use crate::games::Run;
use crate::games::colors::coach::par;
use crate::games::colors::{Game, Level};
use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Point, Rect, SCREEN};
use crate::play::pegboard::palette::PANEL;
use crate::ui::{Block, Canvas, Ink, Tone};
use crate::words::phrase;

const BANNER: Rect = Rect::new(0, 26, 639, 91);
const TROPHY_HEIGHT: i32 = 285;
const ENTRANCE: Duration = Duration::from_millis(2400);
/// The corners of the cup's right half, measured from the middle of its rim.
const CUP: [(i32, i32); 10] = [
    (52, 0),
    (50, 34),
    (42, 62),
    (26, 84),
    (9, 94),
    (7, 116),
    (14, 126),
    (32, 134),
    (34, 142),
    (0, 142),
];
const STAR: [(i32, i32); 10] = [
    (0, -22),
    (6, -7),
    (21, -7),
    (9, 3),
    (13, 18),
    (0, 9),
    (-13, 18),
    (-9, 3),
    (-21, -7),
    (-6, -7),
];

/// Draws the victory. `start` is the time of the win, or `None` to draw it without the animation.
pub fn draw(canvas: &mut Canvas, run: &Run<Game>, start: Option<Duration>) {
    let progress = start.map_or(1.0, |start| canvas.progress(start, ENTRANCE));
    canvas.fill(BANNER, BLACK);
    logo(canvas, BANNER.row(22, 40), phrase!("victory-banner"), progress);
    canvas.panel(PANEL);
    let variant = PANEL.inset(5).row(0, TROPHY_HEIGHT);
    trophy(canvas, variant, rank(run), progress);
    let foot = Rect { top: variant.bottom + 1, ..PANEL.inset(5) };
    canvas.fill(foot, BLACK);
    canvas.label(
        foot.row(10, 24),
        phrase!("rank", stars = rank(run)),
        Ink::centered(YELLOW).size(2),
    );
    canvas.label(
        foot.row(42, 16),
        phrase!("marks-at-par", marks = marks_at_par()),
        Ink::centered(LIGHT_GRAY),
    );
}

/// The victory as a block, for a small display.
pub fn block<A>(run: &Run<Game>) -> Block<'static, A> {
    let stars = rank(run);
    let figure =
        Block::figure(198, TROPHY_HEIGHT, move |canvas, area| trophy(canvas, area, stars, 1.0));
    let words = [phrase!("rank", stars), phrase!("marks-at-par", marks = marks_at_par())];
    Block::column(
        [figure]
            .into_iter()
            .chain(words.map(|words| Block::text(words).tone(Tone::Accent).centered())),
    )
    .class("trophy")
}

fn trophy(canvas: &mut Canvas, variant: Rect, stars: i32, progress: f32) {
    canvas.fill(variant, BLUE);
    let rim = Point::new(variant.center().x, variant.top + 96);
    rays(canvas, variant, rim.shifted(0, 44), progress);
    cup(canvas, rim);
    let plinth = Rect::sized(rim.x - 80, rim.y + 143, 161, 46);
    canvas.fill(plinth, BROWN);
    canvas.edges(plinth, YELLOW, BLACK);
    pegs::row(canvas, plinth.centered(147, 20), Level::ALL[3].rules().colors());
    for star in 0..3 {
        let is_lit = star < stars && progress >= 0.25 * (star + 1) as f32;
        let middle = rim.shifted(56 * (star - 1), if star == 1 { -62 } else { -48 });
        polygon(
            canvas,
            &STAR.map(|(dx, dy)| middle.shifted(dx, dy)),
            if is_lit { YELLOW } else { DARK_GRAY },
        );
    }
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

fn rays(canvas: &mut Canvas, variant: Rect, middle: Point, progress: f32) {
    const COUNT: i32 = 12;
    let end = |half_steps: i32| {
        let angle = std::f32::consts::PI * (half_steps as f32 + 2.0 * progress) / COUNT as f32;
        middle.shifted((300.0 * angle.cos()) as i32, (300.0 * angle.sin()) as i32)
    };
    canvas.bgi.set_viewport(variant, true);
    canvas.bgi.set_color(LIGHT_BLUE);
    canvas.bgi.set_fill_style(FillPattern::SOLID, LIGHT_BLUE);
    for ray in 0..COUNT {
        canvas.bgi.fill_poly(
            &[middle, end(2 * ray), end(2 * ray + 1)]
                .map(|point| point.shifted(-variant.left, -variant.top)),
        );
    }
    canvas.bgi.set_viewport(SCREEN, true);
}

fn cup(canvas: &mut Canvas, rim: Point) {
    for side in [-1, 1] {
        for (radius, color) in (15..=24)
            .map(|radius| (radius, if (17..=22).contains(&radius) { YELLOW } else { BLACK }))
        {
            canvas.bgi.set_color(color);
            for dy in 0..2 {
                canvas.bgi.ellipse(rim.shifted(54 * side, 36 + dy), 0, 360, radius, radius + 4)
            }
        }
    }
    let half = |side: i32| CUP.map(|(dx, dy)| rim.shifted(side * dx, dy));
    polygon(
        canvas,
        &half(1).into_iter().chain(half(-1).into_iter().rev()).collect::<Vec<_>>(),
        YELLOW,
    );
    canvas.fill(Rect::sized(rim.x - 40, rim.y + 12, 6, 36), WHITE);
    canvas.fill(Rect::sized(rim.x + 36, rim.y + 12, 6, 36), BROWN);
    let lip = Rect::sized(rim.x - 56, rim.y - 6, 113, 9);
    canvas.fill(lip, YELLOW);
    canvas.outline(lip, BLACK);
    polygon(canvas, &STAR.map(|(dx, dy)| rim.shifted(dx, dy + 44)), RED);
}

fn polygon(canvas: &mut Canvas, corners: &[Point], color: PaletteIndex) {
    canvas.bgi.set_color(BLACK);
    canvas.bgi.set_fill_style(FillPattern::SOLID, color);
    canvas.bgi.fill_poly(corners);
}
