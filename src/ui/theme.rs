//! Color roles. Widgets ask for a role, so that they also work beside a photograph, which
//! leaves them only five palette entries.

use crate::pc::PaletteIndex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub face: PaletteIndex,
    pub light: PaletteIndex,
    pub shade: PaletteIndex,
    pub text: PaletteIndex,
    /// The window's title, and the band behind a dialog's heading.
    pub title: PaletteIndex,
    /// The close button's face and cross.
    pub close: (PaletteIndex, PaletteIndex),
    /// The name of a key, and what it is written on.
    pub key: (PaletteIndex, PaletteIndex),
    /// What a notice in the status bar is written on.
    pub alert: PaletteIndex,
    /// The colors of confetti.
    pub festive: &'static [PaletteIndex],
}

impl Theme {
    pub const EGA: Self = Self {
        face: PaletteIndex::LIGHT_GRAY,
        light: PaletteIndex::WHITE,
        shade: PaletteIndex::DARK_GRAY,
        text: PaletteIndex::BLACK,
        title: PaletteIndex::BLUE,
        close: (PaletteIndex::BLUE, PaletteIndex::LIGHT_RED),
        key: (PaletteIndex::RED, PaletteIndex::LIGHT_GRAY),
        alert: PaletteIndex::YELLOW,
        festive: &[
            PaletteIndex::LIGHT_RED,
            PaletteIndex::YELLOW,
            PaletteIndex::LIGHT_GREEN,
            PaletteIndex::LIGHT_CYAN,
            PaletteIndex::LIGHT_BLUE,
            PaletteIndex::PINK,
        ],
    };

    /// For screens with a picture, which takes all entries but the grays and pink.
    pub const PHOTO: Self = Self {
        title: PaletteIndex::BLACK,
        close: (PaletteIndex::DARK_GRAY, PaletteIndex::PINK),
        key: (PaletteIndex::PINK, PaletteIndex::BLACK),
        alert: PaletteIndex::PINK,
        festive: &[
            PaletteIndex::PINK,
            PaletteIndex::WHITE,
            PaletteIndex::new(1),
            PaletteIndex::new(3),
            PaletteIndex::new(5),
        ],
        ..Self::EGA
    };
}
