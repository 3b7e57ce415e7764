//! The games that the app shows, and the questions that it asks of them all.

use crate::framework::pictures::Art;
use crate::framework::runtime::{Context, Route};
use crate::framework::{DailyScreens, GameScreens, Options, OptionsError, PastRound, TableEntry};
use crate::play::{self, format_1};
use crate::session::history::{DailyResult, PastGame, Records};
use crate::session::start::Start;
use crate::session::{AnyGame, GameKind, GameName, Games};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy)]
pub struct GameList(pub &'static [&'static dyn GameScreens]);

impl Default for GameList {
    fn default() -> Self {
        Self(&play::GAMES)
    }
}

/// A game that has a daily.
#[derive(Clone, Copy)]
pub struct DailyGame {
    pub name: GameName,
    pub most_stars: u8,
    pub screens: &'static dyn DailyScreens,
}

impl GameList {
    pub fn all(self) -> impl DoubleEndedIterator<Item = &'static dyn GameScreens> {
        self.0.iter().copied()
    }

    /// The same games, as the `session` module knows them.
    pub fn kinds(self) -> Games {
        let kinds = self.all().map(|game| game as &dyn GameKind).collect();
        Games { kinds, older_format: format_1::older_format() }
    }

    pub fn named(self, name: GameName) -> &'static dyn GameScreens {
        self.all().find(|game| game.name() == name).expect("every game comes from this list")
    }

    pub fn of(self, game: &AnyGame) -> &'static dyn GameScreens {
        self.named(game.mode().game)
    }

    pub fn dailies(self) -> impl Iterator<Item = DailyGame> {
        self.all().filter_map(|game| {
            Some(DailyGame {
                name: game.name(),
                most_stars: game.daily()?.most_stars(),
                screens: game.daily_screens()?,
            })
        })
    }

    pub fn daily(self, name: GameName) -> DailyGame {
        self.dailies().find(|daily| daily.name == name).expect("only a game with a daily has days")
    }

    pub fn past_round(self, past: &PastGame) -> Option<Box<dyn PastRound>> {
        self.named(past.mode.game).past_round(past)
    }

    /// The rows of the statistics, in their order.
    pub fn tables(self, records: &Records) -> Vec<TableEntry> {
        let mut tables: Vec<_> = self.all().flat_map(|game| game.tables(records)).collect();
        tables.sort_by_key(|entry| entry.rank);
        tables
    }

    pub fn start_with_picture(self, art: &Art, context: &Context) -> Option<Route> {
        self.all().find_map(|game| game.start_with_picture(art, context))
    }

    /// What a command line or a link starts. `None` if it asks for nothing.
    pub fn start(self, options: &Options) -> Result<Option<Start>, OptionsError> {
        let owner_of_code =
            options.code.as_ref().and_then(|code| self.all().find(|game| game.has_code(code)));
        let Some(name) = options.game.as_deref().or(owner_of_code.map(|game| game.name())) else {
            let asks_for_something = options.fix_a_deal() || options.daily.is_some();
            return if asks_for_something { Err(OptionsError::NoGame) } else { Ok(None) };
        };
        // The last match wins, because Speed answers to the puzzle's name with one more option.
        let game =
            self.all().rfind(|game| game.answers_to(name, options)).ok_or(OptionsError::NoGame)?;
        let is_for_another_game =
            |(name, value): (&String, &String)| game.check_option(name, value).is_none();
        // An option with no value is a switch, and fixes nothing of the deal.
        let fixes_deal_twice = options.code.is_some()
            && (options.seed.is_some() || options.own.values().any(|value| !value.is_empty()));
        if options.own.iter().any(is_for_another_game) || fixes_deal_twice {
            return Err(OptionsError::Clash);
        }
        match (options.daily, options.code.as_ref().zip(owner_of_code)) {
            (Some(_), _) if options.fix_a_deal() => Err(OptionsError::Clash),
            (Some(date), _) => Ok(Some(Start::Daily(game.name(), date))),
            (None, Some((code, owner))) if !game.has_code(code) => {
                Err(OptionsError::CodeOfOtherGame(owner.name()))
            }
            (None, _) if options.fix_a_deal() => game.start(options).map(Some),
            (None, _) => Ok(Some(Start::Named(game.name()))),
        }
    }
}

impl DailyGame {
    /// The daily's own short name, such as "Puzzle".
    pub fn title(self) -> Phrase {
        phrase!("daily-kind", game = self.name)
    }

    /// A day's result in a few words.
    pub fn score(self, result: DailyResult) -> Phrase {
        let outcome = if result.is_won() { self.screens.score(result) } else { phrase!("not-won") };
        phrase!("daily-outcome", outcome, hinted = result.is_assisted, again = result.is_repeat)
    }

    /// A friend's result in a few words, labeled as the friend's.
    pub fn friends_score(self, result: DailyResult) -> Phrase {
        phrase!("named-value", name = phrase!("your-friend"), value = self.score(result))
    }
}
