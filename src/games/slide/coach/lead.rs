//! The next part of the gap's path, kept short enough to be drawn as one line.

use super::step::{Aim, Step};
use crate::slide::{Board, Direction};

pub struct Lead {
    /// The gap's cell, and then each cell that the gap goes to. No cell comes twice.
    pub cells: Vec<usize>,
    /// The direction in which the gap goes from each cell to the next.
    pub ways: Vec<Direction>,
}

/// The shape of the gap's path, for describing the path in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Straight(Direction),
    Clockwise,
    Counterclockwise,
    Winding,
}

impl Lead {
    /// The start of the gap's path in `step`. If the step brings one tile to a place, the path ends
    /// when that tile moves. The path always ends before it would cross itself.
    pub fn of(board: Board, step: &Step) -> Self {
        let is_bringing = matches!(step.aim, Aim::Home | Aim::Park | Aim::Pair);
        let mut lead = Self { cells: vec![board.gap()], ways: Vec::new() };
        let mut gap = board.gap();
        for &direction in &step.moves {
            match board.size().cell_behind(gap, direction) {
                Some(next) if !lead.cells.contains(&next) => gap = next,
                _ => break,
            }
            lead.cells.push(gap);
            lead.ways.push(direction.opposite());
            if is_bringing && board.tiles()[gap] == step.tile {
                break;
            }
        }
        lead
    }

    pub fn course(&self) -> Course {
        // Rows count downward, so a positive cross product is a turn to the right.
        let bend = |pair: &[Direction]| {
            let (from, to) = (pair[0].step(), pair[1].step());
            from.0 * to.1 - from.1 * to.0
        };
        let bends: Vec<i32> = self.ways.windows(2).map(bend).collect();
        match (bends.contains(&1), bends.contains(&-1), self.ways.first()) {
            (false, false, Some(&way)) => Course::Straight(way),
            (true, false, _) => Course::Clockwise,
            (false, true, _) => Course::Counterclockwise,
            _ => Course::Winding,
        }
    }
}

impl Course {
    /// The name that the message files use for this course.
    pub fn name(self) -> &'static str {
        match self {
            Self::Straight(way) => way.name(),
            Self::Clockwise => "clockwise",
            Self::Counterclockwise => "counterclockwise",
            Self::Winding => "winding",
        }
    }
}
