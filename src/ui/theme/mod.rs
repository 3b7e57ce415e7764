//! The looks of the game. Widgets ask the theme for a role, such as the color of a selection, so
//! the same widget suits the lantern night, the original game, and a photograph's few free colors.

mod lanterns;
mod night;
mod shapes;

use crate::pc::PaletteIndex;
use crate::pc::ega::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Whether this is the lantern night, with its backdrop, gold frames and round pegs.
    pub is_night: bool,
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
    /// The face of a button that is the current choice.
    pub chosen: PaletteIndex,
    /// The colors of confetti.
    pub festive: &'static [PaletteIndex],
}

impl Theme {
    /// The look of everything that the original did not have.
    pub const NIGHT: Self =
        Self { is_night: true, selection: BLUE, chosen: LIGHT_GREEN, ..Self::ORIGINAL };

    /// The gray bevels of the original color game.
    pub const ORIGINAL: Self = Self {
        is_night: false,
        chosen: WHITE,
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
        ..Self::ORIGINAL
    };
}
