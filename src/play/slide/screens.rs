//! The puzzle's screen, and its part in the screens that all games share.

use std::time::Duration;

use super::game::{Move, SlideGame};
use super::kind::Slide;
use super::past::PastPuzzle;
use super::play::Play;
use super::{listings, options, start, wording};
use crate::framework::pictures::{Art, Occasion, title_of};
use crate::framework::runtime::{AnyScreen, Context, Route, boxed};
use crate::framework::{
    DailyScreens, Description, GameScreens, MenuCard, ModeEntry, Options, OptionsError, PastRound,
    Position, TableEntry, WayOn,
};
use crate::games::{Challenge, Round};
use crate::session::history::{DailyResult, Day, PastGame, Records};
use crate::session::start::Start;
use crate::session::{AnyGame, Session};
use crate::words::{Phrase, phrase};

impl GameScreens for Slide {
    fn title(&self) -> Phrase {
        phrase!("slide-title")
    }

    fn screen(&self, game: AnyGame, context: &mut Context) -> Box<dyn AnyScreen> {
        boxed(Play::new(Session::open(game), context))
    }

    fn describe(&self, game: &AnyGame) -> Description {
        let game: &SlideGame = game.known_as();
        Description { subject: title_of(&game.picture), progress: wording::progress_of_game(game) }
    }

    fn position(&self, game: &AnyGame) -> Option<Position> {
        let game: &SlideGame = game.known_as();
        Some(Position::Tiles(game.run.round.board(), game.picture.clone()))
    }

    fn past_round(&self, past: &PastGame) -> Option<Box<dyn PastRound>> {
        Some(Box::new(PastPuzzle::of(past)?))
    }

    fn daily_screens(&self) -> Option<&dyn DailyScreens> {
        Some(self)
    }

    fn menu_card(&self) -> Option<MenuCard> {
        Some(listings::menu_card())
    }

    fn mode_entries(&self) -> Vec<ModeEntry> {
        listings::mode_entries()
    }

    fn tables(&self, records: &Records) -> Vec<TableEntry> {
        listings::table_entries(records)
    }

    fn has_code(&self, code: &Challenge) -> bool {
        code.puzzle().is_some()
    }

    fn check_option(&self, name: &str, value: &str) -> Option<Result<(), Phrase>> {
        options::check(name, value)
    }

    fn start(&self, options: &Options) -> Result<Start, OptionsError> {
        options::start(options)
    }

    fn start_with_picture(&self, art: &Art, context: &Context) -> Option<Route> {
        let last = &context.state.last_used;
        Some(match art.occasion {
            Occasion::Added => Route::NewPhoto(art.clone(), start::Setup::usual(last).size, None),
            _ => start::with_art(art, last).into(),
        })
    }
}

impl DailyScreens for Slide {
    fn score(&self, result: DailyResult) -> Phrase {
        wording::moves_in_time(result.effort, Duration::from_secs(result.seconds.into()))
    }

    fn headline(&self, day: &Day) -> Phrase {
        match (day.is_won(), day.result.is_assisted) {
            (true, true) => phrase!("solved-with-help"),
            (true, false) => phrase!("solved"),
            (false, _) => phrase!("time-is-up"),
        }
    }

    fn details(&self, day: &Day) -> Vec<Phrase> {
        let points = day.result.score;
        let par = day.par.map(|par| phrase!("par-is", par));
        par.into_iter().chain([phrase!("points", points)]).filter(|_| points > 0).collect()
    }

    fn way_on(&self, game: &AnyGame) -> Option<WayOn> {
        let screen = |game, context: &mut Context| {
            let mut session = Session::<SlideGame>::open(game);
            session.send(Move::FinishUnscored);
            boxed(Play::new(session, context))
        };
        let is_unsolved = !game.known_as::<SlideGame>().run.round.is_solved();
        is_unsolved.then_some(WayOn { caption: phrase!("finish-anyway"), prompt: None, screen })
    }
}
