//! The places that a screen can send the player, and what can come back from them.
//! Screens name these, never one another.

use std::path::PathBuf;

use super::art::Art;
use crate::games::challenge::Challenge;
use crate::games::colors::Game;
use crate::games::round::Run;
use crate::games::slide::Puzzle;
use crate::store::pictures::PictureEntry;
use crate::store::records::Placing;
use crate::store::saves::{ColorsGame, GameKind, SavedGame, SlideGame};
use crate::words::Phrase;

pub enum Route {
    Menu,
    /// A game as the player enters it unprepared: an unfinished one is offered, if there is one.
    Game(GameKind),
    /// The color game's first screen, for this deal.
    ColorsStart(Run<Game>),
    ColorsPlay(ColorsGame),
    ColorsHelp,
    CustomRules,
    ColorsReview(Game),
    /// With its picture, if that is already open.
    Slide(SlideGame, Option<Art>),
    SlideHelp,
    SlideReplay(Puzzle, Option<Art>),
    /// The grid, with this picture selected. Replies with a picture.
    Pictures(PictureEntry),
    /// Replies with a picture.
    Browser(PathBuf),
    /// Replies with the picture, newly framed.
    Crop(Art),
    /// Shows progress, and replies with the picture.
    OpenPicture(PictureEntry),
    /// Replies with a game.
    Saves,
    Settings,
    Records,
    Challenges,
    /// Asks for a line of text.
    Prompt(Question),
    Message {
        heading: Phrase,
        text: Vec<Phrase>,
    },
}

/// What a line of text is wanted for.
pub enum Question {
    /// With a suggestion. The reply is the name.
    SaveName(String),
    /// The reply is the deal.
    Code,
    /// The name goes straight into the table.
    RecordName(Placing),
}

impl From<SavedGame> for Route {
    fn from(game: SavedGame) -> Self {
        match game {
            SavedGame::Colors(game) => Self::ColorsPlay(game),
            SavedGame::Slide(game) => Self::Slide(game, None),
        }
    }
}

pub enum Reply {
    Picture(Art),
    Game(Box<SavedGame>),
    Text(String),
    Challenge(Challenge),
}
