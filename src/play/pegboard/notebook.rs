//! The player's notes, with their undo, their trial layer and their clues, for any game that has
//! notes.

use super::clues::{Reasoning, Turn};
use super::highlight::Highlight;
use super::marking::ShownNotes;
use super::notes::{NoteAction, NotesGrid, NotesLayout};
use super::speech::{Room, Speech};
use super::tunes;
use super::undo::Versions;
use crate::framework::runtime::{Context, ScreenEvent};
use crate::games::colors::{Color, Notes, Standing, Transcript};
use crate::pc::Point;
use crate::ui::Button;
use crate::words::phrase;

/// Some rows, and the notes that the player has taken on them.
pub trait HasNotes {
    fn transcript(&self) -> &Transcript;
    fn notes(&self) -> Notes;
    fn write_notes(&mut self, notes: Notes);
}

#[derive(Default)]
pub struct Notebook {
    is_open: bool,
    can_be_closed: bool,
    /// Whether the first cell has the focus. The game takes the focus back at the next pick.
    pub has_focus: bool,
    drag: Option<Drag>,
    /// The place that a color's key chooses, once the player has used those keys. After the last
    /// place it stands one further, and the next key begins again at the first.
    pub cursor: Option<usize>,
    /// The place that the player marked last, for a screen reader to tell of.
    last_marked: Option<usize>,
    versions: Versions,
    trial: Option<Trial>,
    /// The clue or the check that is on show.
    pub reasoning: Option<Reasoning>,
}

/// A drag over the notes: the cell where it began, and where the pointer last was.
struct Drag {
    place: usize,
    color: Color,
    pointer: Point,
}

/// The layer of What if, which is dropped when the player leaves it.
struct Trial {
    notes: Notes,
    versions: Versions,
}

impl Notebook {
    /// Notes that are shown once the player asks for them, or has written in them.
    pub fn on_request(game: &impl HasNotes) -> Self {
        Self { is_open: game.notes() != Notes::default(), can_be_closed: true, ..Self::default() }
    }

    pub fn always_open() -> Self {
        Self { is_open: true, ..Self::default() }
    }

    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Forgets the last round's trial layer and its undo.
    pub fn begin_round(&mut self) {
        *self =
            Self { is_open: self.is_open, can_be_closed: self.can_be_closed, ..Self::default() };
    }

    /// The notes that the player is writing in: those of What if, or else the game's.
    pub fn working_notes(&self, game: &impl HasNotes) -> Notes {
        self.trial.as_ref().map_or(game.notes(), |trial| trial.notes)
    }

    pub fn is_in_trial(&self) -> bool {
        self.trial.is_some()
    }

    pub fn shown_notes(&self, game: &impl HasNotes) -> ShownNotes {
        let own = ShownNotes {
            notes: self.working_notes(game),
            beneath: self.trial.as_ref().map(|_| game.notes()),
        };
        let own = if self.is_open { own } else { ShownNotes::default() };
        self.reasoning.as_ref().and_then(Reasoning::notes).unwrap_or(own)
    }

    pub fn highlight(&self) -> Option<Highlight> {
        self.reasoning.as_ref().map(Reasoning::highlight)
    }

    pub fn speech<A: 'static>(&self, act: fn(NoteAction) -> A) -> Option<Speech<A>> {
        Some(self.reasoning.as_ref()?.speech(|turn| act(NoteAction::Turn(turn))))
    }

    /// A small display has no room for a clue's own button, so there Clue says what it will do next.
    pub fn clue_button<A: 'static>(
        &self,
        is_compact: bool,
        act: fn(NoteAction) -> A,
    ) -> Button<'static, A> {
        match self.reasoning.as_ref().and_then(Reasoning::way_on).filter(|_| is_compact) {
            Some(caption) => {
                Button::new(caption, act(NoteAction::Turn(Turn::Forward))).likeliest_if(true)
            }
            None => Button::new(phrase!("clue"), act(NoteAction::Clue)),
        }
        .play_key('C')
    }

    pub fn grid<A>(&self, game: &impl HasNotes, act: fn(NoteAction) -> A) -> NotesGrid<A> {
        let versions = self.trial.as_ref().map_or(&self.versions, |trial| &trial.versions);
        NotesGrid {
            lit: self.highlight().unwrap_or_default().facts,
            cursor: self.cursor.filter(|&place| place < game.transcript().rules.pegs()),
            is_open: self.is_open,
            can_be_closed: self.can_be_closed,
            has_focus: self.has_focus,
            last_marked: self.last_marked,
            is_in_trial: self.is_in_trial(),
            can_undo: versions.can_undo(),
            can_redo: versions.can_redo(),
            act: Some(act),
            ..NotesGrid::fixed(game.transcript().rules, self.shown_notes(game))
        }
    }

    pub fn act(&mut self, action: NoteAction, game: &mut impl HasNotes, context: &mut Context) {
        self.has_focus &= matches!(action, NoteAction::Mark(..)) && !context.is_pressing;
        self.last_marked = None;
        let places = game.transcript().rules.pegs();
        match action {
            NoteAction::OpenOrClose => {
                self.is_open = !self.is_open;
                self.trial = None;
                self.reasoning = None;
            }
            NoteAction::Enter => (self.is_open, self.has_focus) = (true, true),
            NoteAction::Mark(place, color) if context.is_right_click => {
                self.choose(place, color, game)
            }
            NoteAction::Mark(place, color) => {
                let rules = game.transcript().rules;
                self.mark(place, game, |notes| notes.cycle(place, color, rules));
                self.drag =
                    context.is_pressing.then_some(Drag { place, color, pointer: context.pointer });
            }
            NoteAction::Type(color) => {
                let place = self.cursor.unwrap_or(0) % places;
                self.choose(place, color, game);
                self.cursor = Some(place + 1);
                context.play(tunes::pick(color));
            }
            NoteAction::Erase => {
                let (notes, last) =
                    (self.working_notes(game), self.cursor.unwrap_or(places).min(places - 1));
                if let Some(place) = (0..=last).rev().find(|&place| notes.has_ring(place)) {
                    self.mark(place, game, |notes| notes.remove_ring(place));
                    self.cursor = Some(place);
                }
            }
            NoteAction::MoveCursor { is_rightward } => {
                let place = self.cursor.unwrap_or(0);
                self.cursor = Some(if is_rightward {
                    (place + 1).min(places - 1)
                } else {
                    place.saturating_sub(1)
                });
            }
            NoteAction::Undo => self.restore(Versions::undo, game),
            NoteAction::Redo => self.restore(Versions::redo, game),
            NoteAction::WhatIf => {
                self.open();
                self.reasoning.take_if(|reasoning| !reasoning.is_nudge());
                self.trial = self
                    .trial
                    .is_none()
                    .then(|| Trial { notes: game.notes(), versions: Versions::default() });
            }
            NoteAction::Clue | NoteAction::Check if game.transcript().rows.is_empty() => {
                context.tell(phrase!("guess-first"))
            }
            NoteAction::Check if game.notes() == Notes::default() => {
                self.open();
                context.tell(phrase!("mark-first"));
            }
            NoteAction::Check => {
                self.open();
                self.trial = None;
                self.reasoning = Some(Reasoning::check(game.transcript(), game.notes(), context))
            }
            NoteAction::Clue => {
                self.open();
                self.read_on(game);
                let ask = || Reasoning::clue(game.transcript(), game.notes(), context);
                self.reasoning.get_or_insert_with(ask);
            }
            NoteAction::Turn(Turn::Forward) => self.read_on(game),
            NoteAction::Turn(Turn::Back) => {
                self.reasoning.iter_mut().for_each(Reasoning::turn_back)
            }
            NoteAction::NoteClue
                if self.reasoning.as_ref().is_some_and(Reasoning::can_be_noted) =>
            {
                self.note_clue(game)
            }
            NoteAction::NoteClue => context.tell(phrase!("nothing-to-note")),
        }
    }

    fn choose(&mut self, place: usize, color: Color, game: &mut impl HasNotes) {
        self.mark(place, game, |notes| notes.choose(place, color));
    }

    /// Changes one place of the notes that the player is writing in.
    fn mark(&mut self, place: usize, game: &mut impl HasNotes, change: impl FnOnce(&mut Notes)) {
        self.change(game, change);
        self.last_marked = Some(place);
        self.reasoning.take_if(|reasoning| !reasoning.stays_after_marking());
    }

    /// Leaves What if, and changes the game's own notes in a way that can be undone.
    pub fn write(&mut self, game: &mut impl HasNotes, change: impl FnOnce(&mut Notes)) {
        self.trial = None;
        self.change(game, change);
    }

    fn change(&mut self, game: &mut impl HasNotes, change: impl FnOnce(&mut Notes)) {
        let before = self.working_notes(game);
        let mut notes = before;
        change(&mut notes);
        if notes != before {
            self.versions().keep(before);
            self.put(notes, game);
        }
    }

    fn restore(
        &mut self,
        step: fn(&mut Versions, Notes) -> Option<Notes>,
        game: &mut impl HasNotes,
    ) {
        let present = self.working_notes(game);
        if let Some(notes) = step(self.versions(), present) {
            self.put(notes, game);
            self.open();
            // A clue builds on the notes, and may take as known what has just been undone.
            self.reasoning.take_if(|_| self.trial.is_none());
        }
    }

    fn versions(&mut self) -> &mut Versions {
        self.trial.as_mut().map_or(&mut self.versions, |trial| &mut trial.versions)
    }

    fn put(&mut self, notes: Notes, game: &mut impl HasNotes) {
        match &mut self.trial {
            Some(trial) => trial.notes = notes,
            None => game.write_notes(notes),
        }
    }

    /// Turns the page of the clue on show. After its last page, writes the clue into the notes.
    fn read_on(&mut self, game: &mut impl HasNotes) {
        self.trial = None;
        if self
            .reasoning
            .as_mut()
            .is_some_and(|reasoning| !reasoning.is_waiting() && !reasoning.turn_page())
        {
            self.note_clue(game);
        }
    }

    fn note_clue(&mut self, game: &mut impl HasNotes) {
        if let Some(reasoning) = self.reasoning.take() {
            self.write(game, |notes| reasoning.write_in(notes));
        }
    }

    /// Takes the coach's answer, once it has come. Puts away a clue that the player has noted by hand.
    pub fn update(&mut self, game: &impl HasNotes, room: Room, context: &mut Context) {
        let Some(reasoning) = &mut self.reasoning else { return };
        reasoning.update(room);
        if let Some(cause) = reasoning.error().cloned() {
            self.reasoning = None;
            context.tell(phrase!("no-answer", cause));
        } else if self.last_marked.is_some() && reasoning.can_be_noted() {
            let mut noted = game.notes();
            reasoning.write_in(&mut noted);
            let rules = game.transcript().rules;
            self.reasoning.take_if(|_| noted.allows_the_same_as(&game.notes(), rules));
        }
    }

    /// Whether what is on show has told the player anything.
    pub fn has_helped(&self) -> bool {
        self.reasoning.as_ref().is_some_and(Reasoning::has_helped)
    }

    /// Crosses off what a drag passes over: more colors of its first place, or its first color in more
    /// places. Undo takes back the whole drag.
    pub fn on_event(
        &mut self,
        event: ScreenEvent,
        layout: &NotesLayout,
        game: &mut impl HasNotes,
        context: &Context,
    ) {
        let Some(drag) = self.drag.take().filter(|_| event == ScreenEvent::PointerMoved) else {
            return;
        };
        self.drag = Some(Drag { pointer: context.pointer, ..drag });
        let (rules, mut notes) = (game.transcript().rules, self.working_notes(game));
        for (place, color) in layout.cells_between(drag.pointer, context.pointer) {
            let is_in_line = place == drag.place || color == drag.color;
            if is_in_line && notes.standing(place, color, rules) == Standing::Open {
                notes.cycle(place, color, rules);
            }
        }
        self.put(notes, game);
    }
}
