//! The speed session's screen, and its part in the screens that all games share.

use std::rc::Rc;

use super::game::{MODE, SpeedGame};
use super::kind::Speed;
use super::screen::SpeedScreen;
use super::start;
use crate::framework::runtime::{AnyScreen, Context, boxed};
use crate::framework::wording::mode_name;
use crate::framework::{Description, GameScreens, ModeEntry, Options, OptionsError, PastRound};
use crate::games::Challenge;
use crate::games::slide::Size;
use crate::play::slide::past::PastPuzzle;
use crate::play::slide::size_screen::size_button;
use crate::play::slide::{self, options, wording};
use crate::session::history::PastGame;
use crate::session::start::Start;
use crate::session::{AnyGame, GameKind, Session};
use crate::words::{Phrase, phrase};

/// The puzzle's option that asks for a speed session.
const OPTION: &str = "speed";

impl GameScreens for Speed {
    fn title(&self) -> Phrase {
        mode_name(MODE)
    }

    fn screen(&self, game: AnyGame, context: &mut Context) -> Box<dyn AnyScreen> {
        boxed(SpeedScreen::new(Session::open(game), context))
    }

    fn describe(&self, game: &AnyGame) -> Description {
        Description {
            subject: self.title(),
            progress: wording::progress(&game.known_as::<SpeedGame>().run.round),
        }
    }

    fn past_round(&self, past: &PastGame) -> Option<Box<dyn PastRound>> {
        Some(Box::new(PastPuzzle::of(past)?))
    }

    fn mode_entries(&self) -> Vec<ModeEntry> {
        vec![ModeEntry {
            list: slide::NAME,
            rank: 3,
            modes: vec![MODE],
            picture: slide::art::speed,
            setup: Rc::new(|last| {
                phrase!("tiles-of-size", size = slide::choices::own_size(last, MODE).to_string())
            }),
            start: Rc::new(|context| {
                context.play_instead(Start::New(Self.usual_game(&context.state.last_used)))
            }),
            button: Some(size_button(MODE, || start::with_chosen_size(None))),
        }]
    }

    fn answers_to(&self, game: &str, options: &Options) -> bool {
        game == slide::NAME && options.own.contains_key(OPTION)
    }

    fn has_code(&self, code: &Challenge) -> bool {
        code.puzzle().is_some()
    }

    fn check_option(&self, name: &str, value: &str) -> Option<Result<(), Phrase>> {
        if name == OPTION { Some(Ok(())) } else { options::check(name, value) }
    }

    fn start(&self, options: &Options) -> Result<Start, OptionsError> {
        Ok(Start::New(start::given(options::deal(options, Size::MEDIUM)?)))
    }
}
