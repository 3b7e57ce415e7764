//! The time of each stage of a solve. The stages are the rows, with the last two rows as one.

use crate::games::slide::{Board, Size};
use crate::words::{Phrase, phrase};

/// The stopwatch's reading at the end of each stage so far, in hundredths of a second.
#[derive(Clone, Default)]
pub struct Splits(Vec<u32>);

pub fn stage_count(size: Size) -> usize {
    size.height() - 1
}

pub fn stage_name(size: Size, stage: usize) -> Phrase {
    if stage + 1 < stage_count(size) {
        phrase!("row-number", row = stage + 1)
    } else {
        phrase!("last-rows")
    }
}

impl Splits {
    /// Ends every stage that is in order on this board for the first time.
    pub fn note(&mut self, board: Board, reading: u32) {
        let size = board.size();
        let finished = if board.is_solved() {
            stage_count(size)
        } else {
            (board.tiles_in_order() / size.width()).min(stage_count(size) - 1)
        };
        self.0.resize(finished.max(self.0.len()), reading);
    }

    /// The hundredths of a second that each finished stage took.
    pub fn times(&self) -> Vec<u32> {
        let starts = [&0].into_iter().chain(&self.0);
        self.0.iter().zip(starts).map(|(end, start)| end.saturating_sub(*start)).collect()
    }
}
