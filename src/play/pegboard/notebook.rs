//! The player's notes, and the clues and checks that go with them, for any game that has notes.

use super::clues::Reasoning;
use super::geometry::Look;
use super::notes::{NoteAction, NotesGrid, Pencil};
use crate::framework::runtime::{Context, ScreenEvent};
use crate::games::colors::{Notes, Transcript};
use crate::session::{Playable, Session};
use crate::words::phrase;

/// A game in which the player takes notes on some rows.
pub trait HasNotes: Playable {
    fn transcript(&self) -> &Transcript;
    fn notes(&self) -> Notes;
    /// The move that replaces the notes.
    fn writing(notes: Notes) -> Self::Move;
}

pub struct Notebook {
    look: Look,
    is_open: bool,
    can_be_closed: bool,
    /// Whether the first cell has the focus. The game takes the focus back at the next pick.
    pub has_focus: bool,
    pencil: Pencil,
    /// The clue or the check that is on show.
    pub reasoning: Option<Reasoning>,
}

impl Notebook {
    /// Notes that are shown once the player asks for them, or has written in them.
    pub fn on_request(game: &impl HasNotes, look: Look) -> Self {
        Self {
            look,
            is_open: game.notes() != Notes::default(),
            can_be_closed: true,
            ..Self::always_open()
        }
    }

    pub fn always_open() -> Self {
        Self {
            look: Look::Night,
            is_open: true,
            can_be_closed: false,
            has_focus: false,
            pencil: Pencil::default(),
            reasoning: None,
        }
    }

    pub fn open(&mut self) {
        self.is_open = true;
    }

    pub fn grid<A>(&self, game: &impl HasNotes, act: fn(NoteAction) -> A) -> NotesGrid<'_, A> {
        NotesGrid {
            rules: game.transcript().rules,
            notes: game.notes(),
            reasoning: self.reasoning.as_ref(),
            is_open: self.is_open,
            can_be_closed: self.can_be_closed,
            has_focus: self.has_focus,
            act,
        }
    }

    pub fn act<G: HasNotes>(
        &mut self,
        action: NoteAction,
        game: &mut Session<G>,
        context: &mut Context,
    ) {
        self.has_focus &= matches!(action, NoteAction::Mark(..)) && !context.is_pressing;
        match action {
            NoteAction::OpenOrClose => self.is_open = !self.is_open,
            NoteAction::Enter => (self.is_open, self.has_focus) = (true, true),
            NoteAction::Mark(place, color) => {
                write_notes(game, |notes| self.pencil.mark(notes, place, color, context));
                self.reasoning.take_if(|reasoning| !reasoning.stays_after_marking());
            }
            NoteAction::Clue | NoteAction::Check if game.transcript().rows.is_empty() => {
                context.tell(phrase!("guess-first"))
            }
            NoteAction::Clue => {
                self.open();
                self.give_clue(game, context);
            }
            NoteAction::Check if game.notes() == Notes::default() => {
                self.open();
                context.tell(phrase!("mark-first"));
            }
            NoteAction::Check => {
                self.reasoning = Some(Reasoning::check(game.transcript(), game.notes(), context))
            }
            NoteAction::NoteClue => {
                match self.reasoning.take_if(|reasoning| reasoning.can_be_noted()) {
                    Some(reasoning) => write_notes(game, |notes| reasoning.write_in(notes)),
                    None => context.tell(phrase!("nothing-to-note")),
                }
            }
        }
    }

    /// Turns the page of the clue on show. After its last page, notes it and asks for another.
    fn give_clue<G: HasNotes>(&mut self, game: &mut Session<G>, context: &mut Context) {
        if let Some(reasoning) = &mut self.reasoning {
            if reasoning.turn_page() {
                return;
            }
            write_notes(game, |notes| reasoning.write_in(notes));
        }
        self.reasoning = Some(Reasoning::clue(game.transcript(), game.notes(), context));
    }

    /// Takes the coach's answer, once it has come.
    pub fn update(&mut self, context: &mut Context) {
        let Some(reasoning) = &mut self.reasoning else { return };
        reasoning.update(context);
        if let Some(cause) = reasoning.error().cloned() {
            self.reasoning = None;
            context.tell(phrase!("no-answer", cause));
        }
    }

    /// Whether what is on show has told the player anything.
    pub fn has_helped(&self) -> bool {
        self.reasoning.as_ref().is_some_and(Reasoning::has_helped)
    }

    pub fn on_event<G: HasNotes>(
        &mut self,
        event: ScreenEvent,
        game: &mut Session<G>,
        context: &Context,
    ) {
        let rules = game.transcript().rules;
        write_notes(game, |notes| self.pencil.on_event(event, notes, self.look, rules, context));
    }
}

pub fn write_notes<G: HasNotes>(game: &mut Session<G>, change: impl FnOnce(&mut Notes)) {
    let mut notes = game.notes();
    change(&mut notes);
    game.send(G::writing(notes));
}
