//! Puts games, times and errors into the player's words.

mod errors;
mod summary;
mod times;

pub use errors::{describe, describe_cause, describe_code, describe_decoding};
pub use summary::{
    daily_outcome, daily_title, game_name, mode_name, stage_name, summary, why_no_record,
};
pub use times::{clock_face, date_of, fine_time, puzzle_clock};
