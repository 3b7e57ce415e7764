//! A gold cup under three stars.

use super::pegs;
use crate::games::colors::Level;
use crate::pc::bgi::FillPattern;
use crate::pc::ega::*;
use crate::pc::{Point, Rect, SCREEN};
use crate::ui::Canvas;

/// The right half of the cup, from the middle of its rim.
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

/// Lights the first `stars` stars. As `progress` goes from 0 to 1, the rays turn and the stars land.
pub fn draw(canvas: &mut Canvas, area: Rect, stars: i32, progress: f32) {
    canvas.fill(area, BLUE);
    let rim = Point::new(area.center().x, area.top + 96);
    rays(canvas, area, rim.shifted(0, 44), progress);
    cup(canvas, rim);
    let plinth = Rect::sized(rim.x - 80, rim.y + 143, 161, 46);
    canvas.fill(plinth, BROWN);
    canvas.edges(plinth, YELLOW, BLACK);
    pegs::row(canvas, plinth.centered(147, 20), Level::ALL[3].rules().colors());
    for star in 0..3 {
        let is_lit = star < stars && progress >= 0.25 * (star + 1) as f32;
        let middle = rim.shifted(56 * (star - 1), if star == 1 { -62 } else { -48 });
        canvas.star(
            Rect::sized(middle.x - 22, middle.y - 22, 45, 45),
            if is_lit { YELLOW } else { DARK_GRAY },
        );
    }
}

fn rays(canvas: &mut Canvas, area: Rect, middle: Point, progress: f32) {
    const COUNT: i32 = 12;
    let end = |half_steps: i32| {
        let angle = std::f32::consts::PI * (half_steps as f32 + 2.0 * progress) / COUNT as f32;
        middle.shifted((300.0 * angle.cos()) as i32, (300.0 * angle.sin()) as i32)
    };
    canvas.bgi.set_viewport(area, true);
    canvas.bgi.set_color(LIGHT_BLUE);
    canvas.bgi.set_fill_style(FillPattern::SOLID, LIGHT_BLUE);
    for ray in 0..COUNT {
        canvas.bgi.fill_poly(
            &[middle, end(2 * ray), end(2 * ray + 1)]
                .map(|point| point.shifted(-area.left, -area.top)),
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
    canvas.polygon(
        &half(1).into_iter().chain(half(-1).into_iter().rev()).collect::<Vec<_>>(),
        YELLOW,
        BLACK,
    );
    canvas.fill(Rect::sized(rim.x - 40, rim.y + 12, 6, 36), WHITE);
    canvas.fill(Rect::sized(rim.x + 36, rim.y + 12, 6, 36), BROWN);
    let lip = Rect::sized(rim.x - 56, rim.y - 6, 113, 9);
    canvas.fill(lip, YELLOW);
    canvas.outline(lip, BLACK);
    canvas.star(Rect::sized(rim.x - 22, rim.y + 22, 45, 45), RED);
}
