//! Finds ribbons of colored bars, which mark the edges of a sent puzzle. Wide bars of strong
//! colors can still be told apart after a picture has been scaled and compressed.

use super::Photo;

type Rgb = [u8; 3];

const HIGH: u8 = 0xFF;
const LOW: u8 = 0x55;
const RED: Rgb = [HIGH, LOW, LOW];
const YELLOW: Rgb = [HIGH, HIGH, LOW];
const GREEN: Rgb = [LOW, HIGH, LOW];
const CYAN: Rgb = [LOW, HIGH, HIGH];
const BLUE: Rgb = [LOW, LOW, HIGH];
const MAGENTA: Rgb = [HIGH, LOW, HIGH];

/// A ribbon's bars, from left to right. No rainbow or test card has this order. No pair of
/// neighbors comes twice, so any part of a ribbon shows which part it is.
pub const BARS: [Rgb; 16] = [
    RED, YELLOW, BLUE, GREEN, MAGENTA, CYAN, RED, GREEN, YELLOW, MAGENTA, BLUE, CYAN, YELLOW, RED,
    BLUE, MAGENTA,
];
/// This many bars in the right order count as a ribbon, so a cropped ribbon is found too.
const ENOUGH_BARS: usize = 8;

/// The ends of the ribbons, and the middle lines of the first and the last, in pixels. The ends of
/// a cropped ribbon lie outside the photo. If there is only one ribbon, `top` equals `bottom`.
pub struct Ribbons {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

/// A stretch of neighboring pixels that have the same color.
struct Run {
    color: Rgb,
    start: usize,
    end: usize,
}

/// A place where a bar was seen to begin.
struct Edge {
    bar: f64,
    x: f64,
    y: f64,
}

impl Ribbons {
    /// `None` if the photo shows no upright ribbon.
    pub fn find(photo: &Photo) -> Option<Self> {
        let rows = photo.pixels().chunks(photo.size().0 as usize).enumerate();
        let edges: Vec<Edge> = rows.flat_map(|(y, row)| edges_in(row, y)).collect();
        let (first, last) = (edges.first()?.y, edges.last()?.y);

        // This is the straight line that best fits the edges, by least squares.
        let (bar, x) = (mean(edges.iter().map(|at| at.bar)), mean(edges.iter().map(|at| at.x)));
        let bar_width = mean(edges.iter().map(|at| (at.bar - bar) * (at.x - x)))
            / mean(edges.iter().map(|at| (at.bar - bar).powi(2)));
        let left = x - bar * bar_width;
        let middle_near = |y: f64| {
            let rows = edges.iter().map(|at| at.y).filter(|row| (row - y).abs() < bar_width);
            (rows.clone().fold(y, f64::min) + rows.fold(y, f64::max)) / 2.0
        };
        let right = left + BARS.len() as f64 * bar_width;
        Some(Self { left, top: middle_near(first), right, bottom: middle_near(last) })
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn edges_in(row: &[Rgb], y: usize) -> Vec<Edge> {
    let mut edges = Vec::new();
    for runs in runs_in(row).windows(ENOUGH_BARS) {
        let has_colors = |bars: &[Rgb]| runs.iter().map(|run| &run.color).eq(bars);
        let Some(first_bar) = BARS.windows(ENOUGH_BARS).position(has_colors) else { continue };
        let places: Vec<f64> =
            runs.windows(2).map(|pair| (pair[0].end + pair[1].start) as f64 / 2.0).collect();
        let mut widths = places.windows(2).map(|pair| pair[1] - pair[0]);
        let usual = mean(widths.clone());
        if widths.all(|width| (width - usual).abs() < usual / 4.0) {
            let edge = |(bar, x)| Edge { bar: bar as f64, x, y: y as f64 + 0.5 };
            edges.extend((first_bar + 1..).zip(places).map(edge));
        }
    }
    edges
}

/// The runs of bar colors in a row. Short runs are skipped, as noise or the blur between two bars.
fn runs_in(row: &[Rgb]) -> Vec<Run> {
    let pure = |pixel: &Rgb| pixel.map(|level| if level > LOW.midpoint(HIGH) { HIGH } else { LOW });
    let shortest = (row.len() / 200).max(3);
    let mut runs: Vec<Run> = Vec::new();
    let mut end = 0;
    for pixels in row.chunk_by(|a, b| pure(a) == pure(b)) {
        let (color, start) = (pure(&pixels[0]), end);
        end += pixels.len();
        match runs.last_mut() {
            _ if pixels.len() < shortest || !BARS.contains(&color) => {}
            Some(last) if last.color == color && start - last.end < 2 * shortest => last.end = end,
            _ => runs.push(Run { color, start, end }),
        }
    }
    runs
}
