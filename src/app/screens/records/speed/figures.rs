//! What the solves of one size come to: the bests, the chart and the averages.

use crate::games::slide::Size;
use crate::games::solves::{Solve, SolveLog, Time, average};
use crate::play::slide::table_of;
use crate::play::speed::chart::Chart;
use crate::play::speed::splits::stage_count;
use crate::session::history::{PastSolve, Solves};

/// Only the solves that are not struck out count toward these figures.
pub struct Figures {
    pub bests: [Option<Time>; SolveLog::AVERAGES.len()],
    pub chart: Chart,
    /// The mean time of each stage, over the solves whose stages were timed.
    pub stages: Vec<Option<Time>>,
    counted: Vec<Solve>,
}

/// The times of a solve's stages. `None` unless every stage of this size has one.
pub fn stage_times(past: &PastSolve, size: Size) -> Option<&[u32]> {
    Some(past.stages.as_slice()).filter(|stages| stages.len() == stage_count(size))
}

impl Figures {
    pub fn of(solves: &Solves, size: Size) -> Self {
        let table = table_of(size);
        let counted: Vec<Solve> = solves.counted(&table).map(|past| past.solve).collect();
        let timed: Vec<&[u32]> =
            solves.counted(&table).filter_map(|past| stage_times(past, size)).collect();
        let mean = |stage: usize| {
            let sum: u64 = timed.iter().map(|stages| u64::from(stages[stage])).sum();
            let count = timed.len() as u64;
            Some(Time::Hundredths((sum + count / 2).checked_div(count)? as u32))
        };
        Self {
            bests: solves.log(&table).bests,
            chart: Chart::of_all(&counted),
            stages: (0..stage_count(size)).map(mean).collect(),
            counted,
        }
    }

    pub fn count(&self) -> usize {
        self.counted.len()
    }

    /// A solve's number in the chart. `None` if the solve is struck out.
    pub fn place_of(&self, solve: Solve) -> Option<usize> {
        self.counted.iter().rposition(|counted| counted.id == solve.id)
    }

    /// The average of five that ends with this solve.
    pub fn average_at(&self, solve: Solve) -> Option<Time> {
        average(&self.counted[..=self.place_of(solve)?], 5)
    }
}
