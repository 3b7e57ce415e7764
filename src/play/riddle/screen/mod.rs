//! A riddle's screen: what its controls do, and which riddle follows this one.

mod view;

use std::time::Duration;

use super::game::{Move, RiddleGame, table_of};
use super::{choices, example, start, wording};
use crate::framework::ShareCard;
use crate::framework::client::Task;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::framework::wording::daily_title;
use crate::games::colors::PartialRow;
use crate::games::riddle::{Grade, Turn};
use crate::games::{Origin, Refusal, Round, Verdict};
use crate::play::pegboard::editor::{Edit, Editor, explain};
use crate::play::pegboard::geometry::{Look, PegLayout};
use crate::play::pegboard::notebook::Notebook;
use crate::play::pegboard::notes::NoteAction;
use crate::play::pegboard::tunes;
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct RiddleScreen {
    game: Session<RiddleGame>,
    editor: Editor,
    notebook: Notebook,
    /// Whether the player has yet to solve a riddle of this grade.
    is_new_grade: Task<bool>,
    won_at: Option<Duration>,
    /// When the time was last added to the game. `None` while the player is elsewhere.
    timed_at: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Notes(NoteAction),
    Review,
    Share,
    CopyCode,
    Deal(Grade),
    Help,
    Exit,
}

impl RiddleScreen {
    pub fn new(mut game: Session<RiddleGame>, context: &mut Context) -> Self {
        let grade = game.run.round.grade();
        if game.run.origin != Origin::Chosen {
            context.remember(|last| choices::choose_grade(last, grade));
        }
        let mut notebook = Notebook::always_open();
        if game.is_review() {
            notebook.act(NoteAction::Clue, &mut game, context);
        }
        Self {
            editor: Editor::default(),
            notebook,
            is_new_grade: context
                .read_history(move |summary| summary.records.table(&table_of(grade)).wins == 0),
            won_at: None,
            timed_at: Some(context.now()),
            game,
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        let riddle = &self.game.run.round;
        let mut current_row = riddle.current_row();
        // A wrong answer can be mended a place at a time, or simply typed over.
        if matches!(edit, Edit::Pick(..))
            && current_row.cursor().is_none()
            && riddle.unfitting_row().is_some()
        {
            current_row = PartialRow::empty(riddle.rules().pegs());
        }
        match (edit, self.editor.apply(edit, current_row, &[], context.pointer)) {
            (_, Err(error)) => context.tell(explain(error)),
            (Edit::Confirm, Ok(_)) => self.take_turn(Turn::Confirm, context),
            (_, Ok(current_row)) => {
                context.play(tunes::edit(edit));
                self.take_turn(Turn::EditRow(current_row), context);
            }
        }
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

    fn take_turn(&mut self, turn: Turn, context: &mut Context) {
        match self.game.apply(Move::Turn(turn)).map(|()| self.game.run.round.verdict()) {
            Err(Refusal::Illegal(error)) => context.tell(explain(error)),
            Ok(verdict) if turn == Turn::Confirm => {
                self.notebook.reasoning = None;
                self.won_at = (verdict == Verdict::Won).then(|| context.now());
                context.play(if verdict == Verdict::Won { sounds::WIN } else { tunes::MISS });
            }
            Ok(_) | Err(Refusal::RoundIsOver) => {}
        }
    }
}

impl Screen for RiddleScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title = match self.game.run.daily {
            Some(daily) => daily_title(daily.date),
            None if self.game.is_review() => phrase!("review"),
            None => phrase!("riddle-title"),
        };
        Presentation::Page(title, Theme::NIGHT)
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(wording::grade_name(self.game.run.round.grade()))
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.game)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let riddle = &self.game.run.round;
        match action {
            Action::Edit(edit) => self.edit(edit, context),
            Action::Notes(action) => {
                self.notebook.act(action, &mut self.game, context);
            }
            Action::Review => context.open(Start::New(start::review(riddle))),
            Action::Share => wording::card(&self.game.run, self.game.elapsed).share(context),
            Action::CopyCode => ShareCard::of_code(&self.game.code()).share(context),
            Action::Deal(grade) => {
                context.replace(Start::New(start::of_grade(grade, self.game.run.seeded_dealer())))
            }
            Action::Help => {
                let page = example::help(riddle.grade());
                context.open(Route::to(|_| page));
            }
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.game.run.round.is_solved()
            && let Some(result) = Route::day_of(self.game.snapshot())
        {
            return context.replace(result);
        }
        self.notebook.update(context);
        if self.notebook.has_helped() && !self.game.is_review() {
            self.game.send(Move::TakeHelp);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.keep_time(event, context.now());
        self.won_at.take_if(|start| event == ScreenEvent::Input && *start < context.now());
        let riddle = &self.game.run.round;
        let layout = PegLayout::new(Look::Night, riddle.rules(), riddle.transcript().rows.len());
        self.notebook.on_event(event, &mut self.game, context);
        if let Some(current_row) = self.editor.on_event(event, &layout.secret_places(), context) {
            self.take_turn(Turn::EditRow(current_row), context);
        }
    }
}
