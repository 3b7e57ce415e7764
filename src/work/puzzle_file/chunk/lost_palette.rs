//! Finds the colors of the missing tile when a file has lost its palette.
//!
//! Release e6df22a stored that tile only as palette indices. Each index stands for a color on the
//! board, and colors that are neighbors on the board tend to be neighbors in the tile too. That
//! ranks the possible palettes, and the file's checksum picks the right palette.

use super::layout::Layout;
use crate::picture::{Colors, SIDE};
use crate::work::puzzle_file::tiles::Rgb;

const COLORS: usize = 16;
/// How many palettes are kept at each step, and are checked at the end.
const BEAM: usize = 1000;

/// How often each two symbols are neighbors. The first 16 symbols are the colors seen on the
/// board, and the next 16 are the missing tile's indices.
type Neighbors = [[f32; 2 * COLORS]; 2 * COLORS];

/// Which color each index is taken to be.
type Guess = [Option<usize>; COLORS];

/// The likeliest palette that `is_right` accepts. `None` if the pixels cannot be the sender's.
pub fn recover(
    layout: &Layout,
    picture: &[Rgb],
    missing: &[u8],
    is_right: impl Fn(&Colors) -> bool,
) -> Option<Colors> {
    let fixed = Colors::FIXED.0;
    let is_fixed = |index: usize| index == 0 || fixed[index] != fixed[0];
    let mut colors: Vec<Rgb> =
        (0..COLORS).filter(|&index| is_fixed(index)).map(|index| fixed[index]).collect();
    let neighbors = count_neighbors(layout, picture, missing, &mut colors)?;
    let affinity = affinities(&neighbors);

    let start: Guess = std::array::from_fn(|index| {
        colors.iter().position(|&color| is_fixed(index) && color == fixed[index])
    });
    let mut unknown: Vec<usize> =
        (0..COLORS).filter(|&index| !is_fixed(index) && missing.contains(&(index as u8))).collect();
    unknown.sort_by_key(|&index| {
        std::cmp::Reverse(neighbors[COLORS + index].iter().sum::<f32>() as u32)
    });
    let mut beam = vec![(0.0, start)];
    let mut is_exhaustive = true;
    for index in unknown {
        let mut longer = Vec::new();
        for &(score, guess) in &beam {
            for color in (0..colors.len()).filter(|&color| !guess.contains(&Some(color))) {
                let mut guess: Guess = guess;
                guess[index] = Some(color);
                let known = (0..COLORS).map(Some).chain(guess).zip(neighbors[COLORS + index]);
                let gain: f32 =
                    known.filter_map(|(other, count)| Some(count * affinity[color][other?])).sum();
                longer.push((score + gain, guess));
            }
        }
        longer.sort_by(|a, b| f32::total_cmp(&b.0, &a.0));
        is_exhaustive &= longer.len() <= BEAM;
        longer.truncate(BEAM);
        beam = longer;
    }
    let mut palettes =
        beam.iter().map(|(_, guess)| Colors(guess.map(|color| colors[color.unwrap_or(0)])));
    // If some palettes were never checked, take the likeliest. A tile in slightly wrong colors is
    // better than no puzzle.
    palettes.clone().find(is_right).or_else(|| palettes.next().filter(|_| !is_exhaustive))
}

/// Counts neighboring symbols, and adds the board's colors to `colors`. `None` if the board has
/// more colors than a palette holds.
fn count_neighbors(
    layout: &Layout,
    picture: &[Rgb],
    missing: &[u8],
    colors: &mut Vec<Rgb>,
) -> Option<Neighbors> {
    let mut symbols = vec![None; picture.len()];
    for (_, at) in layout.shown_pixels() {
        if !colors.contains(&picture[at]) {
            colors.push(picture[at]);
        }
        if colors.len() > COLORS {
            return None;
        }
        symbols[at] = colors.iter().position(|&color| color == picture[at]);
    }
    for (at, &index) in layout.missing_pixels().zip(missing) {
        symbols[at] = Some(COLORS + usize::from(index));
    }
    let mut neighbors = Neighbors::default();
    for step in [1, SIDE as usize] {
        for (a, b) in symbols.iter().zip(&symbols[step..]).filter_map(|(&a, &b)| a.zip(b)) {
            neighbors[a][b] += 1.0;
            neighbors[b][a] += 1.0;
        }
    }
    Some(neighbors)
}

/// For each two colors, the logarithm of how much more often they are neighbors than by chance.
fn affinities(neighbors: &Neighbors) -> [[f32; COLORS]; COLORS] {
    let totals: [f32; COLORS] =
        std::array::from_fn(|color| neighbors[color][..COLORS].iter().sum());
    let all: f32 = totals.iter().sum();
    let affinity =
        |a: usize, b: usize| ((neighbors[a][b] + 1.0) / (totals[a] * totals[b] / all + 1.0)).ln();
    std::array::from_fn(|a| std::array::from_fn(|b| affinity(a, b)))
}
