//! The chart of a size's latest times.

use crate::framework::wording::reading;
use crate::games::solves::{Solve, Time, average};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::ui::{Canvas, Ink};
use crate::words::phrase;

const CHARTED: usize = 60;

/// Draws a dot for each time, and a line through the averages of five.
pub fn draw(canvas: &mut Canvas, area: Rect, solves: &[Solve]) {
    let first = solves.len().saturating_sub(CHARTED);
    let shown = &solves[first..];
    let times = || shown.iter().filter_map(|solve| solve.time.hundredths());
    let Some((least, most)) = times().min().zip(times().max()) else {
        canvas.label(area, phrase!("no-times-yet"), Ink::centered(LIGHT_GRAY));
        return;
    };
    let labels = [most, least].map(|time| reading(Some(Time::Hundredths(time))));
    let margin = 8 * labels[0].len() as i32 + 8;
    let plot = Rect { left: area.left + margin, ..area }.inset(7);
    for (label, top) in labels.into_iter().zip([3, area.height() - 15]) {
        canvas.label(area.row(top, 12).column(4, margin - 4), label, Ink::left(LIGHT_GRAY));
    }
    let point = |number: usize, time: u32| {
        let height = f64::from(time.clamp(least, most) - least) / f64::from((most - least).max(1));
        let x = plot.left + number as i32 * plot.width() / (shown.len() as i32 - 1).max(1);
        Point::new(x, plot.bottom - (height * f64::from(plot.height())) as i32)
    };
    let mean =
        |number: usize| Some(point(number, average(&solves[..=first + number], 5)?.hundredths()?));
    for y in [plot.top, plot.center().y, plot.bottom] {
        canvas.fill(Rect { top: y, bottom: y, ..plot }, BLUE);
    }
    canvas.bgi.set_color(YELLOW);
    for (from, to) in (1..shown.len()).filter_map(|number| mean(number - 1).zip(mean(number))) {
        canvas.bgi.line(from, to);
    }
    for (number, solve) in shown.iter().enumerate() {
        let (time, color) =
            solve.time.hundredths().map_or((most, LIGHT_RED), |time| (time, LIGHT_CYAN));
        canvas.disc(point(number, time), 2, color);
    }
}
