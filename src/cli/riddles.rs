//! The `riddle --print` command, which prints riddles as arguments for `solve colors`.

use std::io::{self, Write};

use super::error::Error;
use crate::games::riddle::{Grade, Riddle};
use crate::games::{Dealer, Round};

/// Prints the same riddles that this grade and seed deal in play.
pub fn print(count: u32, grade: Grade, seed: Option<u64>) -> Result<(), Error> {
    let mut dealer = Dealer::new(seed.unwrap_or_else(rand::random));
    for _ in 0..count {
        let riddle = Riddle::deal(grade, &mut dealer.next_dice());
        let mut line = format!("--colors {}", riddle.rules().colors().len());
        for row in &riddle.transcript().rows {
            line += &format!(" {}={}", row.guess.digits(), row.feedback.exact);
        }
        writeln!(io::stdout(), "{line}").map_err(Error::printing)?;
    }
    Ok(())
}
