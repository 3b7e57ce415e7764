//! A game of any kind.

use std::ops::{Deref, DerefMut};

use super::colors::ColorsGame;
use super::reverse::ReverseSession;
use super::riddle::RiddleGame;
use super::session::Session;
use super::slide::SlideGame;

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum AnyGame {
    #[from(ColorsGame)]
    Colors(Box<ColorsGame>),
    #[from(ReverseSession)]
    Reverse(Box<ReverseSession>),
    #[from(RiddleGame)]
    Riddle(Box<RiddleGame>),
    #[from(SlideGame)]
    Slide(Box<SlideGame>),
}

impl Deref for AnyGame {
    type Target = dyn Session;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Colors(game) => &**game,
            Self::Reverse(game) => &**game,
            Self::Riddle(game) => &**game,
            Self::Slide(game) => &**game,
        }
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Colors(game) => &mut **game,
            Self::Reverse(game) => &mut **game,
            Self::Riddle(game) => &mut **game,
            Self::Slide(game) => &mut **game,
        }
    }
}
