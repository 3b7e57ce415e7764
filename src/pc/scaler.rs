//! Fits the 640x480 picture into a window, and turns its palette indices into colors.

use std::num::NonZeroU32;
use std::ops::Range;

use crate::{Frame, HEIGHT, Point, Rect, WIDTH};

/// Where the picture is in the window: 4:3, centered, and as large as fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    window: (NonZeroU32, NonZeroU32),
    picture: Rect,
    pub has_scan_lines: bool,
}

impl Placement {
    /// `None` for a window with no area. In a window under 640x480, `is_whole_scale` is ignored.
    pub fn new(width: u32, height: u32, is_whole_scale: bool) -> Option<Self> {
        let window = (NonZeroU32::new(width)?, NonZeroU32::new(height)?);
        let scale = (f64::from(width) / WIDTH as f64).min(f64::from(height) / HEIGHT as f64);
        let scale = if is_whole_scale && scale > 1.0 { scale.floor() } else { scale };
        let scaled = |length: usize| ((length as f64 * scale).round() as i32).max(1);
        let picture =
            Rect::sized(0, 0, width as i32, height as i32).centered(scaled(WIDTH), scaled(HEIGHT));
        Some(Self { window, picture, has_scan_lines: false })
    }

    /// Whether the picture has no scan lines, and fills the window's width or height.
    pub fn is_plain_fill(self) -> bool {
        let fills = self.picture.width() as u32 == self.window.0.get()
            || self.picture.height() as u32 == self.window.1.get();
        fills && !self.has_scan_lines
    }

    pub fn window_size(self) -> (NonZeroU32, NonZeroU32) {
        self.window
    }

    /// The PC's pixel at a position in the window. The border gives points outside the PC's screen.
    pub fn point_at(self, x: f64, y: f64) -> Point {
        let along = |position: f64, start: i32, shown: i32, length: usize| {
            ((position.floor() + 0.5 - f64::from(start)) * length as f64 / f64::from(shown)).floor()
                as i32
        };
        let picture = self.picture;
        Point::new(
            along(x, picture.left, picture.width(), WIDTH),
            along(y, picture.top, picture.height(), HEIGHT),
        )
    }
}

/// Where one pixel of the window comes from, along one axis. It starts in the frame's pixel
/// `first`, and `spill` 256ths of it lie in the next pixel. Blending only there keeps every scale
/// sharp.
#[derive(Clone, Copy, PartialEq, Eq)]
struct PixelSource {
    first: usize,
    spill: u32,
}

fn pixel_sources(source: usize, target: usize) -> Vec<PixelSource> {
    let tap = |at: usize| {
        let first = at * source / target;
        let beyond = ((at + 1) * source).saturating_sub((first + 1) * target);
        PixelSource { first, spill: (beyond * 256 / source) as u32 }
    };
    (0..target).map(tap).collect()
}

/// How much to darken each row of the window, in 256ths, to draw scan lines. If the picture has
/// fewer than two rows for each line of the frame, every other row is darkened.
fn shades(height: usize) -> Vec<u32> {
    let lines_a_row = (HEIGHT as f32 / height as f32).min(0.5);
    // The shade is a smooth wave, because hard edges would make moiré bands at most scales.
    let shade =
        |row: usize| 48.0 * (1.0 - (std::f32::consts::TAU * row as f32 * lines_a_row).cos());
    (0..height).map(|row| shade(row).round() as u32).collect()
}

/// Darkens a row, and lets each dot glow a little into the next dot, as on a picture tube.
fn scan(row: &mut [u32], shade: u32) {
    let mut before = row.first().copied().unwrap_or(0);
    for pixel in row {
        let glowing = blend(*pixel, std::mem::replace(&mut before, *pixel), 72);
        *pixel = blend(glowing, 0, shade);
    }
}

/// Draws frames into a buffer of `0x00RRGGBB` pixels the size of the window.
pub struct Scaler {
    placement: Placement,
    columns: Vec<PixelSource>,
    rows: Vec<PixelSource>,
    /// How much to darken each row of the picture, in 256ths. Empty without scan lines.
    shades: Vec<u32>,
    /// The frame that the buffer holds now.
    shown: Option<Frame>,
}

impl Scaler {
    pub fn new(placement: Placement) -> Self {
        let picture = placement.picture;
        let (columns, rows) = (
            pixel_sources(WIDTH, picture.width() as usize),
            pixel_sources(HEIGHT, picture.height() as usize),
        );
        let shades = if placement.has_scan_lines { shades(rows.len()) } else { Vec::new() };
        Self { placement, columns, rows, shades, shown: None }
    }

    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// Makes the next draw complete, for when the buffer no longer holds the last frame.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Brings the buffer up to date, and returns a range that holds all the rows it changed.
    pub fn draw(&mut self, frame: &Frame, buffer: &mut [u32]) -> Range<usize> {
        let stride = self.placement.window.0.get() as usize;
        let picture = self.placement.picture;
        let before = self.shown.as_ref().filter(|shown| shown.palette == frame.palette);
        let differs = |y: usize| before.is_none_or(|shown| shown.row(y) != frame.row(y));
        let mut changed = self.shown.is_none().then(|| {
            buffer.fill(0);
            0..buffer.len() / stride
        });
        let mut lines = Lines::new(frame, &self.columns);
        for (y, tap) in (picture.top as usize..).zip(&self.rows) {
            if !differs(tap.first) && (tap.spill == 0 || !differs(tap.first + 1)) {
                continue;
            }
            let target = &mut buffer[y * stride + picture.left as usize..][..self.columns.len()];
            target.copy_from_slice(lines.stretched(tap.first));
            if tap.spill > 0 {
                let below = lines.stretched(tap.first + 1);
                for (pixel, &below) in target.iter_mut().zip(below) {
                    *pixel = blend(*pixel, below, tap.spill);
                }
            }
            if let Some(&shade) = self.shades.get(y - picture.top as usize) {
                scan(target, shade);
            }
            let rows = changed.get_or_insert(y..y);
            rows.end = rows.end.max(y + 1);
        }
        // The old frame is freed first, so that the new copy can reuse its memory.
        self.forget();
        self.shown = Some(frame.clone());
        changed.unwrap_or_default()
    }
}

/// Stretches rows of a frame to the picture's width, and caches the latest row.
struct Lines<'a> {
    frame: &'a Frame,
    columns: &'a [PixelSource],
    colors: [u32; 16],
    line: Vec<u32>,
    row: Option<usize>,
}

impl<'a> Lines<'a> {
    fn new(frame: &'a Frame, columns: &'a [PixelSource]) -> Self {
        let colors = frame
            .palette
            .colors()
            .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        Self { frame, columns, colors, line: vec![0; columns.len()], row: None }
    }

    fn stretched(&mut self, y: usize) -> &[u32] {
        if self.row.replace(y) != Some(y) {
            let source = self.frame.row(y);
            let color = |x: usize| self.colors[usize::from(source[x].bits() & 0x0F)];
            for (pixel, tap) in self.line.iter_mut().zip(self.columns) {
                *pixel = if tap.spill == 0 {
                    color(tap.first)
                } else {
                    blend(color(tap.first), color(tap.first + 1), tap.spill)
                };
            }
        }
        &self.line
    }
}

/// Mixes in `share` 256ths of `other`. Red and blue are 16 bits apart, so one product mixes both.
fn blend(color: u32, other: u32, share: u32) -> u32 {
    let mix = |mask: u32| (((color & mask) * (256 - share) + (other & mask) * share) >> 8) & mask;
    mix(0x00FF_00FF) | mix(0x0000_FF00)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{PaletteIndex, SCREEN, ega};

    const SIZES: [(u32, u32); 7] =
        [(1, 1), (333, 900), (640, 480), (800, 600), (960, 720), (1001, 701), (1920, 1080)];

    fn drawn(scaler: &mut Scaler, frame: &Frame, (width, height): (u32, u32)) -> Vec<u32> {
        let mut buffer = vec![0xDEAD; (width * height) as usize];
        scaler.draw(frame, &mut buffer);
        buffer
    }

    #[test]
    fn a_click_lands_on_the_pixel_shown_under_it() {
        let mut frame = Frame::default();
        for at in SCREEN.points() {
            frame.set_pixel(at, PaletteIndex::new(if (at.x + at.y) % 2 == 0 { 1 } else { 4 }))
        }
        for size in SIZES.into_iter().filter(|size| size.0 >= 640) {
            let placement = Placement::new(size.0, size.1, false).unwrap();
            let buffer = drawn(&mut Scaler::new(placement), &frame, size);
            for (at, shown) in Rect::sized(0, 0, size.0 as i32, size.1 as i32).points().zip(buffer)
            {
                let point = placement.point_at(at.x.into(), at.y.into());
                let [_, red, _, blue] = shown.to_be_bytes();
                match frame.pixel(point) {
                    ega::BLUE => assert!(blue + 2 >= red && blue > 0, "{size:?} {at:?}"),
                    ega::RED => assert!(red + 2 >= blue && red > 0, "{size:?} {at:?}"),
                    _ => assert_eq!(shown, 0),
                }
            }
        }
    }

    #[test]
    fn redrawing_only_what_changed_gives_the_same_picture() {
        for size in SIZES {
            let placement = Placement::new(size.0, size.1, false).unwrap();
            let mut scaler = Scaler::new(placement);
            let mut frame = Frame::default();
            let mut buffer = drawn(&mut scaler, &frame, size);
            for point in [Point::new(0, 0), Point::new(100, 77), Point::new(639, 479)] {
                frame.set_pixel(point, ega::WHITE);
                scaler.draw(&frame, &mut buffer);
                assert!(buffer == drawn(&mut Scaler::new(placement), &frame, size), "{size:?}");
            }
        }
    }

    #[test]
    fn scan_lines_darken_every_other_row_and_move_no_click() {
        let mut frame = Frame::default();
        for point in SCREEN.points() {
            frame.set_pixel(point, ega::WHITE);
        }
        let plain = Placement::new(1280, 960, false).unwrap();
        let lined = Placement { has_scan_lines: true, ..plain };
        let buffer = drawn(&mut Scaler::new(lined), &frame, (1280, 960));
        assert_eq!([100, 101, 102].map(|y| buffer[y * 1280 + 7]), [0xFFFFFF, 0x9F9F9F, 0xFFFFFF]);
        assert_eq!(lined.point_at(701.0, 333.0), plain.point_at(701.0, 333.0));
    }
}
