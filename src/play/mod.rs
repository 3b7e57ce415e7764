//! The games. Each has a folder with its modes, its save, its result, its card and its screens.
//! `docs/architecture.md` shows how to add one.

pub mod colors;
pub mod format_1;
pub mod pegboard;
pub mod riddle;
pub mod slide;
pub mod speed;

use crate::framework::GameScreens;

/// The one list of the games. Their dailies and their cards on the menu come in this order.
pub static GAMES: [&dyn GameScreens; 4] =
    [&colors::Colors, &riddle::Riddles, &slide::Slide, &speed::Speed];
