//! The color game's screens, and its part in the screens that all games share.

use super::choices;
use super::choose_device::ChooseDevice;
use super::daily::ColorsDaily;
use super::game::{ColorsGame, Move};
use super::hiding::Hiding;
use super::kind::Colors;
use super::lesson_offer::LessonOffer;
use super::mode::SecretFrom;
use super::past::PastColors;
use super::play::Play;
use super::reverse::ReverseScreen;
use super::reverse::game::Reverse;
use super::wording::variant_name;
use super::{listings, options};
use crate::framework::runtime::{AnyScreen, Context, boxed};
use crate::framework::{
    ChartEntry, DailyScreens, Description, GameScreens, MenuCard, ModeEntry, Options, OptionsError,
    PastRound, Position, TableEntry, WayOn,
};
use crate::games::{Challenge, Round};
use crate::play::pegboard::geometry::Look;
use crate::session::StartedFrom;
use crate::session::history::{DailyResult, Day, PastGame, Records};
use crate::session::start::Start;
use crate::session::{AnyGame, Session};
use crate::words::{Phrase, phrase};

impl GameScreens for Colors {
    fn title(&self) -> Phrase {
        phrase!("colors-title")
    }

    fn screen(&self, game: AnyGame, context: &mut Context) -> Box<dyn AnyScreen> {
        let Some(colors) = game.as_a::<ColorsGame>() else {
            return boxed(ReverseScreen::new(Session::open(game), context));
        };
        let is_opening = colors.asks_for_device && colors.look() == Look::Original;
        let is_newcomer = colors.identity.started_from == StartedFrom::Own
            && !choices::has_had_lesson(&context.state.last_used);
        // With a touch screen there is neither a mouse nor keys to choose.
        if is_opening && !context.state.environment.is_touch {
            boxed(ChooseDevice::new(colors.clone(), context))
        } else if is_opening && is_newcomer {
            boxed(LessonOffer(colors.clone()))
        } else if colors.is_hiding() || colors.mode.rules().secret == SecretFrom::PlayerForFriend {
            boxed(Hiding::new(Session::open(game)))
        } else {
            boxed(Play::new(Session::open(game), context))
        }
    }

    fn describe(&self, game: &AnyGame) -> Description {
        let progress = match game.as_a::<Reverse>() {
            Some(Reverse { game, .. }) => phrase!(
                "reverse-summary",
                advising = game.is_advising,
                guess = game.transcript.rows.len() + 1
            ),
            None => progress(game.known_as()),
        };
        Description { subject: phrase!("colors-name"), progress }
    }

    fn position(&self, game: &AnyGame) -> Option<Position> {
        let transcript = match game.as_a::<Reverse>() {
            Some(reverse) => &reverse.game.transcript,
            None => game.known_as::<ColorsGame>().run.round.transcript(),
        };
        Some(Position::Rows(transcript.clone()))
    }

    fn past_round(&self, past: &PastGame) -> Option<Box<dyn PastRound>> {
        Some(Box::new(PastColors::of(past)?))
    }

    fn daily_screens(&self) -> Option<&dyn DailyScreens> {
        Some(&ColorsDaily)
    }

    fn menu_card(&self) -> Option<MenuCard> {
        Some(listings::menu_card())
    }

    fn mode_entries(&self) -> Vec<ModeEntry> {
        listings::mode_entries()
    }

    fn tables(&self, _: &Records) -> Vec<TableEntry> {
        listings::table_entries()
    }

    fn charts(&self) -> Vec<ChartEntry> {
        listings::charts()
    }

    fn has_code(&self, code: &Challenge) -> bool {
        matches!(code, Challenge::Colors(_))
    }

    fn check_option(&self, name: &str, value: &str) -> Option<Result<(), Phrase>> {
        options::check(name, value)
    }

    fn start(&self, options: &Options) -> Result<Start, OptionsError> {
        options::start(options)
    }
}

fn progress(game: &ColorsGame) -> Phrase {
    let round = &game.run.round;
    match (game.duel_scores(), round.variant().level().filter(|_| round.is_solved())) {
        (Some([first, second]), _) => phrase!("duel-progress", first, second),
        (None, Some(level)) => phrase!("level-cleared", level = level.number()),
        (None, None) => {
            let guess = (round.rows().len() + 1).min(round.rules().guesses());
            phrase!("colors-summary", variant = variant_name(round.variant()), guess)
        }
    }
}

impl DailyScreens for ColorsDaily {
    fn score(&self, result: DailyResult) -> Phrase {
        phrase!(
            "marks-and-retries",
            marks = phrase!("marks", marks = result.score),
            retries = result.effort
        )
    }

    fn headline(&self, day: &Day) -> Phrase {
        match day.levels.last().filter(|_| !day.is_finished) {
            Some(last) if last.is_cleared => phrase!("level-cleared", level = day.levels.len()),
            Some(_) => phrase!("level-lost", level = day.levels.len()),
            None => phrase!("all-four-levels"),
        }
    }

    fn way_on(&self, game: &AnyGame) -> Option<WayOn> {
        let round = &game.as_a::<ColorsGame>()?.run.round;
        let (caption, prompt) = if round.is_solved() {
            let level = round.variant().level()?.next()?.number();
            (phrase!("go-on-to-level", level), phrase!("day-is-won-so-far", level))
        } else {
            (phrase!("retry-now"), phrase!("retry-without-stars"))
        };
        let screen = |game, context: &mut Context| {
            let mut session = Session::<ColorsGame>::open(game);
            session.send(Move::Advance);
            boxed(Play::new(session, context))
        };
        Some(WayOn { caption, prompt: Some(prompt), screen })
    }
}
