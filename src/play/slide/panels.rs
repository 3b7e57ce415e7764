//! The black panel with the whole picture, and the pink one with the clock and the buttons.

use super::action::Action;
use super::board::{self, BOARD};
use super::commands;
use super::parts::{Parts, Readout};
use crate::framework::pictures::Art;
use crate::games::slide::{Direction, Size};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::ui::{Block, Button, Canvas, Ink, Tone, Ui, icons};
use crate::words::phrase;
use crate::work::PREVIEW_SIDE;

pub const PREVIEW: Rect = Rect::sized(450, 34, PREVIEW_SIDE as i32, PREVIEW_SIDE as i32);
const SELECTOR: Rect = Rect::new(449, 222, 630, 248);
const CONTROL_PANEL: Rect = Rect::new(440, 256, 639, 461);
const CONTROLS: Rect = Rect::new(444, 261, 635, 457);

/// Draws as much of the picture as is on the board, and sets the palette to its colors.
pub fn preview(canvas: &mut Canvas, area: Rect, art: Option<&Art>, size: Size) {
    let scaled = |length: i32| length * area.width() / BOARD.width();
    let used = board::board_area(size);
    let used = area.centered(scaled(used.width()), scaled(used.height()));
    if let Some(art) = art {
        art.preview.show(canvas, area);
    }
    for unused in area.around(used) {
        canvas.fill(unused, BLACK);
    }
    canvas.outline(used.inset(-1), WHITE);
}

pub fn draw(ui: &mut Ui<Action>, mut parts: Parts) {
    picture_panel(ui, &mut parts);
    match parts.loss.take() {
        Some(notice) => _ = ui.notice_in(CONTROL_PANEL, notice),
        None => control_panel(ui, parts),
    }
}

/// The whole picture in `area`, or a cover over it while a friend's picture is a secret.
pub fn picture(ui: &mut Ui<Action>, area: Rect, parts: &mut Parts) {
    preview(ui, area, parts.art, parts.size);
    if parts.is_covered {
        let mut blocks = vec![
            Block::heading("?".to_owned()).size(5).tone(Tone::Accent),
            Block::text(phrase!("solve-to-see")).centered(),
        ];
        blocks.extend(
            parts
                .senders_result
                .take()
                .map(|result| Block::text(result).tone(Tone::Faint).centered()),
        );
        blocks.push(Block::from(commands::peek()).height(26));
        ui.lay_out(area.inset(-1), &Block::column(blocks).gap(2).on(BLACK).bordered(), BLACK);
    }
}

fn picture_panel(ui: &mut Ui<Action>, parts: &mut Parts) {
    match parts.lesson.take() {
        Some(lesson) => {
            ui.lay_out(PREVIEW, &lesson.card(), BLACK);
            ui.announce(PREVIEW);
        }
        None => picture(ui, PREVIEW, parts),
    }
    let step = |name, icon, key: Key, step| {
        Button::new(name, Action::StepPicture(step)).icon(icon).key(key).unfocusable()
    };
    ui.place(
        SELECTOR.column(0, 28),
        &step(phrase!("previous-picture"), icons::LEFT, Key::PageUp, -1),
    );
    ui.place(SELECTOR.column(30, 122), &commands::pictures());
    ui.place(
        SELECTOR.column(154, 28),
        &step(phrase!("next-picture"), icons::RIGHT, Key::PageDown, 1),
    );
}

fn control_panel(ui: &mut Ui<Action>, parts: Parts) {
    let theme = ui.theme();
    ui.fill(CONTROL_PANEL, PINK);
    ui.scene.theme.face = PINK;
    readout(ui, CONTROLS.row(0, 40), &parts.readout);

    let row = CONTROLS.row(44, 25);
    ui.place(row.share(0, 3, 3), &parts.play);
    ui.place_or_command(row.share(1, 3, 3), &commands::reset());
    ui.place_or_command(row.share(2, 3, 3), &commands::save());
    let shown = parts.size;
    for (size, (left, width)) in Size::ORIGINAL.into_iter().zip([(0, 48), (51, 90), (144, 48)]) {
        let button = Button::new(phrase!("difficulty", side = size.width()), Action::Resize(size));
        ui.place(
            CONTROLS.row(74, 25).column(left, width),
            &button.latched_if(size == shown).unfocusable(),
        );
    }

    let name = parts.mode.map(|mode| ui.say(mode) + " ").unwrap_or_default();
    ui.label(CONTROLS.row(108, 18).column(84, 108), format!("{name}{shown}"), Ink::centered(BLACK));
    // Hint is taller than the buttons over it, to have room for its price.
    ui.place(CONTROLS.row(161, 36).column(0, 82), &parts.hint);
    let mut aids = Vec::new();
    if let Some(welcome) = parts.welcome {
        aids.extend(welcome);
    } else {
        aids.push(parts.undo);
        if parts.teach_me.is_some() {
            // The button has no room for its price, which the status bar gives.
            aids.push(
                Button::new(phrase!("teach-me"), Action::ToggleTeaching)
                    .unfocusable()
                    .painted(WHITE),
            );
        } else if let Some(par) = parts.readout.par {
            let par = phrase!("par-heading", par);
            ui.label(CONTROLS.row(108, 18).column(0, 82), par, Ink::centered(BLACK));
        }
    }
    for (place, button) in (0..).zip(&aids) {
        ui.place(CONTROLS.row(134 - 27 * place, 25).column(0, 82), button);
    }
    steering(ui);
    ui.scene.theme = theme;
}

fn steering(ui: &mut Ui<Action>) {
    let upper = CONTROLS.row(132, 31);
    let lower = CONTROLS.row(166, 31);
    let arrows = [
        (upper.column(124, 32), icons::UP, Key::Up, Direction::Up),
        (lower.column(124, 32), icons::DOWN, Key::Down, Direction::Down),
        (lower.column(89, 32), icons::LEFT, Key::Left, Direction::Left),
        (lower.column(159, 32), icons::RIGHT, Key::Right, Direction::Right),
    ];
    for (area, icon, key, direction) in arrows {
        let name = phrase!("direction-name", direction = direction.name());
        ui.place(
            area,
            &Button::new(name, Action::Steer(direction)).icon(icon).key(key).unfocusable(),
        );
    }
}

fn readout(canvas: &mut Canvas, area: Rect, readout: &Readout) {
    let Some(clock) = &readout.clock else {
        let moves = phrase!("moves-made", moves = readout.moves);
        canvas.label(area, moves, Ink::centered(BLACK).size(2));
        return;
    };
    if readout.is_time_short {
        canvas.well(area.column(0, 104));
    }
    let ink = Ink::centered(if readout.is_time_short { WHITE } else { BLACK });
    canvas.label(area.column(5, 98).shifted(0, 1), clock.as_str(), ink.size(3));
    for (offset, name, value) in [
        (5, phrase!("moves-short"), readout.moves),
        (20, phrase!("points-short"), readout.points.unwrap_or(0)),
    ] {
        let line = area.column(107, 84).row(offset, 15);
        canvas.label(line.column(0, 40), name, Ink::left(BLACK));
        canvas.label(line.column(44, 40), value.min(99_999).to_string(), Ink::right(BLACK));
    }
}
