//! Color roles. Widgets ask for a role, so that they also work beside a photograph, which
//! leaves them only five palette entries.

use crate::pc::PaletteIndex;
use crate::pc::ega::*;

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
    /// The text color and the background of a key's name in the status bar.
    pub key: (PaletteIndex, PaletteIndex),
    /// The background of a notice in the status bar.
    pub alert: PaletteIndex,
    /// The background of a list's selected item.
    pub selection: PaletteIndex,
    /// The colors of confetti.
    pub festive: &'static [PaletteIndex],
}

impl Theme {
    pub const EGA: Self = Self {
        face: LIGHT_GRAY,
        light: WHITE,
        shade: DARK_GRAY,
        text: BLACK,
        title: BLUE,
        close: (BLUE, LIGHT_RED),
        key: (RED, LIGHT_GRAY),
        alert: YELLOW,
        selection: LIGHT_CYAN,
        festive: &[LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN, LIGHT_BLUE, PINK],
    };

    /// The theme for screens with a picture, which leaves only black, white, two grays and pink.
    pub const PHOTO: Self = Self {
        title: BLACK,
        close: (DARK_GRAY, PINK),
        key: (PINK, BLACK),
        alert: PINK,
        selection: PINK,
        festive: &[PINK, WHITE, PINK, PaletteIndex::new(1), WHITE, PaletteIndex::new(3)],
        ..Self::EGA
    };
}
