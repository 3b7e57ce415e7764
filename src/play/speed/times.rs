//! The times of one size: the last few, the averages and the personal bests.

use crate::framework::wording::reading;
use crate::games::solves::{Solve, SolveLog, average};
use crate::ui::{Block, Columns, Tone};
use crate::words::{Phrase, phrase};

pub const LISTED: usize = 5;
/// The narrowest phone has room for this many times in one line.
const IN_A_LINE: usize = 4;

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
            .text(Phrase::default(), 7)
            .figures(phrase!("now"), 8)
            .figures(phrase!("personal-best"), 8);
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

    /// The best time and the two usual averages, for a small display to show during play.
    pub fn brief_averages<A>(&self) -> Block<'static, A> {
        let row = |count: usize, name: Phrase, time| {
            let tone = if self.new_bests.contains(&count) { Tone::Good } else { Tone::Plain };
            let time = Block::text(reading(time)).tone(tone).right();
            Block::row([Block::text(name).tone(Tone::Faint), time])
        };
        let averages = [5, 12].map(|count| {
            row(count, phrase!("average-of", count), average(&self.log.recent, count))
        });
        let best = row(1, phrase!("personal-best"), self.log.bests[0]);
        Block::column(averages.into_iter().chain([best])).class("averages")
    }

    /// The last times side by side, with the latest first.
    pub fn last_in_a_line<A>(&self) -> Block<'static, A> {
        let mut times = self.listed().map(|solve| solve.time);
        let times = [(); IN_A_LINE].map(|()| Block::text(reading(times.next())).right());
        let name = Block::text(phrase!("last-times")).tone(Tone::Faint);
        Block::row([name].into_iter().chain(times)).class("last-times")
    }

    pub fn last_few<A>(&self) -> Block<'static, A> {
        let columns = Columns::default()
            .text(phrase!("last-times"), 8)
            .figures(phrase!("moves-short"), 7)
            .figures(phrase!("moves-a-second"), 8);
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

    pub fn recent(&self) -> &[Solve] {
        &self.log.recent
    }
}
