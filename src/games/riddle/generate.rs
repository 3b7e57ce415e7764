//! Makes riddles until one suits its grade.
//!
//! A seed must give the same riddle in every release. That rests on this file, and on which steps
//! the reasoner takes under the classic rules. `tests/properties/riddles.rs` pins both.

use std::ops::RangeInclusive;

use super::{Grade, RiddleSeed};
use crate::colors::logic::{Argument, Reasoner, Step, Technique};
use crate::colors::{Pegs, Row, Rules, Transcript};
use crate::{Dealer, Dice};

const ROWS: RangeInclusive<usize> = 4..=7;
/// Drawing gives up at this many random rows. Fewer rows nearly always leave only one secret.
const MOST_DRAWN: usize = 32;
const MOST_ROWS_IN_A_SUM: usize = 3;
const LONGEST_CHAIN: usize = 3;
const MOST_SUPPOSITIONS: usize = 2;

pub fn rows(RiddleSeed { grade, number }: RiddleSeed) -> Transcript {
    let rules = grade.rules();
    let secrets: Vec<Pegs> = rules.secrets().collect();
    let dice = &mut Dealer { seed: number.into(), dealt: grade as u32 }.next_dice();
    loop {
        let secret = secrets[dice.roll(secrets.len())];
        let transcript = Transcript { rules, rows: rows_for(secret, rules, &secrets, dice) };
        if ROWS.contains(&transcript.rows.len()) && suits(&transcript, grade) {
            return transcript;
        }
    }
}

/// Draws rows until only `secret` fits them, and then drops each row that is not needed.
fn rows_for(secret: Pegs, rules: Rules, secrets: &[Pegs], dice: &mut Dice) -> Vec<Row> {
    let mut rows = Vec::new();
    // For each other secret, a bit for each row that rules it out.
    let mut rivals: Vec<(Pegs, u32)> =
        secrets.iter().filter(|&&other| other != secret).map(|&other| (other, 0)).collect();
    let is_enough =
        |rivals: &[(Pegs, u32)], kept: u32| rivals.iter().all(|(_, against)| against & kept != 0);
    while !is_enough(&rivals, u32::MAX) {
        let guess = rivals[dice.roll(rivals.len())].0;
        let row = Row { guess, feedback: rules.judge(&guess, &secret) };
        for (rival, against) in &mut rivals {
            *against |= u32::from(!row.allows(rules, rival)) << rows.len();
        }
        rows.push(row);
        if rows.len() == MOST_DRAWN {
            return Vec::new();
        }
    }
    let mut kept = u32::MAX;
    for number in 0..rows.len() {
        if is_enough(&rivals, kept ^ 1 << number) {
            kept ^= 1 << number;
        }
    }
    (0..rows.len()).filter(|number| kept >> number & 1 == 1).map(|number| rows[number]).collect()
}

/// Whether a riddle suits `grade`. It must need that grade's technique and no harder technique,
/// begin with an easy step, and have no tedious step.
fn suits(transcript: &Transcript, grade: Grade) -> bool {
    let Some(reasoner) = Reasoner::new(transcript) else { return false };
    let mut hardest_steps = 0;
    for (number, step) in reasoner.steps().enumerate() {
        let limit = if number == 0 { Technique::Pair } else { Technique::Suppose };
        if step.technique() > limit.min(grade.technique()) || is_tedious(&step) {
            return false;
        }
        hardest_steps += usize::from(step.technique() == grade.technique());
    }
    hardest_steps > 0 && (grade != Grade::Expert || hardest_steps <= MOST_SUPPOSITIONS)
}

fn is_tedious(step: &Step) -> bool {
    match &step.argument {
        Argument::Sum { .. } => step.rows.len() > MOST_ROWS_IN_A_SUM,
        Argument::Suppose { chain, .. } => {
            chain.len() > LONGEST_CHAIN || chain.iter().any(is_tedious)
        }
        Argument::Change => true,
        _ => false,
    }
}
