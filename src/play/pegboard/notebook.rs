//! The player's notes, and the clues and checks that go with them, for any game that has notes.

use super::clues::Reasoning;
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

#[derive(Default)]
pub struct Notebook {
    pencil: Pencil,
    /// The clue or the check that is on show.
    pub reasoning: Option<Reasoning>,
}

impl Notebook {
    pub fn grid<A>(&self, game: &impl HasNotes, act: fn(NoteAction) -> A) -> NotesGrid<'_, A> {
        NotesGrid {
            rules: game.transcript().rules,
            notes: game.notes(),
            reasoning: self.reasoning.as_ref(),
            act,
        }
    }

    pub fn act<G: HasNotes>(
        &mut self,
        action: NoteAction,
        game: &mut Session<G>,
        context: &mut Context,
    ) {
        match action {
            NoteAction::Mark(place, color) => {
                write_notes(game, |notes| self.pencil.mark(notes, place, color, context));
                self.reasoning.take_if(|reasoning| !reasoning.stays_after_marking());
            }
            NoteAction::Clue | NoteAction::Check if game.transcript().rows.is_empty() => {
                context.tell(phrase!("guess-first"))
            }
            NoteAction::Clue => self.give_clue(game, context),
            NoteAction::Check if game.notes() == Notes::default() => {
                context.tell(phrase!("mark-first"))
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
        write_notes(game, |notes| self.pencil.on_event(event, notes, rules, context));
    }
}

pub fn write_notes<G: HasNotes>(game: &mut Session<G>, change: impl FnOnce(&mut Notes)) {
    let mut notes = game.notes();
    change(&mut notes);
    game.send(G::writing(notes));
}
