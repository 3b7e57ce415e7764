//! What the app needs from each game in order to show it.

use super::card::ShareCard;
use super::listings::{ChartEntry, MenuCard, ModeEntry, TableEntry};
use super::options::{Options, OptionsError};
use super::pictures::Art;
use super::runtime::{AnyScreen, Context, Route};
use super::wording::game_name;
use crate::games::Challenge;
use crate::games::colors::{Pegs, Transcript};
use crate::games::slide::Board;
use crate::pc::clock::Date;
use crate::session::history::{DailyResult, Day, PastGame, Records};
use crate::session::start::Start;
use crate::session::{AnyGame, GameKind};
use crate::store::PictureEntry;
use crate::words::Phrase;

/// A game's screens, and its part in the screens that all games share. A game needs only the first
/// three methods. Each of the others adds it to one more place.
pub trait GameScreens: GameKind {
    fn title(&self) -> Phrase;

    /// The screen on which a game of this kind is played.
    fn screen(&self, game: AnyGame, context: &mut Context) -> Box<dyn AnyScreen>;

    /// How My games and the menu show a game of this kind that is unfinished.
    fn describe(&self, game: &AnyGame) -> Description;

    /// What My games calls a game of this kind that the player has not named.
    fn name_of(&self, game: &AnyGame) -> Phrase {
        game_name(&**game)
    }

    /// What My games draws beside the game that is selected.
    fn position(&self, _game: &AnyGame) -> Option<Position> {
        None
    }

    /// Plays a finished round again from its moves. `None` leaves the round out of Past games.
    fn past_round(&self, _past: &PastGame) -> Option<Box<dyn PastRound>> {
        None
    }

    fn daily_screens(&self) -> Option<&dyn DailyScreens> {
        None
    }

    fn menu_card(&self) -> Option<MenuCard> {
        None
    }

    /// The game's entries in the lists of modes.
    fn mode_entries(&self) -> Vec<ModeEntry> {
        Vec::new()
    }

    /// The game's rows in Records. A table may be left out until it has been played.
    fn tables(&self, _records: &Records) -> Vec<TableEntry> {
        Vec::new()
    }

    /// Sentences for Records that say how far the player has come, beyond the number of wins.
    fn progress(&self, _records: &Records) -> Vec<Phrase> {
        Vec::new()
    }

    /// What the game's charts of [`Records::charts`] are called, in their order there.
    fn charts(&self) -> Vec<ChartEntry> {
        Vec::new()
    }

    /// Whether a link or a command line that names `game` is meant for this game.
    fn answers_to(&self, game: &str, _options: &Options) -> bool {
        game == self.name()
    }

    fn has_code(&self, _code: &Challenge) -> bool {
        false
    }

    /// Checks one of the game's own options in a link. `None` if the game has no such option.
    fn check_option(&self, _name: &str, _value: &str) -> Option<Result<(), Phrase>> {
        None
    }

    /// The game that these options fix. Each of them has passed [`Self::check_option`].
    fn start(&self, _options: &Options) -> Result<Start, OptionsError> {
        Err(OptionsError::Clash)
    }

    /// The game to play on a picture that has been dropped on the menu.
    fn start_with_picture(&self, _art: &Art, _context: &Context) -> Option<Route> {
        None
    }
}

/// An unfinished game in a few words.
pub struct Description {
    /// What is being played, such as the name of the picture.
    pub subject: Phrase,
    /// How far the game has come.
    pub progress: Phrase,
}

/// A game's position, in one of the two forms that My games can draw.
pub enum Position {
    Rows(Transcript),
    Tiles(Board, PictureEntry),
}

/// A round that is over, as its result screen shows it.
pub trait PastRound {
    fn name(&self) -> Phrase;
    fn outcome(&self) -> Phrase;
    fn card(&self) -> ShareCard;
    /// The route to the round's review. `art` is the round's picture, if the player still has one.
    fn review(&self, art: Option<&Art>) -> Route;

    /// The stars earned, and the most that could be earned.
    fn stars(&self) -> Option<(u8, u8)> {
        None
    }

    /// How well the round went, from 0 to 1, for the trend in Records.
    fn merit(&self) -> f32 {
        self.stars().map_or(0.0, |(stars, most)| f32::from(stars) / f32::from(most))
    }

    fn is_won(&self) -> bool {
        true
    }

    /// The rows of pegs, for a round that has no picture.
    fn rows(&self) -> Option<Transcript> {
        None
    }

    /// The secret that was being guessed.
    fn secret(&self) -> Option<Pegs> {
        None
    }

    /// Whether [`Self::send`] can make a file of the round for a friend.
    fn can_be_sent(&self) -> bool {
        false
    }

    fn send(&self, _art: &Art, _context: &mut Context) {}
}

/// How a game words its daily.
pub trait DailyScreens {
    /// Words the score of a day that was won, such as its moves and its time.
    fn score(&self, result: DailyResult) -> Phrase;
    fn headline(&self, day: &Day) -> Phrase;

    /// What sets this date's daily apart from others of its game, such as its difficulty.
    fn variant(&self, _date: Date) -> Option<Phrase> {
        None
    }

    /// More figures for the day's result screen.
    fn details(&self, _day: &Day) -> Vec<Phrase> {
        Vec::new()
    }

    /// How play can go on in a daily whose round has just ended, if it can.
    fn way_on(&self, _game: &AnyGame) -> Option<WayOn> {
        None
    }
}

/// The button on a daily's result that leads back into its game.
pub struct WayOn {
    pub caption: Phrase,
    /// The status bar's words. They are present only if the player is expected to press this
    /// button.
    pub prompt: Option<Phrase>,
    /// Makes the screen on which play goes on.
    pub screen: fn(AnyGame, &mut Context) -> Box<dyn AnyScreen>,
}
