//! Recognizes a guess that is equivalent to an earlier guess, so that the search can skip it.
//!
//! Suppose that reordering the places and renaming the colors leaves a set of secrets unchanged.
//! Then that mapping turns each guess into another guess of the same cost. Every mapping used here
//! is checked against the whole set. Missing a mapping only makes the search slower.

use std::array::from_fn;

use super::meter::{Meter, Stopped};
use super::table::{Code, Table};
use crate::colors::{Color, Pegs};

const COLORS: usize = Color::ALL.len();

/// For each color, how many secrets have it in each place.
type Census = [[u16; Pegs::MOST]; COLORS];

#[derive(Clone, Copy)]
struct Mapping {
    /// Where each place takes its peg from.
    places: [u8; Pegs::MOST],
    colors: [u8; COLORS],
}

impl Mapping {
    const IDENTITY: Self =
        Self { places: [0, 1, 2, 3, 4, 5], colors: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

    fn apply(&self, pegs: &Pegs) -> impl DoubleEndedIterator<Item = usize> {
        let places = self.places[..pegs.len()].iter();
        places.map(|&place| self.colors[pegs[usize::from(place)].index()].into())
    }

    fn keeps(&self, set: &[Code], table: &Table, meter: &mut Meter) -> Result<bool, Stopped> {
        let colors = table.rules.colors().len();
        let stays = |&&secret: &&Code| {
            let image = self.apply(&table.pegs(secret)).rfold(0, |code, peg| code * colors + peg);
            set.binary_search(&(image as Code)).is_ok()
        };
        let kept = set.iter().take_while(stays).count();
        meter.spend(64 * (kept + 1))?;
        Ok(kept == set.len())
    }
}

pub struct Symmetry {
    /// The mappings that leave the set unchanged, at most one for each order of the places.
    mappings: Vec<Mapping>,
    /// Two colors are twins if swapping them leaves the set unchanged. This is each color's first
    /// twin, which may be the color itself.
    first_twin: [u8; COLORS],
    /// For each color, the twin to use next. A color that no secret has points to itself, because
    /// all such colors have the same effect in a guess.
    next_twin: [u8; COLORS],
    colors: usize,
    /// Which guesses have been tried, indexed by the number that [`Self::standard`] gives.
    is_tried: Vec<bool>,
}

impl Symmetry {
    /// Finds the symmetries of `set`, which must be sorted.
    pub fn of(set: &[Code], table: &Table, meter: &mut Meter) -> Result<Self, Stopped> {
        meter.spend(2048 + 16 * set.len())?;
        let colors = table.rules.colors().len();
        let pegs = table.rules.pegs();
        let mut census = Census::default();
        for &secret in set {
            for (place, color) in table.pegs(secret).iter().enumerate() {
                census[color.index()][place] += 1;
            }
        }

        let mut first_twin = Mapping::IDENTITY.colors;
        let mut next_twin = Mapping::IDENTITY.colors;
        for color in 0..colors {
            for earlier in (0..color).rev().filter(|&earlier| census[earlier] == census[color]) {
                let mut swap = Mapping::IDENTITY;
                swap.colors.swap(earlier, color);
                let is_absent = census[color] == [0; Pegs::MOST];
                if is_absent || swap.keeps(set, table, meter)? {
                    first_twin[color] = first_twin[earlier];
                    next_twin[earlier] = if is_absent { earlier } else { color } as u8;
                    break;
                }
            }
        }

        let mut mappings = vec![Mapping::IDENTITY];
        for places in place_orders(&census, pegs).into_iter().skip(1) {
            meter.spend(256)?;
            if let Some(mapping) = match_colors(&census, places, colors)
                && mapping.keeps(set, table, meter)?
            {
                mappings.push(mapping);
            }
        }
        let is_tried = vec![false; table.code_count()];
        Ok(Self { mappings, first_twin, next_twin, colors, is_tried })
    }

    /// Notes `guess` as tried, and returns whether no equivalent guess was tried before. `guess`
    /// must use only colors that the rules allow.
    pub fn is_new(&mut self, guess: &Pegs, meter: &mut Meter) -> Result<bool, Stopped> {
        meter.spend(64)?;
        if self.is_tried[self.standard(guess, &Mapping::IDENTITY)] {
            return Ok(false);
        }
        meter.spend(64 * self.mappings.len())?;
        for mapping in &self.mappings {
            let image = self.standard(guess, mapping);
            self.is_tried[image] = true;
        }
        Ok(true)
    }

    /// A number for `guess` after `mapping` is applied. Twin colors are renamed in their order of
    /// appearance, so guesses that differ only by twins get the same number.
    fn standard(&self, guess: &Pegs, mapping: &Mapping) -> usize {
        let mut names = [None; COLORS];
        let mut unused = Mapping::IDENTITY.colors;
        mapping.apply(guess).fold(0, |number, color| {
            let name = *names[color].get_or_insert_with(|| {
                let unused = &mut unused[usize::from(self.first_twin[color])];
                std::mem::replace(unused, self.next_twin[usize::from(*unused)])
            });
            number * self.colors + usize::from(name)
        })
    }
}

/// The orders of the places that might be symmetries: those that swap only places with a similar
/// spread of colors. The unchanged order comes first.
fn place_orders(census: &Census, pegs: usize) -> Vec<[u8; Pegs::MOST]> {
    let spreads: [u64; Pegs::MOST] =
        from_fn(|place| census.iter().map(|counts| u64::from(counts[place]).pow(2)).sum());
    let mut orders = vec![Mapping::IDENTITY.places];
    for place in 1..pegs {
        let known = orders.len();
        for earlier in (0..place).filter(|&earlier| spreads[earlier] == spreads[place]) {
            orders.extend_from_within(..known);
            for order in orders.iter_mut().rev().take(known) {
                order.swap(earlier, place);
            }
        }
    }
    orders
}

/// A renaming of the colors that restores the census after the places are reordered.
fn match_colors(census: &Census, places: [u8; Pegs::MOST], colors: usize) -> Option<Mapping> {
    let mut mapping = Mapping { places, ..Mapping::IDENTITY };
    let mut is_taken = [false; COLORS];
    for color in 0..colors {
        let moved = places.map(|place| census[color][usize::from(place)]);
        let name = (0..colors).find(|&name| !is_taken[name] && census[name] == moved)?;
        (mapping.colors[color], is_taken[name]) = (name as u8, true);
    }
    Some(mapping)
}
