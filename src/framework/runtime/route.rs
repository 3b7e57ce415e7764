//! The places that a screen can send the player to.

use super::Context;
use super::any_screen::AnyScreen;
use super::screen::Typing;
use crate::framework::client::{PlayerFile, Reply};
use crate::framework::pictures::{Art, Wanted};
use crate::games::Reason;
use crate::games::slide::Size;
use crate::pc::Rect;
use crate::pc::clock::Date;
use crate::session::history::PastGame;
use crate::session::start::Start;
use crate::session::{AnyGame, GameName};
use crate::store::PictureEntry;
use crate::ui::Command;
use crate::words::{Phrase, phrase};

type ScreenMaker = Box<dyn FnOnce(&mut Context) -> Box<dyn AnyScreen>>;

pub enum Route {
    Menu,
    /// Finds or deals a game, and then opens it.
    Start(Start),
    /// A game that has been dealt or resumed.
    Game(AnyGame),
    /// One of a game's own screens, which this function makes. [`Route::to`] builds this variant.
    Screen(ScreenMaker),
    /// The list of modes under a game's card.
    Modes(GameName),
    Result(Box<PastGame>),
    /// The result of a daily. It comes with the game if a round of that game has just ended.
    Day(GameName, Date, Option<AnyGame>),
    /// The grid of pictures, with this picture selected.
    Pictures(PictureEntry, Reply<Art>),
    Browser(Purpose),
    Crop(Art, Reply<Art>),
    /// Offers the crop and the size of a photograph that has just been added, with this size chosen.
    /// With no screen to reply to, it starts the game itself.
    NewPhoto(Art, Size, Option<Reply<Art>>),
    OpenPicture(Wanted, Reply<Art>),
    MyGames,
    Settings,
    Records,

    Calendar,
    Prompt(Field, Accept),
    Dialog(Dialog),
    /// Lists the commands of the screen below. The answer is the number of the chosen one.
    More(Vec<Command>, Reply<usize>),
    /// A text that could not be copied, for the player to select.
    Uncopied(String),
}

pub struct Dialog {
    pub heading: Phrase,
    pub text: Vec<Phrase>,
    pub buttons: Vec<Phrase>,
    /// Where the dialog goes. `None` puts it in the middle of the screen.
    pub area: Option<Rect>,
    /// This is called with the number of the button that was pressed.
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

/// Why a file is wanted.
pub enum Purpose {
    Picture(Reply<Art>),
    Backup(Reply<PlayerFile>),
}

/// Takes a field's text, or says what is wrong with it.
pub type Accept = Box<dyn Fn(&str) -> Result<(), Phrase>>;

impl Route {
    /// The day's result, if this game is a daily whose round is over and which is not being
    /// replayed.
    pub fn day_of(game: AnyGame) -> Option<Self> {
        let daily = game.deal()?.daily?;
        let counts = game.is_round_over() && !game.blockers().has(Reason::Replayed);
        counts.then(|| Self::Day(game.mode().game, daily.date, Some(game)))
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
