//! The colors of the pegs, and the keys that pick them.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// The colors, in the order in which the levels add them. The classic game has the first seven.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Color {
    #[default]
    Red,
    Blue,
    Green,
    Yellow,
    Cyan,
    Magenta,
    White,
    Brown,
    Pink,
    Black,
}

impl Color {
    pub const ALL: [Self; 10] = [
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Yellow,
        Self::Cyan,
        Self::Magenta,
        Self::White,
        Self::Brown,
        Self::Pink,
        Self::Black,
    ];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The color's key in the original game. Most are initials of Vietnamese names: Đỏ, Xanh, Vàng.
    pub const fn letter(self) -> char {
        b"DXGVLTWNHB"[self.index()] as char
    }

    /// The name that the message files use for this color.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub const fn digit(self) -> char {
        b"1234567890"[self.index()] as char
    }

    /// The color with this digit, or this letter in either case.
    pub fn from_key(key: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|color| color.digit() == key || color.letter() == key.to_ascii_uppercase())
    }
}
