//! The places that a screen can send the player. Screens name these, never one another.

use crate::app::client::{PlayerFile, Reply};
use crate::app::pictures::{Art, Wanted};
use crate::games::Reason;
use crate::games::Run;
use crate::games::colors::{Game, Rules};
use crate::games::riddle::Grade;
use crate::games::slide::Puzzle;
use crate::pc::Rect;
use crate::pc::clock::Date;
use crate::session::game::{AnyGame, ColorsGame};
use crate::session::history::PastGame;
use crate::session::start::Start;
use crate::session::{ColorsMode, GameKind, SlideMode};
use crate::store::PictureEntry;
use crate::ui::Command;
use crate::words::{Phrase, phrase};
use std::time::Duration;

pub enum Route {
    Menu,
    /// The way in to any game.
    Start(Start),
    /// A game that has been dealt or resumed.
    Game(AnyGame),
    /// The color game's first screen.
    ChooseDevice(Box<ColorsGame>),
    ColorsHelp(Rules),
    Modes(GameKind),
    /// Asks for rules, and starts this mode under them.
    Rules(ColorsMode),
    /// Asks for a secret to send.
    HideSecret(Rules),
    Result(Box<PastGame>),
    /// The result of a daily, with its game if a round of that has just ended.
    Day(GameKind, Date, Option<AnyGame>),
    ColorsReview(Game),
    RiddleHelp(Grade),
    SlideHelp,
    /// Asks for a size, and starts this mode at it.
    Size(SlideMode),
    Speed(Box<Run<Puzzle>>),
    SpeedHelp,
    /// With the time of each move, if a stopwatch took them.
    SlideReplay(Box<Puzzle>, Option<Art>, Vec<Duration>),
    /// The grid, with this picture selected.
    Pictures(PictureEntry, Reply<Art>),
    Browser(Purpose),
    Crop(Art, Reply<Art>),
    OpenPicture(Wanted, Reply<Art>),
    MyGames,
    Settings,
    Records,

    Calendar,
    Prompt(Field, Accept),
    Dialog(Dialog),
    /// The commands of the screen below. The answer is which.
    More(Vec<Command>, Reply<usize>),
    /// A text that could not be copied, for the player to select.
    Uncopied(String),
}

pub struct Dialog {
    pub heading: Phrase,
    pub text: Vec<Phrase>,
    pub buttons: Vec<Phrase>,
    /// With `None`, it is in the middle of the screen.
    pub area: Option<Rect>,
    /// Told which button was pressed.
    pub answer: Box<dyn FnMut(usize)>,
}

/// A line of text that is asked for.
pub struct Field {
    pub heading: Phrase,
    pub suggestion: String,
    pub typing: Typing,
}

impl Field {
    pub fn name(heading: Phrase, suggestion: String) -> Self {
        Self { heading, suggestion, typing: Typing::Name }
    }

    pub fn code(heading: Phrase) -> Self {
        Self { typing: Typing::Code, ..Self::name(heading, String::new()) }
    }
}

/// What is typed into a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Name,
    Code,
}

/// Why a file is wanted.
pub enum Purpose {
    Picture(Reply<Art>),
    Backup(Reply<PlayerFile>),
}

/// Takes a field's text, or says what is wrong with it.
pub type Accept = Box<dyn Fn(&str) -> Result<(), Phrase>>;

impl Route {
    /// Where a daily's round leads once it is over, unless it is only being played again.
    pub fn day_of(game: AnyGame) -> Option<Self> {
        let daily = game.deal()?.daily?;
        let counts = game.is_round_over() && !game.standing().has(Reason::Replayed);
        counts.then(|| Self::Day(game.mode().kind(), daily.date, Some(game)))
    }

    pub fn message(heading: Phrase, text: Vec<Phrase>) -> Self {
        Self::Dialog(Dialog {
            heading,
            text,
            buttons: vec![phrase!("ok")],
            area: None,
            answer: Box::new(|_| {}),
        })
    }
}

impl From<Start> for Route {
    fn from(start: Start) -> Self {
        Self::Start(start)
    }
}
