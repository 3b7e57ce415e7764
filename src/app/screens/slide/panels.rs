//! The panel with the whole picture, and the one with the clock and the buttons.

use std::time::Duration;

use super::action::Action;
use super::board::{self, BOARD};
use super::controller::{Controller, HURRY_SECONDS, Phase};
use crate::app::pictures::Art;
use crate::app::wording::{clock_face, mode_name, puzzle_clock};
use crate::games::slide::{Direction, Size, Turn};
use crate::games::{Round, Verdict};
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke, Rect};
use crate::session::SlideMode;
use crate::session::game::{Sender, SlideGame};
use crate::ui::{ButtonState, Canvas, Ink, Role, Theme, Ui, icons};
use crate::words::{Phrase, phrase};
use crate::work::PREVIEW_SIDE;

const PREVIEW: Rect = Rect::sized(450, 34, PREVIEW_SIDE as i32, PREVIEW_SIDE as i32);
const SELECTOR: Rect = Rect::new(449, 222, 630, 248);
const CONTROL_PANEL: Rect = Rect::new(440, 256, 639, 461);
const CONTROLS: Rect = Rect::new(444, 261, 635, 457);

/// Draws as much of the picture as is on the board, and sets the palette to its colors.
pub fn preview(canvas: &mut Canvas, art: Option<&Art>, size: Size) {
    let scaled = |length: i32| length * PREVIEW.width() / BOARD.width();
    let used = board::board_area(size);
    let used = PREVIEW.centered(scaled(used.width()), scaled(used.height()));
    canvas.guide.insets.push(PREVIEW.inset(-2));
    if let Some(art) = art {
        art.preview.show(canvas, PREVIEW);
    }
    for unused in PREVIEW.around(used) {
        canvas.fill(unused, BLACK);
    }
    canvas.outline(used.inset(-1), WHITE);
}

pub fn picture_panel(ui: &mut Ui<Action>, controller: &Controller, has_numbers: bool) {
    preview(ui, controller.art.as_ref(), controller.puzzle().size());
    if controller.game.is_covered {
        cover(ui, controller);
    }
    if let Some(teaching) = &controller.teaching {
        teaching.card(ui, PREVIEW.inset(-1), has_numbers);
        ui.announce(PREVIEW.inset(-1));
        ui.guide.insets.clear();
    }
    if controller.phase() == Phase::Admiring {
        sharing(ui, controller);
    }
    ui.icon_button(
        SELECTOR.column(0, 22),
        icons::LEFT,
        phrase!("previous-picture"),
        Action::StepPicture(-1),
    )
    .key(Key::PageUp);
    ui.button(SELECTOR.column(24, 100), phrase!("pictures-button"), Action::Pictures)
        .play_key('I')
        .main();
    ui.icon_button(
        SELECTOR.column(126, 22),
        icons::RIGHT,
        phrase!("next-picture"),
        Action::StepPicture(1),
    )
    .key(Key::PageDown);
    let state = ButtonState::latched_if(has_numbers);
    ui.icon_button_as(
        state,
        SELECTOR.column(152, 30),
        icons::NUMBERS,
        phrase!("numbers"),
        Action::ToggleNumbers,
    )
    .play_key('N')
    .main();
}

fn cover(ui: &mut Ui<Action>, controller: &Controller) {
    ui.fill(PREVIEW.inset(-1), BLACK);
    ui.outline(PREVIEW.inset(-1), WHITE);
    ui.label(PREVIEW.row(10, 44), "?", Ink::centered(PINK).size(5));
    let room = ui.paragraph(
        PREVIEW.row(60, 84).padded(4, 0),
        phrase!("solve-to-see"),
        Ink::centered(WHITE),
    );
    if let Some(sender) = controller.game.sender {
        ui.paragraph(room, senders_result(sender), Ink::centered(LIGHT_GRAY));
    }
    if controller.teaching.is_none() {
        ui.button(PREVIEW.row(148, 26).padded(40, 0), phrase!("peek"), Action::Peek).play_key('K');
    }
}

pub fn senders_result(Sender { moves, seconds, assisted }: Sender) -> Phrase {
    phrase!(
        "senders-result",
        moves,
        time = clock_face(Duration::from_secs(seconds.into())),
        hinted = assisted
    )
}

/// Once the round is over, these lie across the foot of the small picture.
pub fn sharing(ui: &mut Ui<Action>, controller: &Controller) {
    let row = PREVIEW.row(PREVIEW.height() - 27, 28).padded(-1, 0);
    ui.share_button(row.column(0, 72), Action::Share);
    if controller.puzzle().is_solved() {
        ui.button(row.column(72, 110), phrase!("send-puzzle"), Action::Send).play_key('F');
    }
}

/// Draws in pink, buttons and all.
fn in_pink(ui: &mut Ui<Action>, draw: impl FnOnce(&mut Ui<Action>)) {
    let theme = ui.theme();
    ui.fill(CONTROL_PANEL, PINK);
    ui.scene.theme = Theme { face: PINK, ..theme };
    draw(ui);
    ui.scene.theme = theme;
}

pub fn control_panel(ui: &mut Ui<Action>, controller: &Controller, offers_lesson: bool) {
    in_pink(ui, |ui| {
        readout(ui, CONTROLS.row(0, 40), &controller.game);
        game_buttons(ui, controller);
        aids(ui, controller, offers_lesson);
        steering(ui);
    });
    // Their buttons are in the dialog of modes, or come up in the status bar.
    let keys = [
        ('A', Action::ToggleAuto),
        ('L', Action::Load),
        ('H', Action::Hint),
        ('M', Action::ShowMe),
        ('Y', Action::Turn(Turn::Redo)),
    ];
    for (key, action) in keys {
        ui.shortcut(Key::Char(key), action);
    }
    for (key, turn) in [('Z', Turn::Undo), ('Y', Turn::Redo)] {
        ui.shortcut(Keystroke { ctrl: true, ..Key::Char(key).into() }, Action::Turn(turn));
    }
}

fn game_buttons(ui: &mut Ui<Action>, controller: &Controller) {
    let play = match controller.phase() {
        Phase::Running => phrase!("pause"),
        Phase::Ready | Phase::Paused | Phase::TimeIsUp(_) => phrase!("play"),
        Phase::Solved(_) | Phase::Complete(_) | Phase::Admiring => phrase!("next"),
    };
    let row = CONTROLS.row(44, 25);
    ui.button(row.share(0, 3, 3), play, Action::PlayOrPause)
        .play_key('P')
        .main()
        .key(Key::Enter)
        .key(Key::Char(' '));
    ui.button(row.share(1, 3, 3), phrase!("reset"), Action::Reset).play_key('R');
    ui.button(row.share(2, 3, 3), phrase!("save"), Action::Save).play_key('S');
    let columns = [(0, 48), (51, 90), (144, 48)];
    for ((size, key), (left, width)) in Size::ORIGINAL.into_iter().zip('3'..).zip(columns) {
        let area = CONTROLS.row(74, 25).column(left, width);
        let state = ButtonState::latched_if(size == controller.puzzle().size());
        ui.button_as(state, area, phrase!("difficulty", side = size.width()), Action::Resize(size))
            .play_key(key);
    }
}

fn aids(ui: &mut Ui<Action>, controller: &Controller, offers_lesson: bool) {
    let puzzle = controller.puzzle();
    let slot = |place: i32| CONTROLS.row(112 + 30 * place, 25).column(0, 82);
    if offers_lesson {
        // There is nothing to undo yet, so it can have that place.
        ui.scene.theme.face = WHITE;
        ui.button(slot(0), phrase!("lesson"), Action::Lesson).play_key('E').main();
        ui.scene.theme.face = PINK;
        ui.shortcut(Key::Char('U'), Action::Turn(Turn::Undo));
    } else {
        let state = ButtonState::dimmed_unless(controller.can_undo());
        ui.button_as(state, slot(0), phrase!("undo"), Action::Turn(Turn::Undo))
            .play_key('U')
            .main();
        ui.shortcut(Key::Char('E'), Action::Lesson);
    }
    if puzzle.is_solved() {
        ui.button(slot(1), phrase!("review"), Action::Review).clicks_only().main();
    } else {
        let state = ButtonState::latched_if(controller.teaching.is_some());
        ui.button_as(state, slot(1), phrase!("teach-me"), Action::ToggleTeaching)
            .play_key('T')
            .role(if controller.teaching.is_some() { Role::Main } else { Role::Plain });
    }
    ui.button(slot(2), phrase!("modes-button"), Action::Modes).play_key('O');
    let mode = Some(controller.game.mode).filter(|&mode| mode != SlideMode::OneBoard);
    let name = mode.map(|mode| ui.say(mode_name(mode.into())) + " ");
    let text = format!("{}{}", name.unwrap_or_default(), puzzle.size());
    ui.label(CONTROLS.row(108, 18).column(84, 112), text, Ink::centered(BLACK));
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
        ui.icon_button(area, icon, name, Action::Steer(direction)).key(key);
    }
}

fn readout(ui: &mut Ui<Action>, area: Rect, game: &SlideGame) {
    let puzzle = &game.run.round;
    ui.guide.insets.push(area);
    if puzzle.is_gentle() {
        ui.label(area, phrase!("moves-made", moves = puzzle.moves()), Ink::centered(BLACK).size(2));
        return;
    }
    let is_hurried = puzzle.seconds_left().is_some_and(|left| left <= HURRY_SECONDS);
    if is_hurried {
        ui.well(area.column(0, 104));
    }
    let ink = Ink::centered(if is_hurried { WHITE } else { BLACK });
    ui.label(area.column(5, 98).shifted(0, 1), puzzle_clock(puzzle), ink.size(3));
    let points = if puzzle.verdict() == Verdict::Lost { 0 } else { game.run.worth() };
    for (offset, name, value) in
        [(5, phrase!("moves-short"), puzzle.moves()), (20, phrase!("points-short"), points)]
    {
        let line = area.column(107, 84).row(offset, 15);
        ui.label(line.column(0, 40), name, Ink::left(BLACK));
        ui.label(line.column(44, 40), value.min(99_999).to_string(), Ink::right(BLACK));
    }
}
