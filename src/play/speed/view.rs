//! Puts a speed session's screen together.

use std::time::Duration;

use super::controller::{Action, SpeedController};
use super::game::hundredths;
use super::times::pace;
use crate::framework::runtime::Context;
use crate::framework::wording::reading;
use crate::games::Round;
use crate::games::slide::{Board, Direction, Size};
use crate::games::solves::Time;
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex, Rect};
use crate::play::slide::motion::Motion;
use crate::play::slide::{board, deck};
use crate::ui::{Block, Button, Canvas, DESKTOP, Ink, Notice, Tone, Ui};
use crate::words::phrase;

const WATCH: Rect = Rect::new(444, 32, 635, 87);
const SHEET: Rect = Rect::new(444, 94, 635, 285);
const CHART: Rect = Rect::new(444, 290, 635, 383);
const BUTTONS: Rect = Rect::new(444, 390, 635, 457);
const TICK: Duration = Duration::from_millis(30);
/// The tiles of each stage of a solving method share one of these colors.
const GROUP_COLORS: [PaletteIndex; 9] =
    [LIGHT_RED, YELLOW, LIGHT_GREEN, LIGHT_CYAN, PINK, LIGHT_GRAY, GREEN, LIGHT_BLUE, CYAN];
const STEERING: [(Key, char, Direction); 4] = [
    (Key::Up, 'W', Direction::Up),
    (Key::Left, 'A', Direction::Left),
    (Key::Down, 'S', Direction::Down),
    (Key::Right, 'D', Direction::Right),
];

pub fn draw(ui: &mut Ui<Action>, speed: &SpeedController, shows_times: bool, context: &Context) {
    let board = speed.game.run.round.board();
    ui.fill(DESKTOP, BLACK);
    board::tray(ui, board.size());
    tiles(ui, &board, context.settings().colors_by_rows);
    board::cells(ui, &board, Action::Cell);
    if speed.began.is_some() {
        ui.redraw_at(context.now() + TICK);
    }
    ui.well(WATCH);
    ui.lay_out(WATCH.inset(3), &stopwatch(speed, context), BLACK);
    ui.lay_out(
        SHEET,
        &Block::column([speed.times.averages(), speed.times.last_few(), Block::space()]).gap(4),
        BLACK,
    );
    speed.times.chart(ui, CHART);
    let tools = || {
        [
            Button::new(phrase!("next-shuffle"), Action::Shuffle(board.size()))
                .play_key(' ')
                .key(Key::Enter)
                .key(Key::F(8)),
            Button::share(Action::Share).unfocusable(),
        ]
    };
    let review = || {
        Button::new(phrase!("review"), Action::Review)
            .key(Key::F(2))
            .unfocusable()
            .dimmed_unless(board.is_solved())
    };
    let [next, share] = tools();
    ui.lay_out(
        BUTTONS,
        &Block::column([next.into(), Block::buttons([review(), share]).gap(2)]).gap(2),
        BLACK,
    );
    if ui.scene.is_compact {
        ui.command(review());
    }
    ui.command(
        Button::new(phrase!("same-shuffle"), Action::Again)
            .play_key('R')
            .dimmed_unless(speed.game.run.round.is_started()),
    );
    ui.command(Button::new(phrase!("strike-out"), Action::Strike).key(Key::Delete));
    ui.command(
        Button::new(phrase!("colors-by-rows"), Action::ToggleColors)
            .latched_if(context.settings().colors_by_rows),
    );
    let is_pointing = context.settings().pointing_moves;
    ui.command(
        Button::new(phrase!("pointing"), Action::TogglePointing)
            .play_key('P')
            .latched_if(is_pointing),
    );
    ui.command(Button::new(phrase!("size"), Action::ChooseSize));
    ui.command(Button::new(phrase!("modes"), Action::Modes).play_key('O'));
    for (arrow, letter, direction) in STEERING {
        ui.shortcut(arrow, Action::Steer(direction));
        ui.shortcut(Key::Char(letter), Action::Steer(direction));
    }
    for (size, key) in Size::ORIGINAL.into_iter().zip('3'..) {
        ui.shortcut(Key::Char(key), Action::Shuffle(size));
    }

    let prompt = match speed.game.run.round.is_solved() {
        false if !speed.game.is_recorded() => phrase!("not-recorded"),
        true => speed.times.praise().unwrap_or(phrase!("space-for-next")),
        false if speed.began.is_some() => phrase!("space-abandons"),
        false => phrase!("first-move-starts"),
    };
    ui.status_bar(
        prompt,
        [(Key::F(1), phrase!("help"), Action::Help), (Key::Esc, phrase!("back"), Action::Exit)],
    );
    if ui.scene.is_compact {
        let times = Button::new(phrase!("times"), Action::ShowTimes(true));
        let side = [
            stopwatch(speed, context).grow(),
            Block::status(Vec::new()),
            Block::buttons([times].into_iter().chain(tools())),
        ];
        deck::around_board(ui, board.size(), Block::column(side));
        if shows_times {
            let chart = Block::figure(CHART.width(), CHART.height(), |canvas, area| {
                speed.times.chart(canvas, area)
            });
            let notice = Notice::new("times", phrase!("times"))
                .with(speed.times.averages())
                .with(speed.times.last_few())
                .with(chart);
            ui.notice(notice.answers([(phrase!("close"), Action::ShowTimes(false))]));
        }
    }
}

fn tiles(canvas: &mut Canvas, board: &Board, is_by_rows: bool) {
    let width = board.size().width();
    canvas.fill(board::board_area(board.size()).inset(-2), BLACK);
    for (tile, area) in board::places(canvas, board, Motion::Still) {
        let (row, column) = ((usize::from(tile) - 1) / width, (usize::from(tile) - 1) % width);
        let last_rows = board.size().height() - 2;
        let stage = match is_by_rows {
            true if row < last_rows => row,
            true => last_rows + column.min(width - 2),
            false => 2 * row.min(column) + usize::from(column < row),
        };
        canvas.fill(area, GROUP_COLORS[stage % GROUP_COLORS.len()]);
        let size = (area.width() / 22).clamp(2, 5);
        canvas.label(
            area.shifted(size / 2, size / 2),
            tile.to_string(),
            Ink::centered(BLACK).size(size),
        );
    }
}

fn stopwatch(speed: &SpeedController, context: &Context) -> Block<'static, Action> {
    let puzzle = &speed.game.run.round;
    let finished = speed.finished();
    let running = speed.began.map_or(0, |start| hundredths(context.clock.real_time() - start));
    let time = finished.map_or(Time::Hundredths(running), |solve| solve.time);
    let moves = phrase!("moves-made", moves = puzzle.moves());
    let line = finished
        .map_or(moves.clone(), |solve| phrase!("moves-at-pace", moves, pace = pace(&solve)));
    let time = Block::text(reading(Some(time))).size(3).tone(if finished.is_some() {
        Tone::Good
    } else {
        Tone::Plain
    });
    Block::column([time.centered(), Block::text(line).tone(Tone::Faint).one_line().centered()])
        .gap(0)
        .class("figures")
}
