//! Puts a speed session's screen together.

use std::time::Duration;

use super::board;
use super::motion::Motion;
use super::speed_controller::{Action, SpeedController, hundredths};
use super::speed_times::{pace, reading};
use crate::app::runtime::Context;
use crate::games::Round;
use crate::games::slide::speed::Time;
use crate::games::slide::{Board, Direction, Size};
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex, Rect};
use crate::ui::{ButtonState, Canvas, Ink, Role, Ui};
use crate::words::phrase;

const WATCH: Rect = Rect::new(444, 32, 635, 87);
const SHEET: Rect = Rect::new(444, 94, 635, 253);
const CHART: Rect = Rect::new(444, 258, 635, 383);
const BUTTONS: Rect = Rect::new(444, 390, 635, 457);
const TICK: Duration = Duration::from_millis(30);
/// The first row, what is left of the first column, what is left of the second row, and so on.
const GROUP_COLORS: [PaletteIndex; 9] =
    [LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN, PINK, LIGHT_GRAY, GREEN, LIGHT_BLUE, CYAN];
const STEERING: [(Key, char, Direction); 4] = [
    (Key::Up, 'W', Direction::Up),
    (Key::Left, 'A', Direction::Left),
    (Key::Down, 'S', Direction::Down),
    (Key::Right, 'D', Direction::Right),
];

pub fn draw(ui: &mut Ui<Action>, speed: &SpeedController, context: &Context) {
    let board = speed.run.round.board();
    board::tray(ui, board.size());
    tiles(ui, &board);
    board::cells(ui, &board, Action::Cell);
    stopwatch(ui, speed);
    speed.times.draw(ui, SHEET);
    speed.times.chart(ui, CHART);
    ui.guide.insets.push(WATCH);
    ui.guide.closeup = Some((ui.say(phrase!("times")), Rect { top: WATCH.top, ..CHART }));
    let mut top = BUTTONS.row(0, 32);
    if board.is_solved() {
        ui.share_button(top.column(120, 72), Action::Share).role(Role::Plain);
        top = top.column(0, 116);
    }
    ui.button(top, phrase!("next-shuffle"), Action::Shuffle(board.size()))
        .play_key(' ')
        .key(Key::Enter)
        .main();
    let row = BUTTONS.row(36, 32);
    let state = ButtonState::latched_if(context.settings().pointing_moves);
    ui.button_as(state, row.share(0, 2, 4), phrase!("pointing"), Action::TogglePointing)
        .play_key('P')
        .main();
    ui.button(row.share(1, 2, 4), phrase!("modes-button"), Action::Modes).play_key('O');
    for (arrow, letter, direction) in STEERING {
        ui.shortcut(arrow, Action::Steer(direction));
        ui.shortcut(Key::Char(letter), Action::Steer(direction));
    }
    for (size, key) in Size::ORIGINAL.into_iter().zip('3'..) {
        ui.shortcut(Key::Char(key), Action::Shuffle(size));
    }

    let prompt = match speed.run.round.is_solved() {
        true if speed.times.has_new_best => phrase!("new-personal-best"),
        true if !speed.run.standing().may_set_best_time() => phrase!("known-shuffle"),
        true => phrase!("space-for-next"),
        false if speed.attempt.is_some() => phrase!("space-abandons"),
        false => phrase!("first-move-starts"),
    };
    ui.status_bar(
        prompt,
        [(Key::F(1), phrase!("help"), Action::Help), (Key::Esc, phrase!("exit"), Action::Exit)],
    );
}

fn tiles(canvas: &mut Canvas, board: &Board) {
    let width = board.size().width();
    canvas.fill(board::board_area(board.size()).inset(-2), BLACK);
    for (tile, area) in board::places(canvas, board, Motion::Still) {
        let (row, column) = ((usize::from(tile) - 1) / width, (usize::from(tile) - 1) % width);
        let stage = 2 * row.min(column) + usize::from(column < row);
        canvas.fill(area, GROUP_COLORS[stage % GROUP_COLORS.len()]);
        let size = (area.width() / 22).clamp(2, 5);
        canvas.label(
            area.shifted(size / 2, size / 2),
            tile.to_string(),
            Ink::centered(BLACK).size(size),
        );
    }
}

fn stopwatch(canvas: &mut Canvas, speed: &SpeedController) {
    let puzzle = &speed.run.round;
    let now = canvas.scene.now;
    let finished = speed.times.last().filter(|_| puzzle.is_solved());
    let running = speed.attempt.map_or(0, |(_, start)| hundredths(now - start));
    let time = finished.map_or(Time::Hundredths(running), |solve| solve.time);
    if speed.attempt.is_some() {
        canvas.redraw_at(now + TICK);
    }
    canvas.well(WATCH);
    let color = if finished.is_some() { LIGHT_GREEN } else { WHITE };
    canvas.label(WATCH.row(6, 28).padded(4, 0), reading(Some(time)), Ink::centered(color).size(3));
    let moves = phrase!("moves-made", moves = puzzle.moves());
    let line =
        finished.map_or(moves.clone(), |solve| phrase!("moves-at-pace", moves, pace = pace(solve)));
    canvas.label(WATCH.row(37, 14), line, Ink::centered(LIGHT_GRAY));
}
