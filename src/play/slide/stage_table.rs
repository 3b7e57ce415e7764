//! The review's table, which compares the player's moves in each stage with the coach's from the
//! same position.

use super::night_board::Coloring;
use super::stage_verdict;
use super::timeline::Timeline;
use crate::games::slide::Puzzle;
use crate::games::slide::stages::{self, Stage};
use crate::pc::PaletteIndex;
use crate::ui::{Block, Button, Chip, Tone};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// The height that the rows share, unless each can have its full height.
const ROWS_HEIGHT: i32 = 144;

pub struct StageTable {
    stages: Vec<Stage>,
    /// Why each stage went as it did.
    reasons: Vec<Option<Phrase>>,
    coloring: Coloring,
    /// How many moves the whole solve has.
    moves: usize,
    /// When each move was made. This is empty unless a stopwatch timed the solve.
    times: Vec<Duration>,
    /// The selected stage. At first that is the one with the most moves over the coach's.
    pub selected: usize,
}

pub fn name_of(stage: &Stage) -> Phrase {
    stage.row().map_or(phrase!("last-rows"), |row| phrase!("row-number", row = row + 1))
}

impl StageTable {
    pub fn new(puzzle: &Puzzle, times: Vec<Duration>, coloring: Coloring) -> Self {
        let stages = stages::of(puzzle.start(), puzzle.path());
        let worst = (0..stages.len()).rev().max_by_key(|&number| stages[number].waste());
        let reason =
            |stage: &Stage| stage_verdict::reason(stage, &puzzle.path()[stage.moves.clone()]);
        let reasons = stages.iter().map(reason).collect();
        Self {
            stages,
            reasons,
            coloring,
            moves: puzzle.path().len(),
            times,
            selected: worst.unwrap_or(0),
        }
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.stages.get(self.selected)
    }

    pub fn next(&self) -> usize {
        (self.selected + 1) % self.stages.len().max(1)
    }

    /// The stopwatch's time after this many moves. `None` if no stopwatch timed the solve.
    pub fn time_after(&self, moves: usize) -> Option<Duration> {
        self.times.get(moves.saturating_sub(1)).copied()
    }

    fn seconds(&self, stage: &Stage) -> Option<String> {
        let time =
            self.time_after(stage.moves.end)?.saturating_sub(self.time_after(stage.moves.start)?);
        let seconds = time.as_secs_f32();
        Some(if seconds < 100.0 {
            format!("{seconds:.1}")
        } else {
            format!("{:.0}", seconds.min(9999.0))
        })
    }

    /// The color of the first tile that is the stage's own, and not part of an earlier column.
    fn color(&self, stage: &Stage) -> PaletteIndex {
        let size = stage.start.size();
        let row = stage.row().unwrap_or(size.height() - 2);
        let column = match self.coloring {
            Coloring::Inward => row.min(size.width() - 1),
            Coloring::ByRows => 0,
        };
        self.coloring.color(size, row * size.width() + column)
    }

    /// The solve's timeline after `step` moves. It measures time if a stopwatch timed the solve,
    /// and otherwise moves.
    pub fn timeline(&self, step: usize) -> Timeline {
        let total = self.time_after(self.moves).filter(|total| !total.is_zero());
        let place = |moves: usize| match self.time_after(moves).zip(total) {
            Some((time, total)) => time.div_duration_f32(total),
            None => moves as f32 / self.moves.max(1) as f32,
        };
        let part = |stage: &Stage| (self.color(stage), place(stage.moves.end));
        Timeline { stages: self.stages.iter().map(part).collect(), mark: place(step) }
    }

    /// The verdict on the selected stage.
    pub fn verdict<A>(&self) -> Block<'static, A> {
        match self.stage() {
            Some(stage) => stage_verdict::block(stage, self.reasons[self.selected].clone()),
            None => Block::text(phrase!("no-stage-finished")).centered(),
        }
    }

    pub fn block<A: 'static>(&self, select: fn(usize) -> A) -> Block<'static, A> {
        let headings = [
            Some(phrase!("you")),
            Some(phrase!("coach-short")),
            (!self.times.is_empty()).then_some(phrase!("seconds-short")),
        ];
        let height = (ROWS_HEIGHT / self.stages.len().max(1) as i32).min(30);
        let row = |(number, stage): (usize, &Stage)| {
            let figures = [
                Some(stage.moves.len().to_string()),
                Some(stage.par.to_string()),
                self.seconds(stage),
            ];
            let figures = figures.map(|figure| figure.map(Phrase::from));
            let cells = cells(name_of(stage), figures, Tone::Plain);
            let badge = Block::column([stage_verdict::badge(stage).height(height.min(22) - 2)]);
            let face = line(Some(self.color(stage)), cells, badge);

            let button =
                Button::new(name_of(stage), select(number)).face(face).flat().unfocusable();

            Block::from(button.latched_if(number == self.selected)).height(height)
        };
        let margin = || Block::column([]).width(3).frame_only();
        let headings =
            line(None, cells(phrase!("moves-short"), headings, Tone::Accent), Block::column([]));
        let heading = Block::row([margin(), headings, margin()]).gap(0).height(16);
        let rows = self.stages.iter().enumerate().map(row);
        Block::column([heading].into_iter().chain(rows)).gap(0).class("stages")
    }
}

fn cells<A>(name: Phrase, figures: [Option<Phrase>; 3], tone: Tone) -> Block<'static, A> {
    let cell = |(figure, weight): (Option<Phrase>, i32)| {
        Some(Block::text(figure?).tone(tone).one_line().right().weight(weight))
    };
    let figures = figures.into_iter().zip([4, 6, 5]).filter_map(cell);
    let name = Block::text(name).tone(tone).one_line().weight(7);
    Block::row([name].into_iter().chain(figures)).gap(0).class("cells")
}

/// A line of the table, with the stage's color in the timeline before it and its badge after it.
fn line<A>(
    color: Option<PaletteIndex>,
    cells: Block<'static, A>,
    badge: Block<'static, A>,
) -> Block<'static, A> {
    let swatch = Chip { face: color.map(|color| (color, color)), ..Chip::default() };
    Block::row([Block::chip(swatch, 12), cells, badge.width(56)]).gap(8).class("stage")
}
