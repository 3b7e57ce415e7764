//! The chart of a size's times.

use crate::framework::wording::reading;
use crate::games::solves::{Solve, Time, average};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::ui::{Canvas, Ink};
use crate::words::phrase;

/// How many solves the chart of a session shows.
const RECENT: usize = 60;
/// The line of averages has no more corners than this, however many solves there are.
const MOST_CORNERS: usize = 200;

/// A dot for each time, and a line through the averages. The figures are worked out only once.
pub struct Chart {
    times: Vec<Time>,
    /// The times at the bottom and the top. `None` if no solve was finished.
    range: Option<(u32, u32)>,
    /// How many solves each of the line's averages covers.
    pub span: usize,
    /// The line's corners: the number of a solve, and the average up to that solve.
    corners: Vec<(usize, Option<u32>)>,
}

impl Chart {
    pub fn of_recent(solves: &[Solve]) -> Self {
        Self::starting_at(solves.len().saturating_sub(RECENT), solves)
    }

    pub fn of_all(solves: &[Solve]) -> Self {
        Self::starting_at(0, solves)
    }

    fn starting_at(first: usize, solves: &[Solve]) -> Self {
        let times: Vec<Time> = solves[first..].iter().map(|solve| solve.time).collect();
        let span = match times.len() {
            ..=100 => 5,
            101..=500 => 12,
            _ => 100,
        };
        let corner = |number: usize| {
            (number, average(&solves[..=first + number], span).and_then(Time::hundredths))
        };
        let step = times.len().div_ceil(MOST_CORNERS).max(1);
        let corners = (0..times.len()).rev().step_by(step).map(corner).collect();
        let mut finished: Vec<u32> = times.iter().filter_map(|time| time.hundredths()).collect();
        finished.sort_unstable();
        // The slowest hundredth is drawn at the top, or one interrupted solve would flatten the rest.
        finished.truncate(finished.len() - finished.len() / 100);
        let range = finished.first().copied().zip(finished.last().copied());
        Self { times, range, span, corners }
    }

    /// Whether there are enough averages for a line.
    pub fn has_line(&self) -> bool {
        self.corners.windows(2).any(|pair| pair.iter().all(|(_, average)| average.is_some()))
    }

    /// Draws the chart, with a ring round the solve that has the number `marked`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, marked: Option<usize>) {
        let Some((least, most)) = self.range else {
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
            let height =
                f64::from(time.clamp(least, most) - least) / f64::from((most - least).max(1));
            let along = number as f64 / (self.times.len() - 1).max(1) as f64;
            Point::new(
                plot.left + (along * f64::from(plot.width())) as i32,
                plot.bottom - (height * f64::from(plot.height())) as i32,
            )
        };
        let dot = |number: usize| match self.times[number] {
            Time::Hundredths(time) => (point(number, time), LIGHT_CYAN),
            Time::Abandoned => (point(number, most), LIGHT_RED),
        };
        for y in [plot.top, plot.center().y, plot.bottom] {
            canvas.fill(Rect { top: y, bottom: y, ..plot }, BLUE);
        }
        let room_for_each = plot.width() as usize / self.times.len();
        for (place, color) in (0..self.times.len()).map(dot) {
            match room_for_each {
                // A cloud of bright dots would hide the line.
                0 => canvas.bgi.put_pixel(place, if color == LIGHT_CYAN { CYAN } else { color }),
                1 => canvas.disc(place, 1, color),
                _ => canvas.disc(place, 2, color),
            }
        }
        canvas.bgi.set_color(YELLOW);
        for pair in self.corners.windows(2) {
            if let [(later, Some(to)), (earlier, Some(from))] = *pair {
                canvas.bgi.line(point(earlier, from), point(later, to));
            }
        }
        if let Some((place, color)) = marked.map(dot) {
            for (radius, color) in [(5, WHITE), (4, BLACK), (2, color)] {
                canvas.disc(place, radius, color);
            }
        }
    }
}
