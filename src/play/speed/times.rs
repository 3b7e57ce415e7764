//! The times of one size: the last few, the averages, the personal bests and the chart.

use crate::framework::wording::reading;
use crate::games::solves::{Solve, SolveLog, Time, average};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::ui::{Block, Canvas, Columns, Ink, Tone};
use crate::words::{Phrase, phrase};

pub const LISTED: usize = 5;
const CHARTED: usize = 60;

#[derive(Default)]
pub struct SpeedTimes {
    log: SolveLog,
    /// Whether the earlier solves have been read. Until then, no solve is praised as a best.
    has_earlier_solves: bool,
    /// Those of [`SolveLog::AVERAGES`] for which the solve on show has set a best.
    new_bests: Vec<usize>,
}

pub fn pace(solve: &Solve) -> String {
    solve.moves_a_second().map_or("-".to_owned(), |pace| format!("{:.1}", pace.min(99.9)))
}

impl SpeedTimes {
    /// The last few solves, with the latest first.
    pub fn listed(&self) -> impl Iterator<Item = &Solve> {
        self.log.recent.iter().rev().take(LISTED)
    }

    pub fn add(&mut self, solve: Solve) {
        let new_bests = self.log.add(solve);
        if self.has_earlier_solves {
            self.new_bests = new_bests;
        }
    }

    /// Names what the solve on show has bettered. Of several averages, it names the longest.
    pub fn praise(&self) -> Option<Phrase> {
        let count = *self.new_bests.last()?;
        Some(match count {
            1 => phrase!("new-best-time"),
            _ if self.new_bests.contains(&1) => phrase!("new-best-time-and-average", count),
            _ => phrase!("new-best-average", count),
        })
    }

    pub fn forget_praise(&mut self) {
        self.new_bests.clear();
    }

    /// Puts the solves of earlier sessions before this session's. They may be read only after play
    /// has begun.
    pub fn put_after(&mut self, earlier: SolveLog) {
        for solve in std::mem::replace(&mut self.log, earlier).recent {
            self.log.add(solve);
        }
        self.has_earlier_solves = true;
    }

    pub fn averages<A>(&self) -> Block<'static, A> {
        let columns = Columns::default()
            .text(Phrase::default(), 1)
            .figures(phrase!("now"), 1)
            .figures(phrase!("personal-best"), 1);
        let row = |(count, best): (usize, _)| {
            columns.row(
                [
                    phrase!("average-of", count),
                    reading(average(&self.log.recent, count)).into(),
                    reading(best).into(),
                ],
                if self.new_bests.contains(&count) { Tone::Good } else { Tone::Plain },
            )
        };
        Block::column(
            [columns.heading()]
                .into_iter()
                .chain(SolveLog::AVERAGES.into_iter().zip(self.log.bests).map(row)),
        )
        .gap(1)
    }

    pub fn last_few<A>(&self) -> Block<'static, A> {
        let columns = Columns::default()
            .text(phrase!("last-times"), 1)
            .figures(phrase!("moves-short"), 1)
            .figures(phrase!("moves-a-second"), 1);
        let row = |(number, solve): (usize, &Solve)| {
            let moves = solve.time.hundredths().map_or("-".to_owned(), |_| solve.moves.to_string());
            columns.row(
                [reading(Some(solve.time)), moves, pace(solve)].map(Phrase::from),
                if number == 0 { Tone::Plain } else { Tone::Faint },
            )
        };
        Block::column([columns.heading()].into_iter().chain(self.listed().enumerate().map(row)))
            .gap(1)
    }

    /// A dot for each time, and a line through the averages of five.
    pub fn chart(&self, canvas: &mut Canvas, area: Rect) {
        canvas.well(area);
        let first = self.log.recent.len().saturating_sub(CHARTED);
        let shown = &self.log.recent[first..];
        let times = || shown.iter().filter_map(|solve| solve.time.hundredths());
        let Some((least, most)) = times().min().zip(times().max()) else {
            canvas.label(area, phrase!("no-times-yet"), Ink::centered(DARK_GRAY));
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
            let x = plot.left + number as i32 * plot.width() / (shown.len() as i32 - 1).max(1);
            Point::new(x, plot.bottom - (height * f64::from(plot.height())) as i32)
        };
        let mean = |number: usize| {
            Some(point(number, average(&self.log.recent[..=first + number], 5)?.hundredths()?))
        };
        canvas.bgi.set_color(YELLOW);
        for (from, to) in (1..shown.len()).filter_map(|number| mean(number - 1).zip(mean(number))) {
            canvas.bgi.line(from, to);
        }
        for (number, solve) in shown.iter().enumerate() {
            let (time, color) =
                solve.time.hundredths().map_or((most, LIGHT_RED), |time| (time, LIGHT_CYAN));
            let dot = point(number, time);
            canvas.fill(Rect::spanning(dot, dot).inset(-1), color);
        }
    }
}
