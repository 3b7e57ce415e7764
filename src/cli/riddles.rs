//! The `riddle --print` command, which prints riddles as arguments for `solve colors`.

use std::io::{self, Write};
use std::iter;

use super::arguments::RiddleOptions;
use super::error::Error;
use crate::games::riddle::Riddle;
use crate::games::{Dealer, Round};

/// Prints the riddles that these options deal in play. The book gives no more than it has left.
pub fn print(count: u32, options: &RiddleOptions) -> Result<(), Error> {
    let mut dealer = Dealer::new(options.seed.unwrap_or_else(rand::random));
    let deal = || Riddle::deal(options.grade.unwrap_or_default(), &mut dealer.next_dice());
    let riddles: Box<dyn Iterator<Item = Riddle>> = match options.book {
        Some(first) => Box::new(
            iter::successors(Some(first), |riddle| riddle.next())
                .map(|riddle| riddle.seed().into()),
        ),
        None => Box::new(iter::repeat_with(deal)),
    };
    for riddle in riddles.take(count as usize) {
        let mut line = format!("--colors {}", riddle.rules().colors().len());
        for row in &riddle.transcript().rows {
            line += &format!(" {}={}", row.guess.digits(), row.feedback.exact);
        }
        writeln!(io::stdout(), "{line}").map_err(Error::printing)?;
    }
    Ok(())
}
