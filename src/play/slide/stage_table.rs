//! The review's table, which compares the player's moves in each stage with the coach's from the
//! same position.

use std::time::Duration;

use crate::games::slide::Puzzle;
use crate::games::slide::stages::{self, Stage};
use crate::ui::{Block, Button, Tone};
use crate::words::{Phrase, phrase};

pub struct StageTable {
    stages: Vec<Stage>,
    /// When each move was made. This is empty unless a stopwatch timed the solve.
    times: Vec<Duration>,
    /// The selected stage. At first that is the one with the most moves over the coach's.
    pub selected: usize,
}

pub fn name_of(stage: &Stage) -> Phrase {
    stage.row().map_or(phrase!("last-rows"), |row| phrase!("row-number", row = row + 1))
}

impl StageTable {
    pub fn new(puzzle: &Puzzle, times: Vec<Duration>) -> Self {
        let stages = stages::of(puzzle.start(), puzzle.path());
        let worst = (0..stages.len()).rev().max_by_key(|&number| stages[number].waste());
        Self { stages, times, selected: worst.unwrap_or(0) }
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.stages.get(self.selected)
    }

    pub fn next(&self) -> usize {
        (self.selected + 1) % self.stages.len().max(1)
    }

    fn seconds(&self, stage: &Stage) -> Option<f32> {
        let end = *self.times.get(stage.moves.end - 1)?;
        Some(end.saturating_sub(self.times[stage.moves.start.saturating_sub(1)]).as_secs_f32())
    }

    pub fn block<A>(&self, select: fn(usize) -> A) -> Block<'static, A> {
        let line = |name: Phrase, figures: [Option<Phrase>; 3], tone| {
            let cell = |(figure, weight): (Option<Phrase>, i32)| {
                Some(Block::text(figure?).tone(tone).one_line().right().weight(weight))
            };
            let figures = figures.into_iter().zip([4, 6, 5]).filter_map(cell);
            Block::row(
                [Block::text(name).tone(tone).one_line().weight(7)].into_iter().chain(figures),
            )
            .gap(0)
            .class("cells")
        };
        let headings = [
            Some(phrase!("you")),
            Some(phrase!("coach-short")),
            (!self.times.is_empty()).then_some(phrase!("seconds-short")),
        ];
        let height = (160 / self.stages.len().max(1) as i32).min(24);
        let row = |(number, stage): (usize, &Stage)| {
            let time = self.seconds(stage).map(|seconds| {
                if seconds < 100.0 {
                    format!("{seconds:.1}")
                } else {
                    format!("{:.0}", seconds.min(9999.0))
                }
            });
            let figures = [Some(stage.moves.len().to_string()), Some(stage.par.to_string()), time];
            let face =
                line(name_of(stage), figures.map(|figure| figure.map(Phrase::from)), Tone::Plain);
            let button =
                Button::new(name_of(stage), select(number)).face(face).flat().unfocusable();
            Block::from(button.latched_if(number == self.selected)).height(height)
        };
        let margin = || Block::column([]).width(3).frame_only();
        let heading =
            Block::row([margin(), line(phrase!("moves-short"), headings, Tone::Accent), margin()])
                .gap(0)
                .height(20);
        let rows = self.stages.iter().enumerate().map(row);
        Block::column([heading].into_iter().chain(rows).chain([Block::space().frame_only()]))
            .gap(0)
            .class("stages")
    }
}
