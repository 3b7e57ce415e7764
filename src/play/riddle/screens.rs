//! The riddle's screen, and its part in the screens that all games share.

use std::rc::Rc;
use std::time::Duration;

use super::book::Book;
use super::game::{RiddleGame, table_of};
use super::kind::Riddles;
use super::past::PastRiddle;
use super::screen::RiddleScreen;
use super::wording::{book_name, grade_name, riddle_name, verdict, with_time};
use super::{art, progress, start};
use crate::framework::runtime::{AnyScreen, Context, boxed};
use crate::framework::wording::game_name;
use crate::framework::{
    DailyScreens, Description, GameScreens, MenuCard, Options, OptionsError, PastRound, Position,
    SideButton, TableEntry,
};
use crate::games::Challenge;
use crate::games::riddle::Grade;
use crate::games::riddle::book::BookRiddle;
use crate::pc::clock::Date;
use crate::session::history::{DailyResult, Day, PastGame, Records};
use crate::session::start::Start;
use crate::session::{AnyGame, Session};
use crate::words::{Phrase, phrase};

impl GameScreens for Riddles {
    fn title(&self) -> Phrase {
        phrase!("riddle-title")
    }

    fn screen(&self, game: AnyGame, context: &mut Context) -> Box<dyn AnyScreen> {
        boxed(RiddleScreen::new(Session::open(game), context))
    }

    fn describe(&self, game: &AnyGame) -> Description {
        let riddle = &game.known_as::<RiddleGame>().run.round;
        Description { subject: self.title(), progress: grade_name(riddle.grade()) }
    }

    fn name_of(&self, game: &AnyGame) -> Phrase {
        let seed = game.known_as::<RiddleGame>().run.round.seed();
        BookRiddle::with_seed(seed).map_or_else(|| game_name(&**game), book_name)
    }

    fn position(&self, game: &AnyGame) -> Option<Position> {
        Some(Position::Rows(game.known_as::<RiddleGame>().run.round.transcript().clone()))
    }

    fn past_round(&self, past: &PastGame) -> Option<Box<dyn PastRound>> {
        Some(Box::new(PastRiddle::of(past)?))
    }

    fn daily_screens(&self) -> Option<&dyn DailyScreens> {
        Some(self)
    }

    fn menu_card(&self) -> Option<MenuCard> {
        Some(MenuCard {
            title: phrase!("menu-riddles"),
            digit: '3',
            blurb: phrase!("riddles-blurb"),
            picture: art::riddle,
            button: SideButton {
                caption: phrase!("riddle-book"),
                name: None,
                open: Rc::new(|context| context.open(Book::route())),
            },
            keys: Vec::new(),
        })
    }

    fn tables(&self, records: &Records) -> Vec<TableEntry> {
        let entry = |grade| TableEntry {
            table: table_of(grade),
            name: riddle_name(grade),
            rank: 4,
            best_ten: None,
        };
        Grade::ALL
            .into_iter()
            .map(entry)
            .filter(|entry| records.tables.contains_key(&entry.table))
            .collect()
    }

    fn progress(&self, records: &Records) -> Vec<Phrase> {
        progress::in_words(records)
    }

    fn has_code(&self, code: &Challenge) -> bool {
        matches!(code, Challenge::Riddle(_))
    }

    fn check_option(&self, name: &str, value: &str) -> Option<Result<(), Phrase>> {
        let (is_valid, values) = match name {
            "grade" => (value.parse::<Grade>().is_ok(), "easy | medium | hard | expert".to_owned()),
            "book" => (value.parse::<BookRiddle>().is_ok(), format!("1-{}", BookRiddle::COUNT)),
            _ => return None,
        };
        Some(if is_valid { Ok(()) } else { Err(phrase!("link-expects", values)) })
    }

    fn start(&self, options: &Options) -> Result<Start, OptionsError> {
        if let Some(riddle) = options.get("book") {
            let is_alone =
                options.own.len() == 1 && options.seed.is_none() && options.code.is_none();
            return if is_alone { Ok(start::of_book(riddle)) } else { Err(OptionsError::Clash) };
        }
        let grade: Option<Grade> = options.get("grade");
        let coded = match options.code {
            Some(Challenge::Riddle(seed)) => Some(seed.into()),
            _ => None,
        };
        let game = start::given(options.deal(grade.unwrap_or_default(), coded));
        Ok(options.start(game, &format!("&&{}&&", grade.map_or("", Grade::name))))
    }
}

impl DailyScreens for Riddles {
    fn score(&self, result: DailyResult) -> Phrase {
        let verdict = verdict(result.effort as usize, !result.is_repeat && !result.is_assisted);
        with_time(verdict, Duration::from_secs(result.seconds.into()))
    }

    fn variant(&self, date: Date) -> Option<Phrase> {
        Some(grade_name(Grade::of_day(date)))
    }

    fn headline(&self, _: &Day) -> Phrase {
        phrase!("riddle-solved")
    }
}
