//! Rates every guess against a set at once.
//!
//! A guess's merit is how many answers it can get, plus one if it can win. No guess has more
//! merit against part of a set than against the whole.

use super::meter::{Meter, Stopped};
use super::table::{Block, Code, Lanes, Table};

/// The merit of every guess, packed with one guess to a lane as in the [`Table`].
pub struct Merits {
    blocks: Vec<Block>,
    lanes: Lanes,
    pub best: u32,
}

impl Merits {
    pub fn of(set: &[Code], table: &Table, meter: &mut Meter) -> Result<Self, Stopped> {
        let lanes = table.lanes;
        let rows: Vec<&[Block]> = set.iter().map(|&secret| table.row(secret)).collect();
        let mut blocks = Vec::with_capacity(table.blocks());
        for block in 0..table.blocks() {
            let mut answers = Block::default();
            meter.spend((rows.len() + 8) * answers.len())?;
            for row in &rows {
                for (seen, more) in answers.iter_mut().zip(&row[block]) {
                    *seen |= more;
                }
            }
            for word in answers.iter_mut() {
                *word = count_bits(*word, lanes);
            }
            blocks.push(answers);
        }
        for &secret in set {
            let (word, shift) = lanes.locate(secret);
            blocks.as_flattened_mut()[word] += 1 << shift;
        }
        let mut best = 0;
        for block in &blocks {
            while exceeds(block, best, lanes) {
                best += 1;
            }
        }
        Ok(Self { blocks, lanes, best })
    }

    /// The guesses whose merit is exactly `merit`, which must be at least 1.
    pub fn guesses_with(&self, merit: u32) -> Vec<Code> {
        let lanes = self.lanes;
        let mut guesses = Vec::new();
        for (number, &word) in self.blocks.as_flattened().iter().enumerate() {
            let mut marks = above(word, merit - 1, lanes) & !above(word, merit, lanes);
            while marks != 0 {
                let bit = number * 64 + marks.trailing_zeros() as usize;
                guesses.push((bit >> lanes.bits.trailing_zeros()) as Code);
                marks &= marks - 1;
            }
        }
        guesses
    }
}

/// Replaces each lane with the number of its bits that are set.
fn count_bits(word: u64, lanes: Lanes) -> u64 {
    let pairs = word - (word >> 1 & 0x5555_5555_5555_5555);
    let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    let bytes = (fours + (fours >> 4)) & 0x0F0F_0F0F_0F0F_0F0F;
    let sixteens = bytes + (bytes >> 8);
    let sums = if lanes.bits == 16 { sixteens } else { sixteens + (sixteens >> 16) };
    sums & (0xFF * lanes.ones())
}

/// Sets bit 7 of each lane that holds more than `merit`, by adding enough to carry into that bit.
fn above(word: u64, merit: u32, lanes: Lanes) -> u64 {
    (word + u64::from(0x7F - merit) * lanes.ones()) & (0x80 * lanes.ones())
}

fn exceeds(block: &Block, merit: u32, lanes: Lanes) -> bool {
    block.iter().fold(0, |marks, &word| marks | above(word, merit, lanes)) != 0
}
