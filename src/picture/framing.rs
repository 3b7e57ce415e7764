//! Which part of a picture goes on the square board, and which way up.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How a picture is turned and cropped to make a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Framing {
    /// Whether the whole picture is shown on a backdrop, instead of being cropped to a square.
    pub is_whole: bool,
    /// Quarter turns clockwise. The picture is turned before it is cropped.
    pub turns: u8,
    /// The zoom in percent. At 100, the square is as large as fits in the picture.
    zoom: u16,
    /// The square's position across and down, from 0 at the left or top to [`FAR_END`].
    place: [u16; 2],
}

const FAR_END: u16 = 1000;

impl Framing {
    pub const ZOOMS: RangeInclusive<u16> = 100..=300;
    pub const CENTERED: Self =
        Self { is_whole: false, turns: 0, zoom: 100, place: [FAR_END / 2; 2] };

    pub fn zoom(self) -> u16 {
        self.zoom
    }

    /// Whether the square is zoomed in, and so needs more pixels than the whole picture does.
    pub fn is_close(self) -> bool {
        !self.is_whole && self.zoom > *Self::ZOOMS.start()
    }

    /// The square's left edge, top edge and side, given the picture's size after turning.
    pub fn square_in(self, (width, height): (u32, u32)) -> [f64; 3] {
        let side = f64::from(width.min(height)) * 100.0 / f64::from(self.zoom);
        let start = |length: u32, place: u16| {
            // Rounding must not carry the square past the edge.
            let travel = f64::from(length) - side - if self.zoom > 100 { 1e-6 } else { 0.0 };
            travel * (f64::from(place) / f64::from(FAR_END))
        };
        [start(width, self.place[0]), start(height, self.place[1]), side]
    }

    /// A square at this zoom, with its middle as near to `middle` as the edges allow.
    #[must_use]
    pub fn around(self, middle: [f64; 2], zoom: u16, size: (u32, u32)) -> Self {
        let zoom = zoom.clamp(*Self::ZOOMS.start(), *Self::ZOOMS.end());
        let [.., side] = Self { zoom, ..self }.square_in(size);
        let place = |middle: f64, length: u32| {
            let travel = f64::from(length) - side;
            let share = if travel > 0.0 { (middle - side / 2.0) / travel } else { 0.5 };
            (share.clamp(0.0, 1.0) * f64::from(FAR_END)).round() as u16
        };
        Self {
            is_whole: false,
            zoom,
            place: [place(middle[0], size.0), place(middle[1], size.1)],
            ..self
        }
    }

    /// The same part of the picture, turned one more quarter clockwise.
    #[must_use]
    pub fn turned(self) -> Self {
        Self {
            turns: (self.turns + 1) % 4,
            place: [FAR_END - self.place[1], self.place[0]],
            ..self
        }
    }

    /// Reads the text that `Display` writes.
    pub fn parse(text: &str) -> Option<Self> {
        let numbers = text.strip_prefix("whole").unwrap_or(text).split_whitespace();
        let numbers: Vec<u16> = numbers.map(str::parse).collect::<Result<_, _>>().ok()?;
        let (is_whole, Self { place, zoom, .. }) = (text.starts_with("whole"), Self::CENTERED);
        let (place, zoom, turns) = match (is_whole, &numbers[..]) {
            (true, []) => (place, zoom, 0),
            (true, &[turns]) => (place, zoom, turns),
            (false, &[along]) => ([along; 2], zoom, 0),
            (false, &[across, down, zoom, turns]) => ([across, down], zoom, turns),
            _ => return None,
        };
        let is_sound =
            Self::ZOOMS.contains(&zoom) && turns < 4 && place[0].max(place[1]) <= FAR_END;
        is_sound.then_some(Self { is_whole, turns: turns as u8, zoom, place })
    }
}

impl fmt::Display for Framing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { is_whole: true, turns: 0, .. } => write!(out, "whole"),
            Self { is_whole: true, turns, .. } => write!(out, "whole {turns}"),
            Self { turns: 0, zoom: 100, place: [across, down], .. } if across == down => {
                write!(out, "{across}")
            }
            Self { turns, zoom, place: [across, down], .. } => {
                write!(out, "{across} {down} {zoom} {turns}")
            }
        }
    }
}
