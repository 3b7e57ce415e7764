//! Puts a speed session's screen together.

use std::time::Duration;

use super::chart::Chart;
use super::controller::{Action, SpeedController};
use super::game::hundredths;
use super::times::pace;
use crate::framework::CARD_PICTURE;
use crate::framework::runtime::Context;
use crate::framework::wording::reading;
use crate::games::Round;
use crate::games::slide::{Direction, Size};
use crate::games::solves::Time;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::play::slide::motion::Motion;
use crate::play::slide::night_board::{Coloring, NightBoard};
use crate::play::slide::{art, board, deck};
use crate::ui::{Block, Button, Notice, Tone, Ui};
use crate::words::phrase;

const WATCH: Rect = Rect::new(438, 30, 637, 87);
const SHEET: Rect = Rect::new(438, 91, 637, 288);
const CHART: Rect = Rect::new(438, 292, 637, 389);
const BUTTONS: Rect = Rect::new(438, 394, 637, 457);
/// The space between a card's edge and its contents. It is narrow, so that the times fit.
const MARGIN: i32 = 4;
const TICK: Duration = Duration::from_millis(30);
const STEERING: [(Key, char, Direction); 4] = [
    (Key::Up, 'W', Direction::Up),
    (Key::Left, 'A', Direction::Left),
    (Key::Down, 'S', Direction::Down),
    (Key::Right, 'D', Direction::Right),
];

pub fn draw(ui: &mut Ui<Action>, speed: &SpeedController, shows_times: bool, context: &Context) {
    let board = speed.game.run.round.board();
    ui.card(board::board_area(board.size()).inset(-4), BLACK);
    let coloring = Coloring::by_rows_if(context.settings().colors_by_rows);
    NightBoard::colored(board::BOARD, coloring).draw(ui, &board, Motion::Still);
    board::cells(ui, &board, Action::Cell);
    if speed.began.is_some() {
        ui.redraw_at(context.now() + TICK);
    }
    in_card(ui, WATCH, &stopwatch(speed, context));
    if speed.times.recent().is_empty() {
        in_card(ui, Rect { bottom: CHART.bottom, ..SHEET }, &invitation());
    } else {
        let sheet = [speed.times.averages(), speed.times.last_few(), Block::space()];
        in_card(ui, SHEET, &Block::column(sheet).gap(4));
        in_card(ui, CHART, &chart_of(speed));
    }
    let tools = || {
        [
            Button::new(phrase!("next-shuffle"), Action::Shuffle)
                .play_key(' ')
                .key(Key::Enter)
                .key(Key::F(8))
                .likeliest_if(true),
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
        ui.shortcut(Key::Char(key), Action::Resize(size));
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
        let watch = Block::row([stopwatch(speed, context), speed.times.brief_averages()]);
        let side = [
            Block::column([watch, speed.times.last_in_a_line()]).card().grow().class("session"),
            Block::status(Vec::new()),
            Block::buttons([times].into_iter().chain(tools())),
        ];
        deck::around_board(ui, board.size(), Block::column(side));
        if shows_times {
            let sheet = match speed.times.recent() {
                [] => invitation(),
                _ => {
                    Block::column([chart_of(speed), speed.times.averages(), speed.times.last_few()])
                        .class("times-sheet")
                }
            };
            let notice = Notice::new("times", phrase!("times")).with(sheet.card());
            ui.notice(notice.answers([(phrase!("close"), Action::ShowTimes(false))]));
        }
    }
}

fn in_card(ui: &mut Ui<Action>, area: Rect, block: &Block<Action>) {
    ui.card(area, BLACK);
    ui.lay_out(area.inset(MARGIN), block, BLACK);
}

fn chart_of(speed: &SpeedController) -> Block<'_, Action> {
    let room = CHART.inset(MARGIN);
    Block::figure(room.width(), room.height(), |canvas, area| {
        Chart::of_recent(speed.times.recent()).draw(canvas, area, None)
    })
}

/// Stands in for the times until there are some.
fn invitation() -> Block<'static, Action> {
    Block::column([
        Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), art::speed),
        Block::text(phrase!("no-times-yet")).tone(Tone::Accent).centered(),
        Block::text(phrase!("speed-invitation")).centered(),
    ])
    .gap(12)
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
        Tone::Accent
    });
    Block::column([time.centered(), Block::text(line).tone(Tone::Faint).one_line().centered()])
        .gap(0)
        .class("figures")
}
