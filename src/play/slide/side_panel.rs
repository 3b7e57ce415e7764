//! The panel beside the board in Gentle, Learn and the daily. Each shows only the controls that it
//! needs, and the keys of the original's panels still work.

use super::action::Action;
use super::board::SURROUND;
use super::parts::{LADDER_LAMPS, Layout, Parts, Readout};
use super::{commands, panels};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Block, Canvas, Chip, DESKTOP, Form, Tone, Ui};
use crate::words::{Phrase, phrase};

const PANEL: Rect = Rect::new(442, 32, 635, 455);
/// The room under the whole picture.
const CONTROLS: Rect = Rect::new(449, 224, 630, 449);

pub fn draw(ui: &mut Ui<Action>, mut parts: Parts) {
    frame(ui, PANEL);
    let mut blocks = Vec::new();
    let has_lesson = parts.lesson.is_some();
    let area = match parts.lesson.take() {
        Some(lesson) => {
            blocks.push(lesson.card());
            Rect { top: panels::PREVIEW.top + 6, ..CONTROLS }
        }
        None => {
            panels::picture(ui, panels::PREVIEW.shifted(-1, 5), &mut parts);
            CONTROLS
        }
    };
    if let Layout::Gentle { height } = parts.layout {
        blocks.push(ladder(height));
        blocks.extend([Block::from(parts.hint).grow(), Block::from(parts.undo).height(74)]);
    } else {
        blocks.extend(clock_and_moves(&parts.readout));
        blocks.extend(parts.teach_me.map(|button| Block::from(button).height(36)));
        let pause = (parts.layout == Layout::Daily).then_some(parts.play);
        blocks.push(Block::buttons(pause.into_iter().chain([parts.undo])).gap(3).height(28));
        blocks.push(Block::from(parts.hint).height(38));
    }
    ui.lay_out(area, &Block::column(blocks).gap(4), BLACK);
    if has_lesson {
        ui.announce(Rect { bottom: CONTROLS.top + 60, ..area });
    }
    commands::offer_beside_side_panel(ui);
}

/// Clears the screen and frames the board. The picture has taken most of the 16 colors, so the
/// lantern night cannot be drawn here.
pub fn backdrop(canvas: &mut Canvas) {
    canvas.fill(DESKTOP, BLACK);
    frame(canvas, SURROUND.padded(4, 2));
}

fn frame(canvas: &mut Canvas, area: Rect) {
    canvas.edges(area, WHITE, DARK_GRAY);
    canvas.outline(area.inset(1), PINK);
}

/// A row of lamps, as many of them lit as the child has climbed.
pub fn ladder(height: u8) -> Block<'static, Action> {
    let lamp = |number| {
        let face = if number < height { (PINK, WHITE) } else { (DARK_GRAY, DARK_GRAY) };
        Block::chip(Chip { form: Form::Dot, face: Some(face), ..Chip::default() }, 32)
    };
    Block::row((0..LADDER_LAMPS).map(lamp)).gap(0).centered().class("chips")
}

fn clock_and_moves(readout: &Readout) -> Vec<Block<'static, Action>> {
    let moves = phrase!("moves-made", moves = readout.moves);
    let Some(clock) = readout.clock.clone() else {
        return vec![Block::text(moves).size(2).centered().grow()];
    };
    let clock = Block::text(clock).size(4).centered().tone(if readout.is_time_short {
        Tone::Accent
    } else {
        Tone::Plain
    });
    let par = readout.par.map(|par| phrase!("par-is", par));
    vec![clock.grow(), Block::text(Phrase::list([moves].into_iter().chain(par))).centered().grow()]
}
