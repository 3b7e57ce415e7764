//! The places that a screen can send the player. Screens name these, never one another.

use crate::games::colors::Game;
use crate::games::round::Run;

/// What picks colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Keys,
}

pub enum Route {
    /// The color game's first screen, with the deal that the player chose, if any.
    ColorsStart(Option<Run<Game>>),
    ColorsPlay(Run<Game>, Device),
    ColorsHelp,
}
