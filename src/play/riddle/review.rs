//! Steps through the solution of a riddle that has been solved.

use super::wording::name_of;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::games::colors::Transcript;
use crate::games::colors::logic::Reasoner;
use crate::games::riddle::Riddle;
use crate::pc::Key;
use crate::play::pegboard::notes::NotesGrid;
use crate::play::pegboard::reasons::{self, Page};
use crate::play::pegboard::speech::Speech;
use crate::play::pegboard::worksheet::{self, Worksheet};
use crate::ui::{Button, Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct Review {
    name: Phrase,
    transcript: Transcript,
    /// The last page shows the secret.
    pages: Vec<Page>,
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Show(usize),
    Back,
}

impl Review {
    pub fn of(riddle: &Riddle) -> Route {
        let transcript = riddle.transcript().clone();
        let reasoner = Reasoner::new(&transcript).expect("one secret fits a riddle");
        let mut pages: Vec<Page> =
            reasoner.steps().flat_map(|step| reasons::pages(&step, &transcript)).collect();
        pages.push(Page {
            heading: phrase!("the-secret"),
            reason: vec![phrase!("solution-is-complete")],
            known: Some(reasoner.provable()),
            ..Page::default()
        });
        let name = name_of(riddle);
        Route::to(|_| Self { name, transcript, pages, page: 0 })
    }

    fn sheet(&self) -> Worksheet<'_, Action> {
        let (page, last) = (&self.pages[self.page], self.pages.len() - 1);
        let previous = Button::new(phrase!("clue-back"), Action::Show(self.page.saturating_sub(1)));
        let next = match self.page < last {
            true => Button::new(phrase!("clue-next"), Action::Show(self.page + 1)),
            false => Button::new(phrase!("review-done"), Action::Back),
        };
        let notes = NotesGrid::fixed(self.transcript.rules, page.notes().unwrap_or_default());
        Worksheet {
            transcript: &self.transcript,
            lit: page.highlight.clone(),
            notes: NotesGrid { lit: page.highlight.facts.clone(), ..notes },
            speech: Speech::of_page(page),
            price: None,
            lesser_tools: Vec::new(),
            tools: [
                previous.key(Key::Left).dimmed_unless(self.page > 0),
                next.key(Key::Enter).likeliest_if(true),
            ]
            .map(Button::unfocusable)
            .into(),
        }
    }
}

impl Screen for Review {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("solution"), Theme::NIGHT)
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(phrase!("step-of", step = self.page + 1, steps = self.pages.len()))
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        worksheet::show(ui, || self.sheet());
        // C and F2 ask for the next clue in a riddle, and so they do here.
        for key in [Key::Right, Key::Char('C'), Key::F(2)] {
            ui.shortcut(key, Action::Show((self.page + 1).min(self.pages.len() - 1)));
        }
        ui.shortcut(Key::Char('E'), Action::Back);
        ui.status_bar(
            phrase!("solution-of", riddle = self.name.clone()),
            [(Key::Esc, phrase!("back"), Action::Back)],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(page) => self.page = page,
            Action::Back => context.back(),
        }
    }
}
