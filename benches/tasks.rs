//! How long the player waits: for a photograph, a folder, a hint, and screens with a lot behind them.
//! Each starts from nothing, with no table or memo left by the run before.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use divan::Bencher;
use image::{Rgb, RgbImage};
use selectcolors::app::{Event, Route};
use selectcolors::coaches::{Effort, NoCache};
use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::colors::coach::{Coach, Position};
use selectcolors::games::colors::{Feedback, Pegs, Row, RuleOptions, Rules, Transcript, Variant};
use selectcolors::games::slide::coach::method;
use selectcolors::games::slide::{Board, Direction, Puzzle, Shove, Size, Timing, Turn};
use selectcolors::games::{Dealer, Origin, Round, Run};
use selectcolors::host::native::disk::Disk;
use selectcolors::host::native::files;
use selectcolors::host::script::{Command, Player};
use selectcolors::pc::Key;
use selectcolors::play::colors::{self, ColorsMode};
use selectcolors::play::slide::{self, SlideMode};
use selectcolors::session::StartedFrom;
use selectcolors::session::start::Start;
use selectcolors::store::{Memory, Storage};
use selectcolors::work::{Job, Worker};
use tempfile::TempDir;

/// Adds each benchmark's peak of allocated memory, on its own thread, to the table.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

/// Starts at the menu, carries out commands with `;` between them, and draws the result.
fn play(storage: impl Storage + 'static, commands: &str) -> Player {
    let mut player = {
        static SEED: AtomicU64 = AtomicU64::new(1);
        Player::start(storage, Route::Menu, SEED.fetch_add(1, Ordering::Relaxed), |_| {})
    };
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
        play(Disk::at(data.path().into()), &format!("drop {}", file.display()))
    });
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn a_folder_of_5000_files(bencher: Bencher) {
    let folder = TempDir::new().unwrap();
    for number in 0..5000 {
        fs::write(folder.path().join(format!("IMG_{number}.jpg")), "").unwrap();
    }
    let browser = || play(Memory::default(), "key 2; key i; key o");
    bencher.with_inputs(browser).bench_local_refs(|player| {
        player.send(Event::Dropped(files::offer(folder.path().into())));
        player.app.frame();
    });
}

/// One sample for each known position, so the slowest sample is the slowest position.
/// The argument is the pegs already picked in the row.
#[divan::bench(args = ["", "11", "23"], sample_count = POSITIONS.lines().filter(|line| !line.starts_with('#')).count() as u32, sample_size = 1)]
fn a_color_hint(bencher: Bencher, picks: &str) {
    let mut positions = POSITIONS.lines().filter(|line| !line.starts_with('#')).cycle();
    let picks: Pegs = picks.parse().unwrap();
    bencher.bench_local(|| {
        let fields: Vec<&str> = positions.next().unwrap().split(' ').collect();
        let rules =
            Rules::new(RuleOptions { colors: fields[0].parse().unwrap(), ..RuleOptions::CLASSIC })
                .unwrap();
        let row = |text: &&str| Row {
            guess: text[..4].parse().unwrap(),
            feedback: Feedback { exact: text[5..].parse().unwrap(), misplaced: 0 },
        };
        let rows: Vec<Row> = fields[4..].iter().map(row).collect();
        let guesses_left = Some((rules.guesses() - rows.len()) as u8);
        Coach::new(rules).advise(
            Position {
                secrets: &Transcript { rules, rows }.possible_secrets(),
                picks,
                guesses_left,
            },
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
        let colors = 2 + number % 9;
        let pegs = 3 + number / 9 % 4;
        let misplaced = number / 36 % 2 == 1;
        let guesses = number / 72;
        number += 1;
        let rules =
            Rules::new(RuleOptions { colors, pegs, misplaced, ..RuleOptions::CLASSIC }).unwrap();
        let game = colors::start::of_variant(
            ColorsMode::Custom,
            Variant::Custom(rules),
            Some(Dealer::new(1)),
        );
        let mut player = Player::start(Memory::default(), Start::New(game), 1, |_| {});
        let keys = [
            "1".repeat(usize::from(pegs * guesses.min(1))),
            "2".repeat(usize::from(pegs * (guesses / 2))),
        ]
        .concat();

        for key in keys.chars() {
            player.send(Event::Key(Key::Char(key).into()));
        }
        player
    };
    bencher
        .with_inputs(position)
        .bench_local_refs(|player| player.send(Event::Key(Key::F(2).into())));
}

/// At level 4 after a wasted guess, when no win is sure and the best chance must be proved.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn the_slowest_color_hint(bencher: Bencher) {
    let rules = Rules::new(RuleOptions { colors: 7, ..RuleOptions::CLASSIC }).unwrap();
    let row = Row { guess: "1111".parse().unwrap(), feedback: Feedback { exact: 1, misplaced: 0 } };
    let transcript = Transcript { rules, rows: vec![row; 2] };
    bencher.bench_local(|| {
        first_answer(Job::advise(transcript.clone(), Pegs::default(), Effort::Quick).job)
    });
}

/// At 10 colors and 6 pegs, without and with Mastermind's second count.
#[divan::bench(args = [false, true], sample_count = 10, sample_size = 1)]
fn the_first_row_of_the_largest_review(bencher: Bencher, misplaced: bool) {
    let rules =
        Rules::new(RuleOptions { colors: 10, pegs: 6, misplaced, ..RuleOptions::CLASSIC }).unwrap();
    let guess = "112233".parse().unwrap();
    let feedback = rules.judge(&guess, &"145678".parse().unwrap());
    let transcript = Transcript { rules, rows: vec![Row { guess, feedback }] };
    bencher.bench_local(|| first_answer(Job::review(transcript.clone(), Effort::Quick).job));
}

fn first_answer(job: Job) -> impl Sized {
    Worker::new(NoCache, OneThread).answer(job, &|| false)
}

/// On a new random board each time, with the tables still to be built.
#[divan::bench(args = [3, 4, 5], sample_count = 30, sample_size = 1)]
fn the_first_slide_hint(bencher: Bencher, size: u8) {
    let dealt = || play(Memory::default(), &format!("key 2; key {size}"));
    bencher.with_inputs(dealt).bench_local_refs(|player| player.send(Event::Key(Key::F(2).into())));
}

/// The second hint of a run, so that the tables are built: on a hardest 4x4, and an ordinary 5x5.
#[divan::bench(args = ["0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1", "3 19 14 7 18 23 20 12 6 21 0 1 17 10 24 16 15 11 9 13 5 22 4 8 2"], sample_count = 5, sample_size = 1)]
fn a_hard_slide_hint_on_one_core(bencher: Bencher, board: &str) {
    let board = board.parse::<Board>().unwrap();
    let mut worker = Worker::new(NoCache, OneThread);
    worker.coaches.solver(board.size());
    bencher.bench_local(|| worker.answer(Job::solve(board).job, &|| false));
}

/// Each sample plans for the next tile of a 10x10.
#[divan::bench(sample_count = 1000, sample_size = 1)]
fn a_step_of_teach_me(bencher: Bencher) {
    let size = Size::new(10, 10).unwrap();
    let mut dice = Dealer::new(1).next_dice();
    let mut board = Board::solved(size);
    bencher.bench_local(|| {
        if board.is_solved() {
            board = Board::shuffled(size, &mut dice);
        }
        for step in method::next_steps(board).iter() {
            board = board.after_all(&step.moves);
        }
    });
}

/// One move, saved and drawn, after so many others.
#[divan::bench(args = [100, 50_000], sample_count = 400, sample_size = 1)]
fn a_slide_move_after(bencher: Bencher, moves: usize) {
    let data = TempDir::new().unwrap();
    let start =
        Board::solved(Size::MEDIUM).after(Shove { direction: Direction::Down, tiles: 3 }).unwrap();
    let mut puzzle = Puzzle::new(start, Timing::Countdown);
    let directions = [Direction::Right, Direction::Left].repeat(moves / 2);
    for direction in directions {
        puzzle.play(Turn::Shove(direction.into())).unwrap();
    }
    let run = Run::of(puzzle, Dealer::new(1), Origin::Fresh);
    let game = slide::start::given(SlideMode::OneBoard, run, None);
    let route = Start::Given { game, from: StartedFrom::Own, resumes: false };
    let mut player = Player::start(Disk::at(data.path().into()), route, 1, |_| {});
    let mut keys = [Key::Right, Key::Left].into_iter().cycle();
    bencher.bench_local(|| {
        player.send(Event::Key(keys.next().unwrap().into()));
        player.app.frame();
    });
}

/// Eight photographs of 108 megapixels in `pictures/`.
#[divan::bench(args = ["first", "second"], sample_count = 3, sample_size = 1)]
fn a_visit_to_large_photographs(bencher: Bencher, visit: &str) {
    let data = TempDir::new().unwrap();
    let file = |number| data.path().join(format!("pictures/{number}.jpg"));
    fs::create_dir(data.path().join("pictures")).unwrap();
    photograph(12_000, 9_000, 0).save(file(0)).unwrap();
    for number in 1..8 {
        fs::hard_link(file(0), file(number)).unwrap();
    }
    let look = || play(Disk::at(data.path().into()), "key 2; key i; key End");
    look();
    let prepare =
        || (visit == "first").then(|| fs::remove_dir_all(data.path().join("cache")).unwrap());
    bencher.with_inputs(prepare).bench_local_values(|_| look());
}

/// A data folder with 1,000 pictures and 1,000 named saves.
fn crowd(data: &Path) {
    let mut player = play(Disk::at(data.into()), "key 2");
    for number in 0..1000 {
        let file = data.join(format!("photo {number}.png"));
        photograph(30 + number / 200, 30, number).save(&file).unwrap();
        player.send(Event::Dropped(files::offer(file)));
    }
    for key in [Key::Enter, Key::Up, Key::Down, Key::Char('s'), Key::Enter] {
        player.send(Event::Key(key.into()));
    }
    player.close();
    let save = fs::read_dir(data.join("named")).unwrap().next().unwrap().unwrap().path();
    for number in 1..1000 {
        fs::copy(&save, data.join(format!("named/{number}.toml"))).unwrap();
    }
}

/// Background work is included: in a window, the screen is up before it ends.
#[divan::bench(args = ["saves", "pictures", "named save"], sample_count = 10, sample_size = 1)]
fn from_start_up_in_a_crowded_folder(bencher: Bencher, goal: &str) {
    static DATA: OnceLock<TempDir> = OnceLock::new();
    let data = DATA.get_or_init(|| {
        let data = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        crowd(data.path());
        data
    });
    let commands = match goal {
        "saves" => "key s",
        "pictures" => "key 2; key Enter; key i",
        _ => "key 2; key Enter; key s; key Enter",
    };
    bencher.bench_local(|| play(Disk::at(data.path().into()), commands));
}
