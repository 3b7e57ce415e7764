//! Renders a picture in sixteen colors.

use serde::{Deserialize, Serialize};

use super::palette::{Shade, means_by_entry, nearest};
use super::{Colors, Photo};

/// How many times the palette is adjusted and the picture is dithered again.
const REFINEMENTS: usize = 2;

/// A picture in sixteen colors, with its palette.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dithered {
    pub width: usize,
    /// A palette index for each pixel, row by row.
    pub indices: Vec<u8>,
    pub colors: Colors,
}

impl Dithered {
    /// Uses the colors that suit the picture best.
    pub fn adaptive(photo: &Photo) -> Self {
        if let Some(colors) = Colors::exact(photo) {
            let mut indices = Vec::with_capacity(photo.pixels().len());
            for run in photo.pixels().chunk_by(PartialEq::eq) {
                let entry = colors.0.iter().position(|&color| color == run[0]).unwrap_or(0);
                indices.resize(indices.len() + run.len(), entry as u8);
            }
            return Self { width: photo.size().0 as usize, indices, colors };
        }
        let first = Self::with_colors(photo, Colors::clustered(photo));
        (0..REFINEMENTS)
            .fold(first, |dithered, _| Self::with_colors(photo, dithered.better_colors(photo)))
    }

    /// Dithers by Floyd and Steinberg's error diffusion, changing direction on each row.
    pub fn with_colors(photo: &Photo, colors: Colors) -> Self {
        let width = photo.size().0 as usize;
        let shades = colors.shades();
        let mut indices = vec![0; photo.pixels().len()];
        // The error rows have a spare cell at each end, so pixel x is cell x + 1.
        let mut errors = vec![[0.0; 3]; width + 2];
        let mut errors_below = vec![[0.0; 3]; width + 2];
        for (y, (row, targets)) in
            photo.pixels().chunks(width).zip(indices.chunks_mut(width)).enumerate()
        {
            for step in 0..width {
                let x = if y % 2 == 0 { step } else { width - 1 - step };
                let (behind, ahead) = if y % 2 == 0 { (x, x + 2) } else { (x + 2, x) };
                let shade = row[x].map(f32::from);
                let wanted: Shade = std::array::from_fn(|channel| {
                    (shade[channel] + errors[x + 1][channel]).clamp(-16.0, 271.0)
                });
                let entry = nearest(&shades, wanted);
                targets[x] = entry as u8;
                for channel in 0..3 {
                    let sixteenth = (wanted[channel] - shades[entry][channel]) * DAMPING / 16.0;
                    errors[ahead][channel] += 7.0 * sixteenth;
                    errors_below[behind][channel] += 3.0 * sixteenth;
                    errors_below[x + 1][channel] += 5.0 * sixteenth;
                    errors_below[ahead][channel] += sixteenth;
                }
            }
            std::mem::swap(&mut errors, &mut errors_below);
            errors_below.fill([0.0; 3]);
        }
        Self { width, indices, colors }
    }

    /// An improved palette. Dithering can mix shades between the palette's colors but not beyond
    /// them, and the centers of clusters never reach a picture's extremes. So each color is moved
    /// by the error that remains around the pixels that use it.
    fn better_colors(&self, photo: &Photo) -> Colors {
        let pixels = photo.pixels();
        let shades = self.colors.shades();
        let width = self.width;
        let error = |at: usize, channel: usize| {
            f32::from(pixels[at][channel]) - shades[usize::from(self.indices[at])][channel]
        };
        let error_around = |at: usize| {
            let block =
                [at - width, at, at + width].into_iter().flat_map(|middle| middle - 1..=middle + 1);
            std::array::from_fn(|channel| {
                block.clone().map(|near| error(near, channel)).sum::<f32>() / 9.0 * GAIN
            })
        };
        let inner = (width + 1..pixels.len().saturating_sub(width + 1)).step_by(11);
        let nudges =
            means_by_entry(inner.map(|at| (usize::from(self.indices[at]), error_around(at))));
        self.colors.nudged(&nudges.map(Option::unwrap_or_default))
    }
}

/// The fraction of an error that is passed on. Passing on the whole error would smear a color that
/// the palette cannot make across the neighboring pixels.
const DAMPING: f32 = 0.94;
const GAIN: f32 = 1.5;
