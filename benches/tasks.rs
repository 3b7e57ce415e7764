//! How long the player waits: for a photograph, a folder, a hint, and screens with a lot behind them.
//! Each starts from nothing, with no table or memo left by the run before.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use divan::Bencher;
use image::{Rgb, RgbImage};
use selectcolors::app::{App, Event, Launch, Route};
use selectcolors::games::colors::coach::{Coach, Question, possible_secrets};
use selectcolors::games::colors::{Code, Feedback, Recipe, Row, Rules, Stage};
use selectcolors::games::dealer::Dealer;
use selectcolors::games::round::Run;
use selectcolors::games::watch::unlimited;
use selectcolors::host::script::{Command, Player};
use selectcolors::pc::keyboard::Key;
use selectcolors::store::Store;
use tempfile::TempDir;

/// Adds each benchmark's peak of allocated memory, on its own thread, to the table.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

/// Starts at the menu, carries out commands with `;` between them, and draws the result.
fn play(store: Store, commands: &str) -> Player {
    let mut player =
        Player::new(App::new(Launch { store, ..Launch::plain(Route::Menu, rand::random()) }));
    for line in commands.split(';') {
        player
            .carry_out(Command::parse(line.trim().as_bytes()).unwrap(), &mut std::io::sink())
            .unwrap();
    }
    player.app.frame();
    player
}

/// Smooth color with grain, which compresses about as a photograph does.
fn photograph(width: u32, height: u32, seed: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let grain = ((x ^ y.rotate_left(13)).wrapping_mul(2_654_435_761) >> 27) as u8;
        Rgb([x * 220 / width, y * 220 / height, (x / 40 + y / 55 + seed) % 220]
            .map(|level| level as u8 + grain))
    })
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn a_24_megapixel_jpeg_from_drop_to_board(bencher: Bencher) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("photo.jpg");
    photograph(6000, 4000, 0).save(&file).unwrap();
    let fresh = || TempDir::new().unwrap();
    bencher.with_inputs(fresh).bench_local_refs(|data| {
        play(Store::at(data.path().into()), &format!("drop {}", file.display()))
    });
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn a_folder_of_5000_files(bencher: Bencher) {
    let folder = TempDir::new().unwrap();
    (0..5000)
        .for_each(|number| fs::write(folder.path().join(format!("IMG_{number}.jpg")), "").unwrap());
    let browser = || play(Store::in_memory(), "key 2; key i; key o");
    bencher.with_inputs(browser).bench_local_refs(|player| {
        player.send(Event::Dropped(folder.path().into()));
        player.app.frame();
    });
}

/// One sample for each known position, so the slowest sample is the slowest position.
/// The argument is the pegs already picked in the row.
#[divan::bench(args = ["", "11", "23"], sample_count = POSITIONS.lines().filter(|line| !line.starts_with('#')).count() as u32, sample_size = 1)]
fn a_color_hint(bencher: Bencher, picks: &str) {
    let mut positions = POSITIONS.lines().filter(|line| !line.starts_with('#')).cycle();
    let picks: Code = picks.parse().unwrap();
    bencher.bench_local(|| {
        let fields: Vec<&str> = positions.next().unwrap().split(' ').collect();
        let rules =
            Rules::new(Recipe { colors: fields[0].parse().unwrap(), ..Recipe::CLASSIC }).unwrap();
        let row = |text: &&str| Row {
            guess: text[..4].parse().unwrap(),
            feedback: Feedback { exact: text[5..].parse().unwrap(), misplaced: 0 },
        };
        let rows: Vec<Row> = fields[4..].iter().map(row).collect();
        let guesses_left = Some((rules.guesses() - rows.len()) as u8);
        Coach::new(rules).advise(
            Question { secrets: &possible_secrets(rules, &rows), picks, guesses_left },
            &unlimited,
        )
    });
}

const POSITIONS: &str = include_str!("../tests/known/color-positions.txt");

/// One sample for each number of colors and pegs, with each kind of feedback, after 0 to 2 guesses.
#[divan::bench(sample_count = 216, sample_size = 1)]
fn a_custom_color_hint(bencher: Bencher) {
    let mut number = 0;
    let position = || {
        let (colors, pegs, misplaced, guesses) =
            (2 + number % 9, 3 + number / 9 % 4, number / 36 % 2 == 1, number / 72);
        number += 1;
        let rules = Rules::new(Recipe { colors, pegs, misplaced, ..Recipe::CLASSIC }).unwrap();
        let run = Run::deal(Stage::Custom(rules), Dealer::new(1));
        let mut player = Player::new(App::new(Launch::plain(Route::ColorsStart(run), 1)));
        let keys = [
            "k".to_owned(),
            "1".repeat(usize::from(pegs * guesses.min(1))),
            "2".repeat(usize::from(pegs * (guesses / 2))),
        ]
        .concat();
        keys.chars().for_each(|key| player.send(Event::Key(Key::Char(key).into())));
        player
    };
    bencher
        .with_inputs(position)
        .bench_local_refs(|player| player.send(Event::Key(Key::F(2).into())));
}

/// On a new random board each time, with the tables still to be built.
#[divan::bench(args = [3, 4, 5], sample_count = 30, sample_size = 1)]
fn the_first_slide_hint(bencher: Bencher, size: u8) {
    let dealt = || play(Store::in_memory(), &format!("key 2; key {size}"));
    bencher.with_inputs(dealt).bench_local_refs(|player| player.send(Event::Key(Key::F(2).into())));
}

/// A data folder with 1,000 pictures, 1,000 saves and 100,000 finished games.
fn crowd(data: &Path) {
    let mut player = play(Store::at(data.into()), "key 2");
    for number in 0..1000 {
        let file = data.join(format!("photo {number}.png"));
        photograph(30 + number / 200, 30, number).save(&file).unwrap();
        player.send(Event::Dropped(file));
    }
    player.send(Event::Key(Key::Enter.into()));
    player.wait(std::time::Duration::from_secs(1));
    player.send(Event::Close);
    for number in 1..=1000 {
        fs::copy(data.join("saves/slide.toml"), data.join(format!("saves/slot-{number:03}.toml")))
            .unwrap();
    }
    let ledger: String = (0..100_000_u64)
        .map(|number| format!("{:016x}-1 ended\n", number.wrapping_mul(0x9E37_79B9_7F4A_7C15)))
        .collect();
    fs::write(data.join("deals.txt"), ledger).unwrap();
}

/// Background work is included: in a window, the screen is up before it ends.
#[divan::bench(args = ["menu", "records", "saves", "pictures", "named save", "end of a level"], sample_count = 10, sample_size = 1)]
fn from_start_up_in_a_crowded_folder(bencher: Bencher, goal: &str) {
    static DATA: OnceLock<TempDir> = OnceLock::new();
    let data = DATA.get_or_init(|| {
        let data = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        crowd(data.path());
        data
    });
    let commands = match goal {
        "menu" => "wait 0".to_owned(),
        "records" => "key r".to_owned(),
        "saves" => "key s".to_owned(),
        "pictures" => "key 2; key Enter; key i".to_owned(),
        "named save" => "key 2; key Enter; key s; key Enter".to_owned(),
        _ => format!("key 1; key k{}", "; key w".repeat(40)),
    };
    bencher.bench_local(|| play(Store::at(data.path().into()), &commands));
}
