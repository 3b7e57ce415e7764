//! The ways in which each game can be played.

use crate::games::Challenge;
use crate::games::colors::Level;
use crate::games::riddle::Riddle;
use crate::games::slide::stars;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Colors,
    Riddle,
    Slide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColorsMode {
    /// The original: four levels in turn.
    Levels,
    /// The one level that a code names.
    OneLevel,
    Mastermind,
    Custom,
    /// One level, again and again.
    Practice,
    Lesson,
    /// A finished game, from one of its rows. It is never saved.
    Rehearsal,
    TwoPlayers,
    SendSecret,
    ComputerGuesses,
    RealBoard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SlideMode {
    /// The original: three sizes in turn, and then the next picture.
    #[default]
    Auto,
    OneBoard,
    Gentle,
    Speed,
    Learn,
    /// One stage of a finished game. It is never saved.
    Rehearsal,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, derive_more::From, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Colors(ColorsMode),
    #[from(skip)]
    Riddle,
    Slide(SlideMode),
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Colors, Self::Riddle, Self::Slide];

    pub fn name(self) -> &'static str {
        match self {
            Self::Colors => "colors",
            Self::Riddle => "riddle",
            Self::Slide => "slide",
        }
    }

    /// What its daily can earn.
    pub fn most_stars(self) -> u8 {
        match self {
            Self::Colors => Level::ALL.len() as u8,
            Self::Riddle => Riddle::MOST_STARS,
            Self::Slide => stars::MOST,
        }
    }

    pub fn of_code(code: &Challenge) -> Self {
        match code {
            Challenge::Colors(_) => Self::Colors,
            Challenge::Riddle(_) => Self::Riddle,
            Challenge::Slide(_) | Challenge::Shuffle(_) => Self::Slide,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl SlideMode {
    /// A size that is chosen ends Auto and the lesson.
    #[must_use]
    pub fn at_one_size(self) -> Self {
        match self {
            Self::Auto | Self::Learn | Self::Rehearsal => Self::OneBoard,
            Self::OneBoard | Self::Gentle | Self::Speed => self,
        }
    }
}

impl Mode {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Colors(_) => GameKind::Colors,
            Self::Riddle => GameKind::Riddle,
            Self::Slide(_) => GameKind::Slide,
        }
    }

    /// What files and messages know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Colors(ColorsMode::Levels) => "levels",
            Self::Colors(ColorsMode::OneLevel) => "one-level",
            Self::Colors(ColorsMode::Mastermind) => "mastermind",
            Self::Colors(ColorsMode::Custom) => "custom",
            Self::Colors(ColorsMode::Practice) => "practice",
            Self::Colors(ColorsMode::Lesson) => "lesson",
            Self::Colors(ColorsMode::Rehearsal) | Self::Slide(SlideMode::Rehearsal) => "rehearsal",
            Self::Colors(ColorsMode::TwoPlayers) => "two-players",
            Self::Colors(ColorsMode::SendSecret) => "send-secret",
            Self::Colors(ColorsMode::ComputerGuesses) => "computer-guesses",
            Self::Colors(ColorsMode::RealBoard) => "real-board",
            Self::Riddle => "riddle",
            Self::Slide(SlideMode::Auto) => "auto",
            Self::Slide(SlideMode::OneBoard) => "one-board",
            Self::Slide(SlideMode::Gentle) => "gentle",
            Self::Slide(SlideMode::Speed) => "speed",
            Self::Slide(SlideMode::Learn) => "learn",
        }
    }

    /// Whether the game's card on the menu continues it.
    pub fn is_on_card(self) -> bool {
        matches!(
            self,
            Self::Colors(ColorsMode::Levels) | Self::Slide(SlideMode::Auto | SlideMode::OneBoard)
        )
    }
}
