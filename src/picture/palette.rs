//! Chooses the eleven free colors for a picture. Quantizing libraries choose all their colors,
//! while here five are fixed and should be put to use.

use serde::{Deserialize, Serialize};

use super::{PINK, Photo};

type Rgb = [u8; 3];
pub(super) type Shade = [f32; 3];

/// The palette entries that never change, because the panels are drawn with them.
const FIXED: [(usize, Rgb); 5] =
    [(0, [0x00; 3]), (7, [0xAA; 3]), (8, [0x55; 3]), (13, PINK), (15, [0xFF; 3])];
const FREE: [usize; 11] = [1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 14];
const SAMPLES: usize = 6000;

/// A whole palette, at the VGA's six bits a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colors(pub [Rgb; 16]);

impl Colors {
    /// Only the fixed entries; the others repeat black.
    pub const FIXED: Self = {
        let mut colors = [[0; 3]; 16];
        let mut place = 0;
        while place < FIXED.len() {
            colors[FIXED[place].0] = FIXED[place].1;
            place += 1;
        }
        Self(colors)
    };

    /// A palette for showing several pictures at once. It has light and dark hues of skin, earth,
    /// leaves and sky. Each is at the index of the nearest EGA color, so that whatever is drawn
    /// around the pictures keeps its look.
    pub const COMMON: Self = {
        let hues: [Rgb; 11] = [
            [0x10, 0x18, 0x92],
            [0x10, 0x82, 0x38],
            [0xE3, 0xB2, 0x86],
            [0xC3, 0x18, 0x18],
            [0x82, 0x38, 0x92],
            [0x92, 0x49, 0x18],
            [0x30, 0x71, 0xE3],
            [0x71, 0xCB, 0x38],
            [0x71, 0xCB, 0xF3],
            [0xF3, 0x79, 0x30],
            [0xFF, 0xE3, 0x41],
        ];
        let mut colors = Self::FIXED;
        let mut place = 0;
        while place < FREE.len() {
            colors.0[FREE[place]] = hues[place];
            place += 1;
        }
        colors
    };

    /// The picture's own colors. `None` if they are too many, or the VGA cannot show them exactly.
    pub(super) fn exact(photo: &Photo) -> Option<Self> {
        let mut colors = Self::FIXED;
        let mut free = FREE.into_iter();
        for run in photo.pixels().chunk_by(PartialEq::eq) {
            if !colors.0.contains(&run[0]) {
                colors.0[free.next()?] =
                    (on_vga(run[0].map(f32::from)) == run[0]).then_some(run[0])?;
            }
        }
        Some(colors)
    }

    /// Colors at the centers of the picture's clusters (k-means), adding one at a time.
    pub(super) fn clustered(photo: &Photo) -> Self {
        let pixels = photo.pixels();
        // A large prime stride visits the picture evenly without falling in step with its rows.
        let sample = |number: usize| pixels[number * 100_003 % pixels.len()].map(f32::from);
        let samples: Vec<Shade> = (0..SAMPLES.min(pixels.len())).map(sample).collect();
        let mut shades = Self::FIXED.shades();
        for placed in 1..=FREE.len() {
            shades[FREE[placed - 1]] = best_new_color(&samples, &shades);
            let rounds = if placed == FREE.len() { 12 } else { 2 };
            for _ in 0..rounds {
                recenter(&samples, &mut shades, &FREE[..placed]);
            }
        }
        Self(shades.map(on_vga))
    }

    /// Moves each free entry by its own amount.
    pub(super) fn nudged(mut self, nudges: &[Shade; 16]) -> Self {
        for entry in FREE {
            self.0[entry] = on_vga(std::array::from_fn(|channel| {
                f32::from(self.0[entry][channel]) + nudges[entry][channel]
            }));
        }
        self
    }

    pub(super) fn shades(&self) -> [Shade; 16] {
        self.0.map(|color| color.map(f32::from))
    }
}

fn on_vga(shade: Shade) -> Rgb {
    shade
        .map(|level| (level.clamp(0.0, 255.0) * 63.0 / 255.0).round() as u8)
        .map(|level| level << 2 | level >> 4)
}

pub(super) fn distance(a: Shade, b: Shade) -> f32 {
    (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2) + (a[2] - b[2]).powi(2)
}

/// The entry closest to `shade`. The lowest entry wins a tie.
pub(super) fn nearest(shades: &[Shade; 16], shade: Shade) -> usize {
    // With the entry's index in the low bits of its distance, the search is a plain minimum, which
    // the compiler can vectorize.
    let ranked = |entry: usize| (distance(shades[entry], shade) as u32) << 4 | entry as u32;
    (0..16).map(ranked).fold(u32::MAX, u32::min) as usize & 0x0F
}

/// The sample that would remove the most error as a new color. Only every 40th sample is tried.
fn best_new_color(samples: &[Shade], shades: &[Shade; 16]) -> Shade {
    let sampled_errors: Vec<(Shade, f32)> = samples
        .iter()
        .step_by(4)
        .map(|&at| (at, distance(at, shades[nearest(shades, at)])))
        .collect();
    let gain = |candidate| {
        sampled_errors
            .iter()
            .map(|&(at, error)| (error - distance(at, candidate)).max(0.0))
            .sum::<f32>()
    };
    let candidates = samples.iter().step_by(40).map(|&candidate| (gain(candidate), candidate));
    candidates.max_by(|a, b| a.0.total_cmp(&b.0)).map_or([0.0; 3], |(_, best)| best)
}

fn recenter(samples: &[Shade], shades: &mut [Shade; 16], movable: &[usize]) {
    let means = means_by_entry(samples.iter().map(|&sample| (nearest(shades, sample), sample)));
    for &entry in movable {
        shades[entry] = means[entry].unwrap_or(shades[entry]);
    }
}

/// The mean of the values given for each entry that has any.
pub(super) fn means_by_entry(values: impl Iterator<Item = (usize, Shade)>) -> [Option<Shade>; 16] {
    let mut totals = [([0.0; 3], 0.0); 16];
    for (entry, value) in values {
        let (sum, count) = &mut totals[entry];
        *sum = std::array::from_fn(|channel| sum[channel] + value[channel]);
        *count += 1.0;
    }
    totals.map(|(sum, count)| (count > 0.0).then(|| sum.map(|level| level / count)))
}
