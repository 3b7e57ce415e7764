//! A technique's lesson. The player marks the notes on a few small boards. The first board comes with
//! its whole reason, and the later ones ask the player to try first.

mod exercises;

use super::{choices, start, wording};
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::games::riddle::Grade;
use crate::games::riddle::book::BookRiddle;
use crate::pc::Key;
use crate::play::pegboard::highlight::Highlight;
use crate::play::pegboard::notebook::Notebook;
use crate::play::pegboard::notes::{NoteAction, NotesGrid};
use crate::play::pegboard::reasons::{self, technique_name};
use crate::play::pegboard::speech::Speech;
use crate::play::pegboard::worksheet::{self, Worksheet};
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};
use exercises::Exercise;

pub struct Lesson {
    grade: Grade,
    /// The riddle that follows the lesson. Without one, the lesson leads back.
    then: Option<BookRiddle>,
    number: usize,
    exercise: Exercise,
    notebook: Notebook,
    shows_reason: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Notes(NoteAction),
    ShowReason,
    Next,
    Finish,
    Skip,
    Back,
}

impl Lesson {
    pub fn of(grade: Grade, then: Option<BookRiddle>) -> Route {
        Route::to(move |context| {
            context.remember(|last| choices::note_lesson(last, grade));
            Self::at(grade, then, 0)
        })
    }

    /// Leads to a riddle of the book, by way of its chapter's lesson if the player has not seen that.
    pub fn before(riddle: BookRiddle, context: &Context) -> Route {
        if riddle.opens_chapter()
            && !choices::has_seen_lesson(&context.state.last_used, riddle.grade())
        {
            Self::of(riddle.grade(), Some(riddle))
        } else {
            start::of_book(riddle).into()
        }
    }

    fn at(grade: Grade, then: Option<BookRiddle>, number: usize) -> Self {
        let exercise = Exercise::new(grade, number);
        Self {
            grade,
            then,
            number,
            exercise,
            notebook: Notebook::always_open(),
            shows_reason: number == 0,
        }
    }

    fn is_last(&self) -> bool {
        self.number + 1 == Exercise::count(self.grade)
    }

    /// What the player is to do now.
    fn task(&self) -> Phrase {
        match (self.exercise.is_done(), self.grade) {
            (true, _) if self.is_last() => phrase!("lesson-is-complete"),
            (true, _) => phrase!("exercise-is-done"),
            _ if self.exercise.has_slip() => phrase!("exercise-has-slip"),
            (false, Grade::Expert) => phrase!("exercise-with-what-if"),
            _ if self.shows_reason => phrase!("exercise-mark-that"),
            _ => phrase!("exercise-your-turn"),
        }
    }

    fn sheet(&self) -> Worksheet<'_, Action> {
        let Exercise { transcript, step, .. } = &self.exercise;
        let is_done = self.exercise.is_done();
        let page = match self.shows_reason || is_done {
            true => reasons::pages(step, transcript).pop().unwrap_or_default(),
            false => reasons::nudge(step),
        };
        let mut speech = Speech::of_page(&page);
        speech.blocks.push(Block::text(self.task()).tone(Tone::Good));
        let notes = self.notebook.grid(&self.exercise, Action::Notes);
        let what_if = notes.what_if().filter(|_| self.grade == Grade::Expert);
        let way_on = match self.then {
            _ if !is_done && !self.shows_reason => {
                Button::new(phrase!("show-why"), Action::ShowReason).key(Key::Char('C'))
            }
            _ if !self.is_last() => {
                Button::new(phrase!("clue-next"), Action::Next).dimmed_unless(is_done)
            }
            Some(riddle) => {
                Button::new(wording::book_name(riddle), Action::Finish).dimmed_unless(is_done)
            }
            None => Button::new(phrase!("review-done"), Action::Finish).dimmed_unless(is_done),
        };
        let way_on = way_on.key(Key::Enter).unfocusable().likeliest_if(is_done);
        Worksheet {
            transcript,
            // The player's own supposition is what breaks a row here.
            lit: Highlight { broken: Vec::new(), ..page.highlight.clone() },
            speech,
            price: None,
            lesser_tools: Vec::new(),
            tools: notes.undo().into_iter().chain(what_if).chain([way_on]).collect(),
            notes: NotesGrid { lit: page.highlight.facts, ..notes },
        }
    }
}

impl Screen for Lesson {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("technique-lesson"), Theme::NIGHT)
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(phrase!("step-of", step = self.number + 1, steps = Exercise::count(self.grade)))
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        worksheet::show(ui, || self.sheet());
        let skip = self.then.map(|_| (Key::F(8), phrase!("skip-lesson"), Action::Skip));
        let prompt = phrase!("lesson-on", technique = technique_name(self.grade.technique()));
        ui.status_bar(prompt, skip.into_iter().chain([(Key::Esc, phrase!("back"), Action::Back)]));
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let was_done = self.exercise.is_done();
        match (action, self.then) {
            // The lesson has reasons of its own, and needs no clue.
            (Action::Notes(NoteAction::Check | NoteAction::NoteClue) | Action::ShowReason, _) => {
                self.shows_reason = true
            }
            (Action::Notes(action), _) => self.notebook.act(action, &mut self.exercise, context),
            (Action::Next | Action::Finish, _) if !was_done => {
                context.tell(phrase!("exercise-is-not-done"))
            }
            (Action::Next, _) => *self = Self::at(self.grade, self.then, self.number + 1),
            (Action::Finish | Action::Skip, Some(riddle)) => {
                context.replace(start::of_book(riddle))
            }
            (Action::Finish | Action::Skip | Action::Back, _) => context.back(),
        }
        if self.exercise.is_done() && !was_done {
            context.play(sounds::WIN);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        let layout = worksheet::notes_layout(&self.exercise.transcript);
        self.notebook.on_event(event, &layout, &mut self.exercise, context);
    }
}
