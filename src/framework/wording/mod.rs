//! Puts games, times and errors into the player's words.

mod errors;
mod games;
mod times;

pub use errors::{describe, describe_cause, describe_code, describe_decoding};
pub use games::{daily_title, game_name, help_used, mode_name, past_name};
pub use times::{clock_face, date_of, day_name, fine_time, reading};
