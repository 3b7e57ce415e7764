//! Turns a [`Start`] into a game, and is then replaced by that game's screen. This screen is seen
//! only while the store is being read, or when it offers an unfinished game.

mod invitation;

use crate::app::game_list::GameList;
use crate::framework::client::{PlayerFile, Task};
use crate::framework::drawing::logo;
use crate::framework::pictures::Art;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::framework::wording::game_name;
use crate::games::Reason;
use crate::pc::{Key, Rect};
use crate::session::start::{Circumstances, Outcome, Start, Stored};
use crate::session::{AnyGame, StartedFrom};
use crate::ui::{Block, Notice, Theme, Ui};
use crate::words::{Phrase, phrase};
use invitation::Invitation;

pub struct Starting {
    games: GameList,
    step: Step,

    dropped: Task<Art>,
}

enum Step {
    LookingUp(Start, Task<Stored>),
    /// The unfinished game on offer, and what to start if the player wants a new game instead.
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
    pub fn new(start: Start, games: GameList, context: &mut Context) -> Self {
        if let Start::Compared(_, friend) = &start {
            context.remember(|last| friend.days().for_each(|day| last.add_friend(day)));
        }
        let stored = if start.needs_store(&context.state.latest) {
            let own = start.clone();
            let id = context.new_id();
            context.read_data(move |data| own.look_up(data, id))
        } else {
            Task::ready(Stored::default())
        };
        Self { games, step: Step::LookingUp(start, stored), dropped: Task::default() }
    }

    fn resolve(&mut self, start: Start, stored: Stored, context: &mut Context) {
        let circumstances = Circumstances {
            id: context.new_id(),
            fresh: context.fresh_dealer(),
            games: &context.state.games,
            today: context.clock.today,
            last_used: &context.state.last_used,
            latest: &context.state.latest,
        };
        match start.resolve(stored, &circumstances) {
            Outcome::Dealt(dealt) => self.begin(dealt, context),
            Outcome::Resumed(game) => {
                if let Some(Invitation { game, score }) = self.invitation_to(&game, context) {
                    context.tell(game.friends_score(score.result));
                }
                if matches!(game.identity().started_from, StartedFrom::Daily(date) if date < context.clock.today)
                {
                    context.tell(phrase!("late-for-streak"));
                }
                context.replace(Route::Game(game));
            }
            Outcome::Offered(game, other) => self.step = Step::Offering(game, *other),
            Outcome::Finished(kind, date) => context.replace(Route::Day(kind, date, None)),
            Outcome::Late(dealt) => {
                context.tell(phrase!("late-for-streak"));
                self.begin(dealt, context);
            }
            Outcome::DayHasNotCome => {
                context.replace(Route::message(phrase!("sorry"), vec![phrase!("day-has-not-come")]))
            }
            Outcome::Instead(Some(other)) => context.replace(*other),
            Outcome::Instead(None) => context.back(),
        }
    }

    fn begin(&self, dealt: AnyGame, context: &mut Context) {
        let invitation = self.invitation_to(&dealt, context);
        context.replace(Route::Game(dealt));
        if let Some(invitation) = invitation {
            context.open(Route::to(|_| invitation));
        }
    }

    /// `None` unless this is a daily whose result a friend has sent.
    fn invitation_to(&self, game: &AnyGame, context: &Context) -> Option<Invitation> {
        let StartedFrom::Daily(date) = game.identity().started_from else { return None };
        let name = game.mode().game;
        let score = context.state.last_used.friend(name, date)?;
        let is_replayed = game.blockers().has(Reason::Replayed);
        (!is_replayed).then(|| Invitation { game: self.games.daily(name), score })
    }

    fn title(&self) -> Phrase {
        match &self.step {
            Step::Offering(game, _) => self.games.of(game).title(),
            Step::LookingUp(..) => phrase!("colors-title"),
        }
    }
}

impl Screen for Starting {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(self.title(), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        matches!(self.step, Step::LookingUp(..))
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let Step::Offering(game, _) = &self.step else {
            // With no page of its own, a small display would show the whole frame for a moment.
            ui.compact_page(&Block::column([Block::status(Vec::new())]).class("page"));
            return ui
                .status_bar(phrase!("loading"), [(Key::Esc, phrase!("cancel"), Action::Exit)]);
        };
        logo(ui, Rect::new(0, 94, 639, 137), self.title(), 1.0);
        let choices = vec![
            (phrase!("continue"), Action::Continue),
            (phrase!("new-game"), Action::NewGame),
            (phrase!("back"), Action::Exit),
        ];
        ui.notice(
            Notice::new("offer", phrase!("welcome-back"))
                .text([game_name(&**game), self.games.of(game).describe(game).progress])
                .answers(choices),
        );
        let keys = [
            (Key::Char('S'), phrase!("my-games"), Action::Saves),
            (Key::Esc, phrase!("back"), Action::Exit),
        ];
        ui.shortcut(Key::Char('E'), Action::Exit);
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
        if let Some(start) =
            self.dropped.take().and_then(|art| self.games.start_with_picture(&art, context))
        {
            context.replace(start);
        } else if let Step::LookingUp(start, task) = &mut self.step
            && let Some(stored) = task.take()
        {
            let start = start.clone();
            self.resolve(start, stored, context);
        }
    }
}
