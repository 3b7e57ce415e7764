//! Picture Slide: put the tiles of a picture back in order, against the clock.

mod board;
pub mod coach;
mod direction;
pub mod drill;
pub mod ladder;
mod notation;
mod puzzle;
mod size;

pub mod stages;
pub mod stars;

pub use board::{Board, BoardError};
pub use direction::{Direction, Shove};
pub use notation::{BoardReader, Goal};
pub use puzzle::{MoveError, Puzzle, Shuffle, Shuffling, Timing, Turn};
pub use size::{Size, SizeError};
