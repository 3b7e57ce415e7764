//! What depends on when things happen: suspensions, clocks that are set, double taps, and a store
//! that answers late.

use std::time::Duration;

use selectcolors::app::{Environment, Event, Request};
use selectcolors::games::slide::coach::method;
use selectcolors::games::slide::{Board, Size};
use selectcolors::games::{Challenge, Dealer, Origin, Run};
use selectcolors::host::real_time::RealTime;
use selectcolors::host::script::Player;
use selectcolors::pc::Point;
use selectcolors::pc::mouse::Button;

use crate::storage::TestStorage;
use selectcolors::games::slide::Puzzle;
use selectcolors::pc::Keystroke;
use selectcolors::play::slide::{self, SlideMode};
use selectcolors::play::speed;
use selectcolors::session::start::Start;
use selectcolors::session::{NewGame, StartedFrom};

const HOUR: i64 = 3_600_000;
/// In the board that [`Computer::playing`] deals, this tile is in line with the gap.
const TILE_7: Point = Point::new(220, 380);

/// A host with two clocks, which the test moves. All times are in milliseconds.
struct Computer {
    player: Player,
    time: RealTime,
    steady: Duration,
    wall: u64,
}

impl Computer {
    fn start(storage: TestStorage, start: Start) -> Self {
        let mut computer = Self {
            player: Player::start(storage, start, 1, |_| {}),
            time: RealTime::default(),
            steady: Duration::ZERO,
            wall: 1_800_000_000_000,
        };
        computer.wake_after(0, 0);
        computer
    }

    /// Pressing Left twice solves the board.
    fn playing(game_of: impl FnOnce(Run<Puzzle>) -> NewGame) -> Self {
        let board: Board = "1 2 3 4 5 6 0 7 8".parse().unwrap();
        let run = Run::of(board.into(), Dealer::new(1), Origin::Chosen);
        let start = Start::Given { game: game_of(run), from: StartedFrom::Own, resumes: false };
        Self::start(TestStorage::default(), start)
    }

    fn with_touch(mut self, is_compact: bool) -> Self {
        let environment = Environment { is_touch: true, is_compact, ..Environment::default() };
        self.player.send(Event::Environment(environment));
        self
    }

    /// The game next runs when each clock has moved this far.
    fn wake_after(&mut self, steady: u64, wall: i64) -> &mut Self {
        self.time.expect_wake(self.player.app.next_wake());
        self.steady += Duration::from_millis(steady);
        self.wall = self.wall.strict_add_signed(wall);
        for event in self.time.catch_up(self.steady, self.wall) {
            self.player.send(event);
        }
        self
    }

    /// Lets time pass with the game running.
    fn wait(&mut self, time: u64) -> &mut Self {
        (0..time / 100).fold(self, |computer, _| computer.wake_after(100, 100))
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            self.player.send(Event::Key(name.parse().unwrap()));
        }
        self
    }

    /// Sends what a page sends for a finger on the frame.
    fn tap(&mut self, point: Point) -> &mut Self {
        self.player.send(Event::PointerMoved(point));
        for is_down in [true, false] {
            self.player.send(Event::Button { button: Button::Left, is_down });
        }
        self.player.send(Event::PointerLeft);
        self
    }

    fn middle_of(&mut self, name: &str) -> Point {
        let buttons = self.player.app.buttons();
        buttons.iter().find(|button| button.1 == name).expect(name).0.center()
    }

    /// Sends what a page sends for a finger on one of its own buttons.
    fn tap_page_button(&mut self, name: &str) -> &mut Self {
        let outline = serde_json::to_value(self.player.app.describe_screen()).unwrap();
        let number = control_number(&outline, name).unwrap_or_else(|| panic!("{name}: {outline}"));
        self.player.send(Event::Activate(number, name.to_owned()));
        self
    }

    fn text(&mut self) -> String {
        self.player.app.labels().iter().map(|label| format!("{} ", label.text)).collect()
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in: {text}");
        self
    }

    /// The names of the keys that solve the board as it was dealt.
    fn solution(&mut self) -> Vec<&'static str> {
        let shared = |request| if let Request::Share(text) = request { Some(text) } else { None };
        let requests = self.player.app.handle(Event::Key(Keystroke::ctrl('C')));
        let text = requests.into_iter().find_map(shared).expect("a code to copy");
        let code = text.rsplit(' ').next().unwrap();
        let Ok(Challenge::Slide(board)) = code.parse() else { panic!("{text}") };
        method::solve(board).into_iter().map(|direction| direction.name()).collect()
    }
}

fn control_number(outline: &serde_json::Value, name: &str) -> Option<usize> {
    use serde_json::Value;
    match outline {
        Value::Object(part) if outline["name"] == name && part.contains_key("number") => {
            Some(part["number"].as_u64()? as usize)
        }
        Value::Object(parts) => parts.values().find_map(|part| control_number(part, name)),
        Value::Array(parts) => parts.iter().find_map(|part| control_number(part, name)),
        _ => None,
    }
}

/// How far the steady clock and the wall clock move during a suspension of ten seconds.
const SUSPENSIONS: [(u64, i64); 4] = [
    // A frozen tab or a stopped process.
    (10_000, 10_000),
    // A sleeping computer, whose steady clock stands still.
    (0, 10_000),
    // A tab that is frozen, and then sleeps with the computer.
    (4_000, 10_000),
    // The clock is set back while the process is stopped.
    (10_000, -HOUR),
];

#[test]
fn the_stopwatch_counts_every_kind_of_suspension() {
    for (steady, wall) in SUSPENSIONS {
        let mut game = Computer::playing(speed::start::given);
        game.wake_after(steady, wall).keys("Left").wait(1000);
        game.wake_after(steady, wall).sees("11.00").wait(1100);
        game.keys("Left").sees("Single 12.10");
    }
}

#[test]
fn the_stopwatch_counts_a_suspension_behind_another_screen() {
    for (steady, wall) in SUSPENSIONS {
        let mut game = Computer::playing(speed::start::given);
        game.keys("Left F1").wake_after(steady, wall).keys("Esc Left").sees("Single 10.00");
    }
}

#[test]
fn the_countdown_stands_still_during_every_kind_of_suspension() {
    for (steady, wall) in SUSPENSIONS {
        let mut game = Computer::playing(|run| slide::start::given(SlideMode::OneBoard, run, None));
        // The game asks to be woken every second, so the suspension begins just before a wake-up.
        game.keys("Left").wait(1900).sees("2:59").wake_after(steady, wall);
        game.wait(500).sees("2:58").wait(1000).sees("2:57");
    }
}

#[test]
fn a_clock_set_back_neither_shortens_a_solve_nor_hides_a_later_sleep() {
    let mut game = Computer::playing(speed::start::given);
    game.keys("Left").wait(1000).wake_after(100, -HOUR).wait(1000).wake_after(0, 10_000);
    game.keys("Left").sees("Single 12.10");
}

#[test]
fn a_wall_clock_that_moves_in_coarse_steps_adds_nothing_to_a_solve() {
    let mut game = Computer::playing(speed::start::given);
    game.keys("Left");
    for _ in 0..10 {
        game.wake_after(50, 0).wake_after(50, 100);
    }
    game.keys("Left").sees("Single 1.00");
}

#[test]
fn a_double_tap_on_a_page_button_does_not_reach_the_board_beneath() {
    for keys_for_swiping in ["", "p"] {
        let mut game = Computer::playing(speed::start::given).with_touch(true);
        game.keys(keys_for_swiping).keys("Left").wait(1000).keys("Left r");
        game.keys("F4").tap_page_button("Strike out").tap_page_button("1.00");
        game.wait(300).tap(TILE_7).sees("0 moves");
        game.wait(100).tap(TILE_7).sees("1 move ");

        game.tap_page_button("Times").tap_page_button("Close");
        game.wait(300).tap(Point::new(360, 380)).sees("1 move ");
    }
}

#[test]
fn a_double_tap_on_the_board_does_not_reach_a_page_button_that_appears() {
    let mut game = Computer::playing(|run| slide::start::given(SlideMode::OneBoard, run, None))
        .with_touch(true);
    game.tap(Point::new(360, 380)).sees("Solved!");
    game.wait(300).tap_page_button("New game").sees("Solved!");
    game.wait(100).tap_page_button("New game").sees("Slide the tiles to mend");
}

#[test]
fn a_finger_need_not_land_twice_on_one_spot_to_make_a_double_tap() {
    let mut game = Computer::playing(speed::start::given).with_touch(false);
    game.keys("F1").tap(TILE_7).sees("0 moves");
    let beside = Point::new(TILE_7.x + 12, TILE_7.y);
    game.wait(300).tap(beside).sees("0 moves");
    game.wait(100).tap(beside).sees("1 move ");
}

#[test]
fn a_tile_that_appears_under_a_resting_mouse_does_not_move_on_hover() {
    let mut game = Computer::playing(speed::start::given);
    let last_tile = game.middle_of("Tile 8");
    game.keys("p F1").player.send(Event::PointerMoved(TILE_7));
    game.keys("Esc").wait(1000).player.send(Event::PointerMoved(Point::new(221, 380)));
    game.sees("0 moves").player.send(Event::PointerMoved(last_tile));
    game.sees("2 moves");
}

#[test]
fn no_solve_is_called_a_best_before_the_earlier_times_have_been_read() {
    let session = speed::start::of_size(Size::MEDIUM);
    let mut game = Computer::start(TestStorage::default(), Start::New(session));
    let solution = game.keys("3").solution();
    game.keys(&solution.join(" ")).sees("Your best time yet!").keys("4");

    // From here on, the store answers nothing.
    let press = |game: &mut Computer, key: &str| {
        game.player.app.handle(Event::Key(key.parse().unwrap()));
    };
    press(&mut game, "3");
    for key in game.solution() {
        press(&mut game, key);
    }
    game.sees("Solved!");
}

#[test]
fn a_touch_beside_the_buttons_stops_autos_count_and_lets_the_program_sleep() {
    let auto = slide::start::Setup::of_mode(SlideMode::Auto, &Default::default()).game();
    let mut game = Computer::start(TestStorage::default(), Start::New(auto)).with_touch(true);
    let solution = game.solution().join(" ");
    game.keys(&solution).wait(9000).sees("in 1 second");
    assert!(game.player.app.next_wake().is_some());
    game.player.send(Event::Touched);
    assert_eq!(game.player.app.next_wake(), None);
    game.wait(20_000).sees("Auto is waiting");
}
