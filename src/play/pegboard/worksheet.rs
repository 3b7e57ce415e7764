//! Rows that are given, over the colors that are still possible in each place. Nothing is guessed
//! here, so the notes have the room that a color game gives to its palette.

use super::board::{PegBoard, Secret};
use super::geometry::PegLayout;
use super::highlight::Highlight;
use super::notes::{NoteAction, NotesGrid, NotesLayout};
use super::speech::{Room, Speech};
use super::{lines, night};
use crate::games::colors::{Pegs, Transcript};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::ui::{Block, Button, Form, Ink, Notice, Postcard, Tone, Ui};
use crate::words::{Phrase, phrase};
use std::time::Duration;

const SHEET: Rect = Rect::new(8, 34, 339, 453);
const HEADINGS: Rect = Rect::new(12, 40, 331, 53);
/// The room for the rows, and for one more line under them.
const ROWS: Rect = Rect::new(12, 56, 331, 345);
const NOTES: Rect = Rect::new(12, 350, 331, 446);
const WORDS: Rect = Rect::new(344, 34, 631, 453);

pub const ROOM_FOR_REASONS: Room = Room { width: 272, height: 290 };

pub struct Worksheet<'a, A> {
    pub transcript: &'a Transcript,
    pub lit: Highlight,
    pub notes: NotesGrid<A>,

    pub speech: Speech<A>,
    /// What the coach's help would cost.
    pub price: Option<Phrase>,
    /// The buttons that a small display lists under More.
    pub lesser_tools: Vec<Button<'static, A>>,
    pub tools: Vec<Button<'static, A>>,
}

/// With no palette, the keys of the colors choose in the notes.
fn declare_typing<A: Clone + 'static>(ui: &mut Ui<A>, notes: &NotesGrid<A>) {
    let Some(act) = notes.act else { return };
    for &color in notes.rules.colors() {
        for key in [color.letter(), color.digit()] {
            ui.shortcut(Key::Char(key), act(NoteAction::Type(color)));
        }
    }
    ui.shortcut(Key::Backspace, act(NoteAction::Erase));
    ui.shortcut(Key::Delete, act(NoteAction::Erase));
    ui.shortcut(Key::Left, act(NoteAction::MoveCursor { is_rightward: false }));
    ui.shortcut(Key::Right, act(NoteAction::MoveCursor { is_rightward: true }));
}

fn layout_of(transcript: &Transcript) -> PegLayout {
    PegLayout::of_columns(ROWS, transcript.rules, transcript.rows.len() + 1)
}

pub fn notes_layout(transcript: &Transcript) -> NotesLayout {
    let (layout, rules) = (layout_of(transcript), transcript.rules);
    NotesLayout {
        rules,
        boxes: (0..rules.pegs()).map(|place| layout.column(place, NOTES)).collect(),
    }
}

/// The result of a worksheet: its rows under their secret.
pub fn postcard<'a, A: Clone + 'static>(
    title: Phrase,
    (transcript, secret): (&'a Transcript, Pegs),
    won_at: Option<Duration>,
    notice: Notice<'a, A>,
    tools: Vec<Button<'a, A>>,
) -> Postcard<'a, A> {
    night::postcard(
        PegBoard { won_at, ..PegBoard::new(title, transcript, Secret::Shown(secret)) },
        notice,
        tools,
    )
}

/// Draws a worksheet in the frame, and describes it to a small display. Each of the two uses up its
/// parts, so `sheet` is called for each.
pub fn show<'a, A: Clone + 'static>(ui: &mut Ui<A>, sheet: impl Fn() -> Worksheet<'a, A>) {
    let with_balls = || {
        let mut sheet = sheet();
        sheet.notes.form = Form::Ball;
        sheet
    };
    with_balls().draw(ui);
    if ui.scene.is_compact {
        with_balls().describe(ui);
    }
}

impl<'a, A: Clone + 'static> Worksheet<'a, A> {
    fn board(&self) -> PegBoard<'a> {
        PegBoard {
            length: self.transcript.rows.len(),
            lit: self.lit.clone(),
            notes: self.notes.shown,
            ..PegBoard::new(Phrase::default(), self.transcript, Secret::Covered)
        }
    }

    /// The name and the action of a peg of the rows, which marks its color in the notes.
    fn peg_control(&self, row: usize, place: usize) -> Option<(Phrase, A)> {
        let action =
            self.notes.act?(NoteAction::Mark(place, self.transcript.rows[row].guess[place]));
        Some((phrase!("earlier-peg", row = row + 1, place = place + 1), action))
    }

    fn draw(self, ui: &mut Ui<A>) {
        let layout = layout_of(self.transcript);
        let faint = Ink::centered(LIGHT_GRAY);
        ui.card(SHEET, BLACK);
        ui.label(Rect { left: layout.count(0).left, ..HEADINGS }, phrase!("right-heading"), faint);
        self.board().draw_rows(ui, &layout);
        ui.description.news.clear();
        for place in 0..self.transcript.rules.pegs() {
            ui.silently(|canvas| {
                _ = canvas.label(layout.column(place, HEADINGS), (place + 1).to_string(), faint)
            });
            for row in 0..self.transcript.rows.len() {
                if let Some((name, action)) = self.peg_control(row, place) {
                    let name = ui.say(name);
                    ui.region(layout.peg(row, place).inset(-2), name, action);
                }
            }
        }

        let rows_of_tools =
            [self.lesser_tools, self.tools].into_iter().filter(|tools| !tools.is_empty());
        let mut words = WORDS;
        for tools in rows_of_tools.rev() {
            let area = words.row(words.height() - 28, 28);
            words.bottom = area.top - 4;
            for (number, tool) in tools.iter().enumerate() {
                ui.place(area.share(number, tools.len(), 3), tool);
            }
        }
        ui.lay_out(
            words,
            &night::card(self.speech.heading.clone(), self.speech.body(), self.price),
            BLACK,
        );
        ui.announce(words);

        self.notes.declare_keys(ui);
        self.notes.draw(ui, &notes_layout(self.transcript));
        declare_typing(ui, &self.notes);
        if let Some(place) = self.notes.cursor {
            ui.outline(layout.column(place, NOTES).inset(-1), YELLOW);
        }
    }

    fn describe(self, ui: &mut Ui<A>) {
        let (board, rules) = (self.board(), self.transcript.rules);
        let numbers = (1..=rules.pegs())
            .map(|place| Block::text(place.to_string()).tone(Tone::Faint).centered());
        let right = Block::row([Block::text(phrase!("right-heading")).tone(Tone::Faint)])
            .class("chips counts");
        let mut sheet = vec![
            lines::line(String::new(), numbers, right)
                .class("line headings")
                .spoken(Phrase::default()),
        ];
        sheet.extend((0..board.length).map(|row| {
            lines::played(&board, row, |place, peg| match self.peg_control(row, place) {
                Some((name, action)) => Button::new(name, action).face(peg).flat().into(),
                None => peg,
            })
        }));
        // The line of a sum is always there, so that the notes never move.
        sheet.push(lines::shares(&board).unwrap_or(Block::row([]).class("line shares")));
        sheet.push(
            lines::line(String::new(), self.notes.boxes().into_iter(), lines::no_counts(rules))
                .class("line notes"),
        );
        let sheet = Block::row([Block::column(sheet).card().class("rows")]).class("table");

        for tool in self.lesser_tools {
            ui.command(tool);
        }
        // A whole reason needs every line, and the page before it has named its technique.
        let heading = (!self.speech.is_long)
            .then(|| Block::text(self.speech.heading.clone()).tone(Tone::Good));
        let price = self.price.map(|price| Block::text(price).tone(Tone::Faint));
        let words = heading.into_iter().chain(self.speech.lines()).chain(price).collect();
        ui.deck(
            "colors worksheet",
            sheet,
            Block::column([Block::status(words), Block::buttons(self.tools)]),
        );
    }
}
