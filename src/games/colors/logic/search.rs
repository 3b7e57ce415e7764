//! Finds which facts are provable, by searching for a secret that fits. It gives no reasons.

use super::color_counts::marks;
use super::fact::Fact;
use super::knowledge::Knowledge;
use crate::colors::{Color, Pegs, Row};

/// The `candidates` that are true of every secret that fits the rows.
pub fn provable(rows: &[Row], known: &Knowledge, mut candidates: Vec<Fact>) -> Vec<Fact> {
    let mut known = *known;
    let mut proved = Vec::new();
    while let Some(fact) = candidates.pop() {
        match known.with([fact.opposite()]).and_then(|otherwise| find(rows, &otherwise)) {
            // A secret that fits disproves every candidate that is false of it.
            Some(secret) => candidates.retain(|other| other.holds_for(&secret)),
            None => {
                proved.push(fact);
                known = known.with([fact]).unwrap_or(known);
            }
        }
    }
    proved.reverse();
    proved
}

/// A secret that fits the rows and agrees with `known`.
pub fn find(rows: &[Row], known: &Knowledge) -> Option<Pegs> {
    let mut order: Vec<usize> = (0..known.rules().pegs()).collect();
    order.sort_by_key(|&place| known.options(place).count());
    let tally = |row: &Row| {
        let mut unshared = [0; Color::ALL.len()];
        for color in row.guess.iter() {
            unshared[color.index()] += 1;
        }
        Tally { row: *row, exact: 0, shared: 0, unshared }
    };
    let mut search = Search {
        known,
        tallies: rows.iter().map(tally).collect(),
        secret: Default::default(),
        uses: Default::default(),
    };
    search.fill(&order).then(|| search.secret[..order.len()].iter().copied().collect())
}

struct Search<'a> {
    known: &'a Knowledge,
    tallies: Vec<Tally>,
    secret: [Color; Pegs::MOST],
    uses: [u8; Color::ALL.len()],
}

/// The counts that a row would get from the places of the secret that are filled so far.
struct Tally {
    row: Row,
    exact: i8,
    shared: i8,
    /// For each color, the row's number of pegs minus the secret's number so far.
    unshared: [i8; Color::ALL.len()],
}

impl Search<'_> {
    fn fill(&mut self, empty: &[usize]) -> bool {
        if !self.can_still_fit(empty.len() as i8) {
            return false;
        }
        let Some((&place, rest)) = empty.split_first() else { return true };
        self.known.options(place).any(|color| {
            self.secret[place] = color;
            self.count(place, color, 1);
            let is_found = self.fill(rest);
            self.count(place, color, -1);
            is_found
        })
    }

    /// Updates the tallies when a peg is put into the secret (`change` is 1) or taken out (-1).
    fn count(&mut self, place: usize, color: Color, change: i8) {
        let uses = &mut self.uses[color.index()];
        *uses = uses.wrapping_add_signed(change);
        for tally in &mut self.tallies {
            let unshared = &mut tally.unshared[color.index()];
            tally.shared += (*unshared).max(0) - (*unshared - change).max(0);
            tally.exact += change * i8::from(tally.row.guess[place] == color);
            *unshared -= change;
        }
    }

    fn can_still_fit(&self, empty: i8) -> bool {
        let rules = self.known.rules();
        let can_reach =
            |so_far: i8, wanted: u8| (so_far..=so_far + empty).contains(&(wanted as i8));
        let fits = |tally: &Tally| {
            can_reach(tally.exact, tally.row.feedback.exact)
                && (!rules.tells_misplaced() || can_reach(tally.shared, marks(&tally.row)))
        };
        let mut missing = 0;
        let is_within_bounds = |&color: &Color| {
            let uses = self.uses[color.index()];
            missing += self.known.uses(color).start().saturating_sub(uses);
            uses <= *self.known.uses(color).end()
        };
        self.tallies.iter().all(fits)
            && rules.colors().iter().all(is_within_bounds)
            && missing as i8 <= empty
    }
}
