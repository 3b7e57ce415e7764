//! The player's notes on screen: a box for each place, with the colors that are possible there.

use super::clues::Turn;
use super::facts::{color_word, or_list};
use super::marking::{ShownNotes, TRIAL_INK};
use crate::framework::drawing::pegs;
use crate::games::colors::logic::Fact;
use crate::games::colors::{Color, Mark, Rules};
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke, Point, Rect};
use crate::ui::{Block, Button, Chip, Form, Ink, Ui};
use crate::words::{Phrase, phrase};

/// How many colors stand side by side in a box.
const ACROSS: usize = 2;

#[derive(Clone, Copy)]
pub enum NoteAction {
    OpenOrClose,
    /// Opens the notes, and moves the focus into them.
    Enter,
    /// Changes the note on one color in one place.
    Mark(usize, Color),
    /// Chooses a color for the place at the cursor.
    Type(Color),
    /// Takes back the choice at the cursor, or else the nearest choice before it.
    Erase,
    MoveCursor {
        is_rightward: bool,
    },
    Undo,
    Redo,
    /// Opens the trial layer, or drops it.
    WhatIf,
    Clue,
    Turn(Turn),
    /// Writes what the clue on show has proved into the notes.
    NoteClue,
    Check,
}

pub struct NotesGrid<A> {
    pub rules: Rules,
    pub shown: ShownNotes,
    /// What the coach has concluded. The cells of those facts are framed.
    pub lit: Vec<Fact>,
    /// Beside a palette the colors are flat dots, which nobody takes for the colors to pick.
    pub form: Form,
    pub is_open: bool,
    pub can_be_closed: bool,
    /// Whether the first cell has the focus, because the Down key has just opened the notes.
    pub has_focus: bool,
    /// The place that a color's key will choose, once the player uses those keys.
    pub cursor: Option<usize>,
    pub last_marked: Option<usize>,
    pub is_in_trial: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// `None` for notes that are only shown.
    pub act: Option<fn(NoteAction) -> A>,
}

/// Where the boxes of the notes are in the frame.
pub struct NotesLayout {
    pub rules: Rules,
    pub boxes: Vec<Rect>,
}

impl NotesLayout {
    /// The boxes in a panel of their own, under the places' numbers and over a row of buttons.
    pub fn in_panel(panel: Rect, rules: Rules) -> Self {
        let room = Rect::new(panel.left + 5, panel.top + 18, panel.right - 5, panel.bottom - 32);
        Self {
            rules,
            boxes: (0..rules.pegs()).map(|place| room.share(place, rules.pegs(), 3)).collect(),
        }
    }

    fn cell(&self, place: usize, color: Color) -> Rect {
        let inside = self.boxes[place].inset(1);
        let height = inside.height() / self.rules.colors().len().div_ceil(ACROSS) as i32;
        inside.row((color.index() / ACROSS) as i32 * height, height).share(
            color.index() % ACROSS,
            ACROSS,
            0,
        )
    }

    fn cells(&self) -> impl Iterator<Item = (usize, Color)> {
        let colors = self.rules.colors();
        (0..self.rules.pegs())
            .flat_map(move |place| colors.iter().map(move |&color| (place, color)))
    }

    /// The cells that a straight drag enters.
    pub fn cells_between(&self, from: Point, to: Point) -> Vec<(usize, Color)> {
        let steps = from.reach(to).max(1);
        let along =
            |step| from.shifted((to.x - from.x) * step / steps, (to.y - from.y) * step / steps);
        let is_entered = |&(place, color): &(usize, Color)| {
            let area = self.cell(place, color);
            !area.contains(from) && (0..=steps).any(|step| area.contains(along(step)))
        };
        self.cells().filter(is_entered).collect()
    }
}

fn name_of(place: usize, color: Color) -> Phrase {
    phrase!("note-cell", place = place + 1, color = pegs::name_of(color))
}

impl<A> NotesGrid<A> {
    /// Notes that cannot be changed.
    pub fn fixed(rules: Rules, shown: ShownNotes) -> Self {
        Self {
            rules,
            shown,
            lit: Vec::new(),
            form: Form::Dot,
            is_open: true,
            can_be_closed: false,
            has_focus: false,
            cursor: None,
            last_marked: None,
            is_in_trial: false,
            can_undo: false,
            can_redo: false,
            act: None,
        }
    }
}

impl<A: Clone + 'static> NotesGrid<A> {
    fn chip(&self, color: Color) -> Chip {
        Chip { form: self.form, ..pegs::chip(color) }
    }

    /// Whether the coach speaks for this color or against it. `None` if the coach says nothing of it.
    fn verdict_on(&self, place: usize, color: Color) -> Option<bool> {
        let fact = self
            .lit
            .iter()
            .find(|fact| fact.color() == color && fact.place().is_none_or(|own| own == place))?;
        Some(matches!(fact, Fact::Is(..) | Fact::MoreThan(..)))
    }

    /// Says which colors the notes leave in a place.
    fn in_words(&self, place: usize) -> Phrase {
        let left: Vec<Phrase> =
            self.shown.notes.colors_left(place, self.rules).map(color_word).collect();
        phrase!("spoken-place-notes", place = place + 1, count = left.len(), colors = or_list(left))
    }

    fn mark_in_words(&self, place: usize, color: Color) -> Option<Phrase> {
        let mark = self.shown.notes.mark(place, color);
        (mark != Mark::Blank).then(|| {
            phrase!("spoken-note", note = name_of(place, color), ringed = mark == Mark::Ringed)
        })
    }

    fn button(&self, caption: Phrase, action: NoteAction) -> Option<Button<'static, A>> {
        Some(Button::new(caption, self.act?(action)).unfocusable())
    }

    pub fn undo(&self) -> Option<Button<'static, A>> {
        Some(
            self.button(phrase!("undo-note"), NoteAction::Undo)?
                .key(Keystroke::ctrl('Z'))
                .dimmed_unless(self.can_undo),
        )
    }

    pub fn redo(&self) -> Option<Button<'static, A>> {
        Some(
            self.button(phrase!("redo"), NoteAction::Redo)?
                .key(Keystroke::ctrl('Y'))
                .dimmed_unless(self.can_redo),
        )
    }

    pub fn what_if(&self) -> Option<Button<'static, A>> {
        Some(
            self.button(phrase!("what-if"), NoteAction::WhatIf)?
                .play_key('F')
                .latched_if(self.is_in_trial),
        )
    }

    pub fn check(&self) -> Option<Button<'static, A>> {
        Some(self.button(phrase!("check"), NoteAction::Check)?.play_key('M'))
    }

    /// The button that opens and closes the notes, unless they are always open.
    pub fn switch(&self) -> Option<Button<'static, A>> {
        let button = self
            .button(phrase!("notes-button"), NoteAction::OpenOrClose)
            .filter(|_| self.can_be_closed)?;
        Some(button.play_key('O').latched_if(self.is_open))
    }

    /// Declares the keys that work whether or not the buttons of the notes are shown.
    pub fn declare_keys(&self, ui: &mut Ui<A>) {
        let Some(act) = self.act else { return };
        let letters =
            [('I', NoteAction::NoteClue), ('M', NoteAction::Check), ('F', NoteAction::WhatIf)];
        let switch = self.can_be_closed.then_some(('O', NoteAction::OpenOrClose));
        for (letter, action) in letters.into_iter().chain(switch) {
            ui.shortcut(Key::Char(letter), act(action));
        }
        ui.shortcut(Keystroke::ctrl('Z'), act(NoteAction::Undo));
        ui.shortcut(Keystroke::ctrl('Y'), act(NoteAction::Redo));
        if self.is_in_trial {
            ui.shortcut(Key::Esc, act(NoteAction::WhatIf));
        }
        if !self.is_open {
            ui.shortcut(Key::Down, act(NoteAction::Enter));
        }
    }

    /// Draws the notes on a panel that the caller has drawn, with their numbers and their buttons.
    pub fn draw_in_panel(&self, ui: &mut Ui<A>, panel: Rect) {
        let layout = NotesLayout::in_panel(panel, self.rules);
        let ink = if ui.theme().is_night { LIGHT_GRAY } else { BLACK };
        for (place, area) in layout.boxes.iter().enumerate() {
            ui.label(area.row(-13, 12), (place + 1).to_string(), Ink::centered(ink));
        }
        self.draw(ui, &layout);
        let buttons = Block::buttons([self.what_if(), self.check()].into_iter().flatten()).gap(2);
        ui.lay_out(panel.inset(5).row(panel.height() - 34, 24), &buttons, BLACK);
    }

    pub fn draw(&self, ui: &mut Ui<A>, layout: &NotesLayout) {
        for (place, &area) in layout.boxes.iter().enumerate() {
            ui.fill(area, BLACK);
            ui.outline(area, if self.shown.beneath.is_some() { TRIAL_INK } else { DARK_GRAY });
            ui.describe(area, self.in_words(place));
        }
        for (place, color) in layout.cells() {
            let area = layout.cell(place, color);
            self.shown.marking(place, color, self.rules).draw(
                ui,
                area.inset(2),
                &self.chip(color),
                true,
            );
            if let Some(words) = self.mark_in_words(place, color) {
                ui.describe(area, words);
            }
            if let Some(is_in) = self.verdict_on(place, color) {
                ui.outline(area, if is_in { LIGHT_GREEN } else { LIGHT_RED });
            }
            if let Some(act) = self.act {
                let name = ui.say(name_of(place, color));
                let control =
                    ui.region(area, name, act(NoteAction::Mark(place, color))).with_edges().cell();
                if self.has_focus {
                    control.default();
                }
            }
        }
        if let Some(place) = self.last_marked {
            ui.description.news = ui.say(self.in_words(place));
        }
    }

    /// The boxes for a small display.
    pub fn boxes(&self) -> Vec<Block<'static, A>> {
        let cell = |place, color| {
            let marking = self.shown.marking(place, color, self.rules);
            let face = marking
                .block(self.chip(color))
                .spoken(self.mark_in_words(place, color).unwrap_or_default());
            let cell = match self.act {
                Some(act) => {
                    let button =
                        Button::new(name_of(place, color), act(NoteAction::Mark(place, color)));
                    button.face(face).flat().painted(BLACK).latched_if(marking.is_crossed).into()
                }
                None => Block::column([face]),
            };
            cell.class(match self.verdict_on(place, color) {
                Some(true) => "cell subject proved",
                Some(false) => "cell subject",
                None => "cell",
            })
        };
        let class = if self.shown.beneath.is_some() { "note-box supposed" } else { "note-box" };
        let of_place = |place: usize| {
            let number =
                Block::text((place + 1).to_string()).centered().spoken(self.in_words(place));
            let cells = self.rules.colors().iter().map(|&color| cell(place, color));
            Block::row([number].into_iter().chain(cells)).class(class)
        };
        (0..self.rules.pegs()).map(of_place).collect()
    }
}
