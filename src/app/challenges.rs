//! The deals of the day, and a friend's code.

use super::context::Context;
use super::route::{Question, Reply, Route};
use super::screen::{Look, Screen, Stimulus};
use crate::games::challenge::{Challenge, Day};
use crate::games::round::{Origin, Run};
use crate::games::slide::{Puzzle, Timing};
use crate::pc::keyboard::Key;
use crate::picture::built_in::BuiltIn;
use crate::store::saves::SlideGame;
use crate::ui::{DESKTOP, Ink, Ui};
use crate::words::Phrase;

pub struct Challenges;

#[derive(Clone, Copy)]
pub enum Action {
    DailyColors,
    DailySlide,
    EnterCode,
    Back,
}

impl From<Challenge> for Route {
    fn from(challenge: Challenge) -> Self {
        let dealer = challenge.dealer();
        match challenge {
            Challenge::Colors(game) => Self::ColorsStart(Run::of(game, dealer, Origin::Chosen)),
            Challenge::Slide(board) => one_puzzle(
                Run::of(Puzzle::new(board, Timing::Countdown), dealer, Origin::Chosen),
                BuiltIn::default(),
            ),
        }
    }
}

fn one_puzzle(run: Run<Puzzle>, picture: BuiltIn) -> Route {
    Route::Slide(SlideGame { run, picture: picture.into(), is_auto: false, numbers: None }, None)
}

impl Screen for Challenges {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Floating
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let (area, ink) = (DESKTOP.centered(400, 280), Ink::centered(ui.theme().text));
        ui.drop_shadow(area);
        let room = ui.window(area, Phrase::ChallengesOf(context.clock.today.to_string()));
        ui.paragraph_centered(room.row(0, 80).padded(12, 0), Phrase::ChallengesExplained, ink);
        let button = |number: i32| room.row(86 + number * 39, 34).padded(50, 0);
        ui.button(button(0), Phrase::DailyColors, Action::DailyColors).default();
        ui.button(button(1), Phrase::DailySlide, Action::DailySlide);
        ui.button(button(2), Phrase::EnterCode, Action::EnterCode);
        ui.button(button(3), Phrase::BackButton, Action::Back);
        ui.status_bar(Phrase::ChooseAnAnswer, [(Key::Esc, Phrase::Back, Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let date = context.clock.today;
        let today = Day { year: date.year(), month: date.month(), day: date.day() };
        match action {
            Action::DailyColors => context.replace(Route::ColorsStart(today.colors())),
            Action::DailySlide => {
                let picture =
                    BuiltIn::all().cycle().nth(date.day_of_year() as usize).unwrap_or_default();
                context.replace(one_puzzle(today.slide(), picture));
            }
            Action::EnterCode => context.open(Route::Prompt(Question::Code)),
            Action::Back => context.back(),
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        if let Stimulus::Uncovered(Some(Reply::Challenge(challenge))) = stimulus {
            context.replace(challenge.into());
        }
    }
}
