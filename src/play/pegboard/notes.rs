//! The player's notes: a column for each place, as on the board, and a row for each color.

use super::clues::Reasoning;
use super::geometry::{CORNER, Look};
use crate::framework::drawing::pegs;
use crate::framework::runtime::{Context, ScreenEvent};
use crate::games::colors::{Color, Mark, Notes, Rules};
use crate::pc::ega::*;
use crate::pc::{Key, Point, Rect};
use crate::ui::{Block, Button, Chip, Form, Ink, Ui, icons};
use crate::words::{Phrase, phrase};

/// The panel of the notes in the lantern night.
const NIGHT_PANEL: Rect = Rect::new(412, 257, 631, 419);
/// The width of the panel's right margin, which has the title and the buttons.
const MARGIN: i32 = 72;

pub struct NotesGrid<'a, A> {
    pub rules: Rules,
    pub notes: Notes,
    pub reasoning: Option<&'a Reasoning>,
    pub is_open: bool,
    pub can_be_closed: bool,
    /// Whether the first cell has the focus, because the Down key has just opened the notes.
    pub has_focus: bool,
    pub act: fn(NoteAction) -> A,
}

#[derive(Clone, Copy)]
pub enum NoteAction {
    OpenOrClose,
    /// Opens the notes, and moves the focus into them.
    Enter,
    /// Changes the note on one color in one place.
    Mark(usize, Color),
    Clue,
    /// Writes what the clue on show has proved into the notes.
    NoteClue,
    Check,
}

fn panel(look: Look) -> Rect {
    match look {
        Look::Original => CORNER,
        Look::Night => NIGHT_PANEL,
    }
}

fn cell(look: Look, rules: Rules, place: usize, color: Color) -> Rect {
    let panel = panel(look);
    let grid =
        Rect::new(panel.left + 5, panel.top + 17, panel.right - MARGIN - 3, panel.bottom - 4);
    let across = grid.width() / rules.pegs() as i32;
    let down = (grid.height() / rules.colors().len() as i32).min(30);
    grid.row(color.index() as i32 * down, down - 1).column(place as i32 * across, across - 2)
}

fn cells(rules: Rules) -> impl Iterator<Item = (usize, Color)> {
    rules.colors().iter().flat_map(move |&color| (0..rules.pegs()).map(move |place| (place, color)))
}

/// Marks the notes by clicks, and by drags.
#[derive(Default)]
pub struct Pencil {
    /// Where the pointer last was, while it is dragged.
    dragged_to: Option<Point>,
}

impl Pencil {
    pub fn mark(&mut self, notes: &mut Notes, place: usize, color: Color, context: &Context) {
        notes.cycle(place, color);
        self.dragged_to = context.is_pressing.then_some(context.pointer);
    }

    pub fn on_event(
        &mut self,
        event: ScreenEvent,
        notes: &mut Notes,
        look: Look,
        rules: Rules,
        context: &Context,
    ) {
        if let Some(from) = self.dragged_to.take().filter(|_| event == ScreenEvent::PointerMoved) {
            sweep(notes, look, rules, from, context.pointer);
            self.dragged_to = Some(context.pointer);
        }
    }
}

/// Crosses off the blank cells that a drag has passed over.
fn sweep(notes: &mut Notes, look: Look, rules: Rules, from: Point, to: Point) {
    let steps = from.reach(to).max(1);
    let path: Vec<_> = (0..=steps)
        .map(|step| from.shifted((to.x - from.x) * step / steps, (to.y - from.y) * step / steps))
        .collect();
    for (place, color) in cells(rules) {
        let area = cell(look, rules, place, color);
        let is_entered = !area.contains(from) && path.iter().any(|&point| area.contains(point));
        if is_entered && notes.mark(place, color) == Mark::Blank {
            notes.set(place, color, Mark::CrossedOff);
        }
    }
}

fn name_of(place: usize, color: Color) -> Phrase {
    phrase!("note-cell", place = place + 1, color = pegs::name_of(color))
}

impl<A: Clone> NotesGrid<'_, A> {
    fn shown_mark(&self, place: usize, color: Color) -> Mark {
        self.reasoning
            .map_or(self.notes, |reasoning| reasoning.shown_notes(self.notes))
            .mark(place, color)
    }

    fn title(&self, usual: Phrase) -> Phrase {
        let is_supposing = self.reasoning.is_some_and(Reasoning::is_supposing);
        if is_supposing { phrase!("supposed-notes") } else { usual }
    }

    fn lit_cells(&self) -> Vec<(usize, Color)> {
        self.reasoning.map(|reasoning| reasoning.highlight().cells).unwrap_or_default()
    }

    fn chip(&self, place: usize, color: Color) -> Chip {
        match self.shown_mark(place, color) {
            Mark::Blank => Chip { form: Form::Dot, ..pegs::chip(color) },
            Mark::CrossedOff => Chip {
                form: Form::Dot,
                icon: Some(icons::SMALL_CROSS),
                ink: DARK_GRAY,
                ..Chip::default()
            },
            Mark::Ringed => {
                Chip { form: Form::Square, icon: Some(icons::TICK), ..pegs::chip(color) }
            }
        }
    }

    fn in_words(&self, place: usize, color: Color) -> Option<Phrase> {
        let mark = self.shown_mark(place, color);
        (mark != Mark::Blank).then(|| {
            phrase!("spoken-note", note = name_of(place, color), ringed = mark == Mark::Ringed)
        })
    }

    fn buttons(&self) -> [Button<'static, A>; 2] {
        let can_note = self.reasoning.is_some_and(Reasoning::can_be_noted);
        [
            Button::new(phrase!("note-it"), (self.act)(NoteAction::NoteClue))
                .play_key('I')
                .dimmed_unless(can_note),
            Button::new(phrase!("check"), (self.act)(NoteAction::Check)).unfocusable(),
        ]
    }

    /// The button that opens and closes the notes.
    pub fn switch(&self) -> Button<'static, A> {
        Button::new(phrase!("notes-button"), (self.act)(NoteAction::OpenOrClose))
            .play_key('O')
            .latched_if(self.is_open)
    }

    /// Declares the keys that work whether or not the buttons of the notes are shown.
    pub fn declare_keys(&self, ui: &mut Ui<A>) {
        if self.can_be_closed {
            ui.shortcut(Key::Char('O'), (self.act)(NoteAction::OpenOrClose));
        }
        if !self.is_open {
            ui.shortcut(Key::Down, (self.act)(NoteAction::Enter));
        }
    }

    pub fn draw(&self, ui: &mut Ui<A>, look: Look) {
        let (rules, panel) = (self.rules, panel(look));
        let (title, text) = match look {
            Look::Original => {
                ui.panel(panel);
                (BLUE, BLACK)
            }
            Look::Night => {
                ui.card(panel, BLACK);
                (YELLOW, LIGHT_GRAY)
            }
        };
        let margin = Rect { left: panel.right - MARGIN - 2, ..panel.padded(3, 5) };
        ui.paragraph(margin, self.title(phrase!("notes")), Ink::centered(title));
        ui.paragraph(
            Rect { top: margin.top + 40, ..margin },
            phrase!("notes-legend"),
            Ink::centered(text),
        );
        for place in 0..rules.pegs() {
            ui.label(
                cell(look, rules, place, Color::Red).row(-13, 12),
                (place + 1).to_string(),
                Ink::centered(text),
            );
        }
        for (place, color) in cells(rules) {
            let area = cell(look, rules, place, color);
            ui.fill(area, BLACK);
            ui.outline(area, DARK_GRAY);
            ui.chip(area.inset(1), &self.chip(place, color));
            if let Some(words) = self.in_words(place, color) {
                ui.describe(area, words);
            }
            let name = ui.say(name_of(place, color));
            let control = ui.region(area, name, (self.act)(NoteAction::Mark(place, color))).cell();
            if self.has_focus {
                control.default();
            }
        }
        for (place, color) in self.lit_cells() {
            for (ring, ink) in [(-1, BLACK), (0, YELLOW), (1, YELLOW)] {
                ui.outline(cell(look, rules, place, color).inset(-ring), ink);
            }
        }
        for (top, button) in [58, 28].into_iter().zip(self.buttons()) {
            ui.place(margin.row(margin.height() - top, 28), &button);
        }
    }

    /// The grid for a small display. Unless `is_live`, its cells cannot be pressed.
    pub fn block(&self, is_live: bool) -> Block<'static, A> {
        let places = 0..self.rules.pegs();
        let lit = self.lit_cells();
        let cell = |place, color| {
            let chip = Block::chip(self.chip(place, color), 20);
            let chip = if lit.contains(&(place, color)) { chip.class("subject") } else { chip };
            let chip = match self.in_words(place, color) {
                Some(words) => chip.spoken(words),
                None => chip,
            };
            if is_live {
                Block::from(
                    Button::new(name_of(place, color), (self.act)(NoteAction::Mark(place, color)))
                        .face(chip)
                        .flat(),
                )
            } else {
                chip
            }
        };
        let mut lines = vec![
            Block::text(self.title(phrase!("notes-title"))).centered(),
            Block::row(places.clone().map(|place| Block::text((place + 1).to_string()).centered())),
        ];
        lines.extend(self.rules.colors().iter().map(|&color| {
            Block::row(places.clone().map(|place| cell(place, color))).class("note-row")
        }));
        // Ten colors leave no room for Note it, and asking for another clue does the same.
        let left_out = usize::from(self.rules.colors().len() == Color::ALL.len());
        lines.extend(is_live.then(|| Block::buttons(self.buttons().into_iter().skip(left_out))));
        Block::column(lines).card().class("notes")
    }
}
