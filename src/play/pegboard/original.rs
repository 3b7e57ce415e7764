//! Places a screen's parts where the original had them. Only the four levels look like this.

use super::board::PegBoard;
use super::geometry::{CORNER, Look, PegLayout};
use super::parts::{Input, Parts};
use super::{original_palette, summary};
use crate::framework::drawing::pegs;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Block, Button, Canvas, Ink, Ui};
use crate::words::{Phrase, phrase};

const BOARD: Rect = Rect::new(224, 92, 431, 460);
/// The upper right panel, which has the score or the coach's words.
const PANEL: Rect = Rect::new(440, 92, 631, 301);
/// Where confetti falls: over the color buttons, which are of no use once a level is won.
pub const CELEBRATION: Rect = Rect::new(10, 120, 213, 380);
const WELL: Rect = Rect::new(448, 116, 623, 263);
pub const TOOLS: Rect = Rect::new(448, 268, 623, 294);

pub fn draw<A: Clone + 'static>(ui: &mut Ui<A>, parts: Parts<A>) {
    let shows_notes = parts.shows_notes();
    let Parts { board, input, coach, summary, instructions, notes, tools, result, price, .. } =
        parts;
    draw_board(ui, &board);
    match input {
        Input::Colors { palette, .. } => original_palette::draw(ui, &palette),
        Input::Reward(block) => {
            ui.panel(original_palette::PANEL);
            ui.lay_out(original_palette::PANEL.inset(5), &block, LIGHT_GRAY);
        }
        Input::Numbers { .. } => unreachable!("in the four levels, the player picks colors"),
    }
    let is_speaking = coach.is_some();
    let is_long = result.is_none() && coach.as_ref().is_some_and(|speech| speech.is_long);
    let (heading, body) = match coach {
        Some(speech) => (speech.heading.clone(), speech.body()),
        None => (summary::heading(summary), Block::column(summary::blocks(summary)).gap(2)),
    };
    // A whole reason takes the corner's room too.
    let longer = |area: Rect| Rect {
        bottom: area.bottom + if is_long { CORNER.bottom - PANEL.bottom } else { 0 },
        ..area
    };
    let (panel, well) = (longer(PANEL), longer(WELL));
    ui.panel(panel);
    ui.label(panel.inset(2).row(4, 18), heading, Ink::centered(BLACK));
    ui.well(well);
    ui.lay_out(well.padded(4, 3), &body, BLACK);
    if is_speaking {
        ui.announce(well);
    }
    ui.lay_out(
        TOOLS.shifted(0, panel.bottom - PANEL.bottom),
        &Block::buttons(tools).gap(2),
        LIGHT_GRAY,
    );
    match (result, notes) {
        (Some(notice), _) => _ = ui.notice_in(CORNER, notice),
        (None, _) if is_long => {}
        (None, Some(notes)) if shows_notes => {
            ui.panel(CORNER);
            notes.draw_in_panel(ui, CORNER);
        }
        (None, notes) => {
            let (heading, text) = match (instructions, price) {
                (Some(given), _) => (given.heading, Some(given.text)),
                (None, None) if notes.is_some() => {
                    (phrase!("notes-heading"), Some(phrase!("notes-offer")))
                }
                (None, price) => (phrase!("coach"), price),
            };
            let button = notes
                .filter(|_| !board.transcript.rows.is_empty())
                .and_then(|notes| notes.switch());
            draw_corner(ui, heading, text, button);
        }
    }
}

fn draw_board(canvas: &mut Canvas, board: &PegBoard) {
    let rules = board.transcript.rules;
    canvas.label(Rect::new(10, 54, 220, 87), &board.title, Ink::left(GREEN).size(3));
    let strip = Rect::new(224, 58, 631, 81);
    canvas.label(strip.column(0, 134), phrase!("contain-colors"), Ink::right(WHITE));
    for (place, &color) in (0..).zip(rules.colors()) {
        pegs::swatch(canvas, strip.column(140 + place * 27, 24), color);
    }
    canvas.describe(strip.column(140, 24), pegs::names_of(rules.colors()));

    let layout = PegLayout::new(Look::Original, rules, board.length);
    canvas.panel(BOARD);
    canvas.label(layout.secret_caption(), phrase!("outcome"), Ink::centered(BLACK));
    canvas.groove(BOARD.left + 6, BOARD.right - 6, 139);
    canvas.label(Rect::new(265, 146, 350, 159), phrase!("you-choose"), Ink::left(BLACK));
    canvas.label(Rect::new(351, 146, 423, 159), phrase!("becoming"), Ink::right(BLACK));
    board.draw(canvas, &layout);
}

fn draw_corner<A: Clone + 'static>(
    ui: &mut Ui<A>,
    heading: Phrase,
    text: Option<Phrase>,
    button: Option<Button<A>>,
) {
    let mut room = ui.window(CORNER, heading);
    if let Some(button) = button {
        ui.place(room.row(room.height() - 28, 28), &button);
        room.bottom -= 30;
    }
    ui.paragraph_centered(room, text.unwrap_or_default(), Ink::left(BLACK));
}
