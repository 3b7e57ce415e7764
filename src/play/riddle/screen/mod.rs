//! A riddle's screen: what its controls do, and which riddle follows this one.

mod view;

use std::time::Duration;

use super::game::{Move, RiddleGame, table_of};
use super::lesson::Lesson;
use super::review::Review;
use super::{choices, help, start, wording};
use crate::framework::ShareCard;
use crate::framework::client::Task;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::framework::wording::daily_title;
use crate::games::riddle::Grade;
use crate::games::riddle::book::BookRiddle;
use crate::games::{Origin, Round};
use crate::play::pegboard::notebook::Notebook;
use crate::play::pegboard::notes::NoteAction;
use crate::play::pegboard::{tunes, worksheet};
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct RiddleScreen {
    game: Session<RiddleGame>,
    notebook: Notebook,
    /// Whether the player has yet to solve a riddle of this grade.
    is_new_grade: Task<bool>,
    won_at: Option<Duration>,
    /// When the time was last added to the game. `None` while the player is elsewhere.
    timed_at: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Notes(NoteAction),
    Answer,
    Lesson,
    Review,
    Share,
    CopyCode,
    Deal(Grade),
    Open(BookRiddle),
    Help,
    Exit,
}

impl RiddleScreen {
    pub fn new(game: Session<RiddleGame>, context: &mut Context) -> Self {
        let grade = game.run.round.grade();
        if game.run.origin != Origin::Chosen {
            context.remember(|last| choices::choose_grade(last, grade));
        }
        Self {
            notebook: Notebook::always_open(),

            is_new_grade: context
                .read_history(move |summary| summary.records.table(&table_of(grade)).wins == 0),
            won_at: None,
            timed_at: Some(context.now()),
            game,
        }
    }

    /// An answer that was found in What if becomes the player's own notes. Trying an idea there is
    /// free, so an idea that breaks a row is not taken as an answer.
    fn answer(&mut self, context: &mut Context) {
        let working = self.notebook.working_notes(&self.game);
        let Some(answer) = working.answer(self.game.run.round.rules()) else {
            return context.tell(phrase!("answer-is-not-complete"));
        };
        if self.notebook.is_in_trial() && self.game.run.round.row_against(&answer).is_some() {
            return context.tell(phrase!("idea-breaks-a-row"));
        }
        self.notebook.write(&mut self.game, |notes| *notes = working);
        self.notebook.reasoning = None;
        self.game.send(Move::Answer(answer));
        self.notebook.cursor = None;
        let is_solved = self.game.run.round.is_solved();
        self.won_at = is_solved.then(|| context.now());
        context.play(if is_solved { sounds::WIN } else { tunes::MISS });
    }

    fn keep_time(&mut self, event: ScreenEvent, now: Duration) {
        let next = match event {
            ScreenEvent::Input | ScreenEvent::Uncovered => Some(now),
            ScreenEvent::Interrupted => None,
            _ => return,
        };
        if let Some(before) = std::mem::replace(&mut self.timed_at, next) {
            self.game.send(Move::Spend(now - before));
        }
    }
}

impl Screen for RiddleScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title = match (self.game.run.daily, BookRiddle::with_seed(self.game.run.round.seed())) {
            (Some(daily), _) => daily_title(daily.date),
            (None, Some(riddle)) => wording::book_name(riddle),
            (None, None) => phrase!("riddle-title"),
        };
        Presentation::Page(title, Theme::NIGHT)
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(wording::grade_name(self.game.run.round.grade()))
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.game)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        view::draw(ui, self, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let riddle = &self.game.run.round;
        match action {
            Action::Notes(action) => self.notebook.act(action, &mut self.game, context),
            Action::Answer => self.answer(context),
            Action::Lesson => context.open(Lesson::of(riddle.grade(), None)),
            Action::Review => context.open(Review::of(riddle)),
            Action::Share => wording::card(&self.game.run, self.game.elapsed).share(context),
            Action::CopyCode => ShareCard::of_code(&self.game.code()).share(context),
            Action::Deal(grade) => {
                context.replace(Start::New(start::of_grade(grade, self.game.run.seeded_dealer())))
            }
            Action::Open(riddle) => context.replace(Lesson::before(riddle, context)),
            Action::Help => context.open(help::route()),
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.game.run.round.is_solved()
            && let Some(result) = Route::day_of(self.game.snapshot())
        {
            return context.replace(result);
        }
        self.notebook.update(&self.game, worksheet::ROOM_FOR_REASONS, context);
        if self.notebook.has_helped() {
            self.game.send(Move::TakeHelp);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.keep_time(event, context.now());
        event.skip_celebration(&mut self.won_at, context.now());
        let layout = worksheet::notes_layout(self.game.run.round.transcript());
        self.notebook.on_event(event, &layout, &mut self.game, context);
    }
}
