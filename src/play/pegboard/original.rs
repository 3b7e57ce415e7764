//! Places a screen's parts in the window, where the original had them.

use super::board::{CORNER, PegLayout, Secret};
use super::parts::{Input, Instructions, Parts, Speech};
use super::{editor, palette, panel, summary};
use crate::pc::ega::{BLACK, LIGHT_GRAY};
use crate::ui::{Block, Ink, Ui};

pub fn draw<A: Clone>(ui: &mut Ui<A>, parts: Parts<A>) {
    let Parts { board, input, editor, coach, summary, instructions, notes, tools, result, .. } =
        parts;
    board.draw(ui);
    match input {
        Input::Colors { palette, copyable_rows } => {
            palette.draw(ui);
            if palette.is_live && palette.current_row.is_some() {
                let layout = PegLayout::new(palette.rules);
                let places = match board.secret {
                    Secret::Entered { .. } => layout.secret_places(),
                    Secret::Covered | Secret::Shown(_) => {
                        layout.places(board.transcript.rows.len())
                    }
                };
                editor::controls(ui, &layout, &places, copyable_rows, palette.act);
            }
        }
        Input::Numbers { question, buttons } => {
            let question = Block::text(question).centered().height(44);
            let buttons = buttons.into_iter().map(|button| Block::from(button).grow());
            let column = Block::column([question].into_iter().chain(buttons)).gap(4);
            ui.panel(palette::PANEL);
            ui.lay_out(palette::PANEL.inset(12), &column, LIGHT_GRAY);
        }
        Input::Reward(block) | Input::Report(block) => {
            ui.panel(palette::PANEL);
            ui.lay_out(palette::PANEL.inset(5), &block, LIGHT_GRAY);
        }
    }
    match coach {
        Some(Speech { heading, blocks }) => panel::say(ui, heading, blocks),
        None => summary::draw(ui, summary),
    }
    ui.lay_out(panel::FOOT, &Block::buttons(tools).gap(2), LIGHT_GRAY);
    match (result, instructions, notes) {
        (Some(notice), ..) => _ = ui.notice_in(CORNER, notice),
        (None, Some(instructions), _) => draw_instructions(ui, instructions),
        (None, None, Some(notes)) => notes.draw(ui),
        (None, None, None) => {}
    }
    if let Some(editor) = editor {
        editor.draw_hand(ui);
    }
}

fn draw_instructions<A: Clone>(ui: &mut Ui<A>, instructions: Instructions<A>) {
    let mut room = ui.window(CORNER, instructions.heading);
    if let Some(button) = instructions.button {
        ui.place(room.row(room.height() - 28, 28), &button);
        room.bottom -= 30;
    }
    ui.paragraph_centered(room, instructions.text, Ink::left(BLACK));
}
