//! Sets of possible secrets, packed for the exact search.
//!
//! When only exact matches are told, a color in one place is unrelated to that color in another
//! place. So renaming the colors within a place, or reordering the places, does not change how hard
//! a set is. [`fingerprint`] and [`distinct_colors`] both use that symmetry.

use crate::colors::{Color, Pegs};

/// A row of pegs, with four bits for each peg.
pub type Packed = u32;

pub const COLORS: usize = 16;

pub fn pack(pegs: &Pegs) -> Packed {
    pegs.iter().rev().fold(0, |packed, color| packed << 4 | color.index() as u32)
}

pub fn unpack(packed: Packed, pegs: usize) -> Pegs {
    (0..pegs).map(|place| Color::ALL[peg(packed, place)]).collect()
}

pub fn peg(packed: Packed, place: usize) -> usize {
    (packed >> (4 * place)) as usize % COLORS
}

pub fn exact_matches<const PEGS: usize>(a: Packed, b: Packed) -> usize {
    const ONES: u32 = 0x1111_1111;
    let bits = a ^ b;
    let differing = (bits | bits >> 1 | bits >> 2 | bits >> 3) & ONES;
    // Multiplying by `ONES` adds up all the hexadecimal digits in the highest digit.
    PEGS - (differing.wrapping_mul(ONES) >> 28) as usize
}

/// A hash of a set, which does not depend on the order of the secrets.
pub fn hash(set: impl Iterator<Item = Packed>) -> u64 {
    set.fold(0, |hash: u64, secret| hash.wrapping_add(scramble(secret.into())))
}

fn scramble(value: u64) -> u64 {
    let value = (value ^ 0x2545_F491_4F6C_DD1D).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    value ^ value >> 29
}

/// A hash of the set after its colors and places are put in a standard order. Two sets with the
/// same fingerprint are equally hard, except by a chance of one in 2^64. Most sets that differ only
/// by renaming and reordering get the same fingerprint.
pub fn fingerprint<const PEGS: usize>(set: &[Packed], colors: usize) -> u64 {
    hash(in_standard_order::<PEGS>(set, colors))
}

/// The set with its colors renamed and its places reordered, in a way that rarely depends on the
/// names and the order that they had.
#[inline(always)]
pub fn in_standard_order<const PEGS: usize>(
    set: &[Packed],
    colors: usize,
) -> impl Iterator<Item = Packed> {
    // Colors are ordered by traits that renaming cannot change: how many secrets have the color,
    // and how common the other pegs of those secrets are. Counting in steps of a large odd number
    // spreads the sums below over all their bits.
    let mut counts = [[0_u32; COLORS]; PEGS];
    for &secret in set {
        (0..PEGS).for_each(|place| counts[place][peg(secret, place)] += 0x0037_79B1);
    }
    let mut traits = [[0_u32; COLORS]; PEGS];
    for &secret in set {
        let company = (0..PEGS)
            .map(|place| counts[place][peg(secret, place)])
            .fold(0_u32, |sum, count| sum.wrapping_add(count.wrapping_mul(count)));
        let company = (company ^ company >> 15).wrapping_mul(0x2C1B_3C6D) >> 8 | 1;
        (0..PEGS).for_each(|place| {
            traits[place][peg(secret, place)] =
                traits[place][peg(secret, place)].wrapping_add(company)
        });
    }
    let place_traits = traits.map(|traits| {
        traits[..colors].iter().fold(0_u32, |sum, &mark| sum.wrapping_add(mark.wrapping_mul(mark)))
    });
    let new_places = ranks(place_traits, PEGS);
    let new_colors = traits.map(|traits| ranks(traits, colors));
    let standard = move |secret| {
        let moved = |place: usize| {
            u32::from(new_colors[place][peg(secret, place)]) << (4 * new_places[place])
        };
        (0..PEGS).map(moved).sum::<u32>()
    };
    set.iter().copied().map(standard)
}

/// The rank of each of the first `used` marks, in an order that rarely depends on the input order.
fn ranks<const N: usize>(marks: [u32; N], used: usize) -> [u16; N] {
    // The processor compares many 16-bit keys at once. The index in the low bits breaks ties.
    let keys: [i16; N] = std::array::from_fn(|item| (marks[item] << 3 & !0xF) as i16 | item as i16);
    let mut ranks = [0; N];
    for &other in &keys[..used] {
        (0..N).for_each(|item| ranks[item] += u16::from(other < keys[item]));
    }
    ranks
}

/// For each place, whether swapping it with the place before leaves the set unchanged. Two guesses
/// that differ only by such a swap are equally good.
pub fn twin_places<const PEGS: usize>(set: &[Packed]) -> [bool; PEGS] {
    let unchanged = hash(set.iter().copied());
    std::array::from_fn(|place| {
        let swapped = |&secret: &Packed| {
            let difference = (peg(secret, place) ^ peg(secret, place - 1)) as u32;
            secret ^ (difference * 0x11) << (4 * (place - 1))
        };
        place > 0 && hash(set.iter().map(swapped)) == unchanged
    })
}

/// The colors worth guessing in each place. If swapping two colors in a place leaves the set
/// unchanged, only the first color is listed.
pub fn distinct_colors<const PEGS: usize>(set: &[Packed], colors: usize) -> [Vec<u8>; PEGS] {
    std::array::from_fn(|place| {
        let mut companions = [0_u64; COLORS];
        for &secret in set {
            let hash = &mut companions[peg(secret, place)];
            *hash = hash.wrapping_add(scramble((secret | 0x0F << (4 * place)).into()));
        }
        // If all the secrets have one color here, guessing another color just lowers every count by
        // 1.
        let is_known = companions.iter().filter(|&&hash| hash != 0).count() == 1;
        let is_distinct = |&color: &usize| {
            !companions[..color].contains(&companions[color])
                && (companions[color] != 0 || !is_known)
        };
        (0..colors).filter(is_distinct).map(|color| color as u8).collect()
    })
}
