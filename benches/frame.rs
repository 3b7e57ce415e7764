//! The cost of one frame: drawing it, and turning it into what each renderer takes.

use divan::Bencher;
use selectcolors::app::{Event, Route};
use selectcolors::host::script::Player;
use selectcolors::pc::mouse::Button;
use selectcolors::pc::scaler::{Placement, Scaler};
use selectcolors::pc::{HEIGHT, Key, Point, WIDTH};
use selectcolors::play::colors;
use selectcolors::session::start::Start;
use selectcolors::store::Memory;

fn main() {
    divan::main();
}

fn after_keys(start: impl Into<Route>, keys: &str) -> Player {
    let mut player = Player::start(Memory::default(), start, 1, |_| {});
    for key in keys.chars() {
        player.send(Event::Key(Key::Char(key).into()));
    }
    player
}

/// The color game at its fullest: nine rows, and the notes.
fn full_board() -> Player {
    after_keys(Start::Card(colors::NAME), &format!("k{}", "dxgw".repeat(9)))
}

#[divan::bench]
fn colors_drawn_and_converted_for_the_gpu(bencher: Bencher) {
    let mut player = full_board();
    let mut rgba = vec![0; WIDTH * HEIGHT * 4];
    bencher.bench_local(|| {
        player.send(Event::PointerMoved(Point::new(100, 140)));
        player.app.frame().write_rgba(divan::black_box(&mut rgba));
    });
}

#[divan::bench(args = [(640, 480), (1280, 960), (1920, 1080)])]
fn colors_drawn_and_wholly_scaled_on_the_cpu(bencher: Bencher, (width, height): (u32, u32)) {
    let mut player = full_board();
    let mut buffer = vec![0; (width * height) as usize];
    let mut scaler = Scaler::new(Placement::new(width, height, false).unwrap());
    bencher.bench_local(|| {
        player.send(Event::PointerMoved(Point::new(100, 140)));
        scaler.forget();
        scaler.draw(player.app.frame(), divan::black_box(&mut buffer))
    });
}

#[divan::bench]
fn colors_drawn_and_wholly_scaled_with_scan_lines_at_1920x1080(bencher: Bencher) {
    let mut player = full_board();
    let mut buffer = vec![0; 1920 * 1080];
    let mut placement = Placement::new(1920, 1080, false).unwrap();
    placement.has_scan_lines = true;
    let mut scaler = Scaler::new(placement);
    bencher.bench_local(|| {
        player.send(Event::PointerMoved(Point::new(100, 140)));
        scaler.forget();
        scaler.draw(player.app.frame(), divan::black_box(&mut buffer))
    });
}

/// One frame of a drag along a column, the worst case: the most rows change.
#[divan::bench]
fn slide_dragged_at_1920x1080_on_the_cpu(bencher: Bencher) {
    let mut player = after_keys(Route::Menu, "25");
    let mut buffer = vec![0; 1920 * 1080];
    for _ in 0..4 {
        player.send(Event::Key(Key::Up.into()));
    }
    let gap = player.app.buttons().into_iter().find(|(_, name)| name == "Gap").unwrap().0.center();
    player.send(Event::PointerMoved(Point::new(gap.x, 40)));
    player.send(Event::Button { button: Button::Left, is_down: true });
    let mut scaler = Scaler::new(Placement::new(1920, 1080, false).unwrap());
    let mut y = 0;
    bencher.bench_local(|| {
        y = (y + 1) % 80;
        player.send(Event::PointerMoved(Point::new(gap.x, 40 + y)));
        scaler.draw(player.app.frame(), divan::black_box(&mut buffer))
    });
}
