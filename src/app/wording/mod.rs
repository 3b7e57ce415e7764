//! Puts games, times and errors into the player's words.

mod errors;
mod facts;
mod reasoning;
mod summary;
mod times;

pub use errors::{describe, describe_cause, describe_code, describe_decoding};
pub use facts::{color_word, numbers, stated};
pub use reasoning::{Passage, passages};
pub use summary::{
    daily_outcome, daily_title, day_score, game_name, grade_name, help_used, mode_name, past_name,
    past_outcome, riddle_name, riddle_verdict, stage_name, summary, todays_name, verdict,
};
pub use times::{clock_face, date_of, day_name, fine_time, puzzle_clock, reading};
