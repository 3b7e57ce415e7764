//! Resolves a start, and gives way to its game. It is seen only while the store is asked, or to
//! offer a game that was left unfinished.

use crate::app::client::{PlayerFile, Task};
use crate::app::drawing::logo;
use crate::app::pictures::Art;
use crate::app::runtime::{Context, Presentation, Route, Screen};
use crate::app::wording::day_score;
use crate::app::wording::{game_name, summary};
use crate::pc::{Key, Rect};
use crate::session::game::AnyGame;
use crate::session::game::Provenance;
use crate::session::start::{Circumstances, Dealt, Outcome, Start, Stored};
use crate::ui::{Notice, Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct Starting {
    step: Step,

    dropped: Task<Art>,
}

enum Step {
    LookingUp(Start, Task<Stored>),
    /// The game, and what to start in its place.
    Offering(AnyGame, Start),
}

#[derive(Clone, Copy)]
pub enum Action {
    Continue,
    NewGame,
    Saves,
    Exit,
}

impl Starting {
    pub fn new(start: Start, context: &mut Context) -> Self {
        if let Start::Compared(friend) = start {
            context.remember(|last| last.add_friend(friend));
        }
        let stored = if start.needs_store(&context.state.latest) {
            let own = start.clone();
            let today = context.clock.today;
            let id = context.new_id();
            context.read(move |store| own.look_up(store, today, id))
        } else {
            Task::ready(Stored::default())
        };
        Self { step: Step::LookingUp(start, stored), dropped: Task::default() }
    }

    fn resolve(&mut self, start: Start, stored: Stored, context: &mut Context) {
        let circumstances = Circumstances {
            id: context.new_id(),
            fresh: context.fresh_dealer(),
            today: context.clock.today,
            last_used: &context.state.last_used,
            latest: &context.state.latest,
        };
        let friend = if let Start::Compared(friend) = start { Some(friend) } else { None };
        let outcome = start.resolve(stored, &circumstances);
        if let (Some(friend), Outcome::Dealt(_) | Outcome::Resumed(_)) = (friend, &outcome) {
            context.tell(phrase!(
                "named-value",
                name = phrase!("your-friend"),
                value = day_score(friend.kind, friend.score.result)
            ));
        }
        match outcome {
            Outcome::Dealt(dealt) => context.replace(route_to(dealt, context)),
            Outcome::Resumed(game) => {
                if matches!(game.identity().provenance, Provenance::Daily(date) if date < context.clock.today)
                {
                    context.tell(phrase!("late-for-streak"));
                }
                context.replace(Route::Game(game));
            }
            Outcome::Offered(game, other) => self.step = Step::Offering(game, *other),
            Outcome::Finished(kind, date) => context.replace(Route::Day(kind, date, None)),
            Outcome::Late(dealt) => {
                context.tell(phrase!("late-for-streak"));
                context.replace(route_to(dealt, context));
            }
            Outcome::DayHasNotCome => {
                context.replace(Route::message(phrase!("sorry"), vec![phrase!("day-has-not-come")]))
            }
            Outcome::Instead(Some(other)) => context.replace(*other),
            Outcome::Instead(None) => context.back(),
        }
    }

    fn title(&self) -> Phrase {
        match &self.step {
            Step::Offering(AnyGame::Slide(_), _) => phrase!("slide-title"),
            Step::Offering(AnyGame::Riddle(_), _) => phrase!("riddle-title"),
            Step::Offering(..) | Step::LookingUp(..) => phrase!("colors-title"),
        }
    }
}

fn route_to(dealt: Dealt, context: &Context) -> Route {
    match dealt {
        Dealt::Game(game) => Route::Game(game),
        // With neither mouse nor keys, there is nothing to choose.
        Dealt::ChooseDevice(game) if context.state.environment.is_touch => {
            Route::Game(AnyGame::Colors(game))
        }
        Dealt::ChooseDevice(game) => Route::ChooseDevice(game),
        Dealt::HideSecret(rules) => Route::HideSecret(rules),
        Dealt::Speed(run) => Route::Speed(run),
    }
}

impl Screen for Starting {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(self.title(), Theme::EGA)
    }

    fn is_loading(&self, _: &Context) -> bool {
        matches!(self.step, Step::LookingUp(..))
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let Step::Offering(game, _) = &self.step else {
            return ui
                .status_bar(phrase!("loading"), [(Key::Esc, phrase!("cancel"), Action::Exit)]);
        };
        logo(ui, Rect::new(0, 94, 639, 137), self.title(), 1.0);
        let choices = vec![
            (phrase!("continue"), Action::Continue),
            (phrase!("new-game"), Action::NewGame),
            (phrase!("exit"), Action::Exit),
        ];
        ui.notice(
            Notice::new("offer", phrase!("welcome-back"))
                .text([game_name(game), summary(game)])
                .answers(choices),
        );
        let keys = [
            (Key::Char('S'), phrase!("my-games"), Action::Saves),
            (Key::Char('E'), phrase!("exit"), Action::Exit),
        ];
        ui.status_bar(phrase!("choose-an-answer"), keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &self.step) {
            (Action::Continue, Step::Offering(game, _)) => {
                context.replace(Route::Game(game.clone()))
            }
            (Action::NewGame, Step::Offering(_, other)) => context.replace(other.clone()),
            (Action::Saves, _) => context.open(Route::MyGames),
            (Action::Continue | Action::NewGame | Action::Exit, _) => context.back(),
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        self.dropped = context.ask(|reply| Route::OpenPicture(file.into(), reply));
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(art) = self.dropped.take() {
            context.replace(art.start(&context.state.last_used));
        } else if let Step::LookingUp(start, task) = &mut self.step
            && let Some(stored) = task.take()
        {
            let start = start.clone();
            self.resolve(start, stored, context);
        }
    }
}
