//! Works out how often each color is used, from Mastermind's two counts. The sum of a row's two
//! counts is the number of pegs that the row shares with the secret, in any places.

use super::fact::Fact;
use super::knowledge::Knowledge;
use crate::colors::{Color, Pegs, Row};

/// The index is the number of pegs given a color so far. Each bit is a total that they can make.
type Totals = [u64; Pegs::MOST + 1];
/// The bit that stands for a total of 0. Subtracting a row can make a total negative.
const ZERO: i8 = 16;

/// The sum of a row's two counts.
pub fn marks(row: &Row) -> u8 {
    row.feedback.exact + row.feedback.misplaced
}

/// How many pegs of `color` the row shares with a secret that has `uses` pegs of that color.
pub fn shared(row: &Row, color: Color, uses: u8) -> u8 {
    uses.min(row.guess.iter().filter(|&&peg| peg == color).count() as u8)
}

/// Finds the limits on each color's uses that the rows' total of shared pegs demands. Each row
/// comes with 1 if it is added, or -1 if it is subtracted. `None` if no secret makes the total.
pub fn facts(terms: &[(Row, i8)], known: &Knowledge) -> Option<Vec<Fact>> {
    facts_for(terms.iter().map(|(row, sign)| sign * marks(row) as i8).sum(), terms, known)
}

/// Whether the rows' shared pegs could come to `total`, whatever the rows' own counts say.
pub fn can_make(total: i8, terms: &[(Row, i8)], known: &Knowledge) -> bool {
    facts_for(total, terms, known).is_some()
}

fn facts_for(total: i8, terms: &[(Row, i8)], known: &Knowledge) -> Option<Vec<Fact>> {
    let colors = known.rules().colors();
    let pegs = known.rules().pegs();
    let worth = |color, uses| -> i8 {
        terms.iter().map(|(row, sign)| sign * shared(row, color, uses) as i8).sum()
    };
    // Work backward from the final total, to find the partial totals that can still reach it.
    let mut wanted = [Totals::default(); Color::ALL.len() + 1];
    wanted[colors.len()][pegs] = 1 << (ZERO + total);
    for &color in colors.iter().rev() {
        for uses in known.uses(color) {
            let worth = worth(color, uses);
            for given in usize::from(uses)..=pegs {
                let totals = shifted(wanted[color.index() + 1][given], -worth);
                wanted[color.index()][given - usize::from(uses)] |= totals;
            }
        }
    }
    let mut reached = Totals::default();
    reached[0] = 1 << ZERO;
    let mut facts = Vec::new();
    for &color in colors {
        let mut next = Totals::default();
        let mut workable = None;
        for uses in known.uses(color) {
            let worth = worth(color, uses);
            for given in usize::from(uses)..=pegs {
                let totals = shifted(reached[given - usize::from(uses)], worth);
                next[given] |= totals;
                if totals & wanted[color.index() + 1][given] != 0 {
                    workable = Some((workable.map_or(uses, |(least, _)| least), uses));
                }
            }
        }
        reached = next;
        let (least, most) = workable?;
        if least > *known.uses(color).start() {
            facts.push(Fact::MoreThan(color, least - 1));
        }
        if most < *known.uses(color).end() {
            facts.push(Fact::FewerThan(color, most + 1));
        }
    }
    Some(facts)
}

fn shifted(totals: u64, by: i8) -> u64 {
    if by < 0 { totals >> -by } else { totals << by }
}
