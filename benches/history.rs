//! What a long history costs: 100,000 results and 1,000 unfinished games, beside none.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{fs, io};

use divan::Bencher;
use selectcolors::app::{Event, GameList};
use selectcolors::games::slide::{Board, Direction, Puzzle, Turn};
use selectcolors::games::{Dealer, Origin, Round, Run};
use selectcolors::host::native::disk::Disk;
use selectcolors::host::script::Player;
use selectcolors::pc::Key;
use selectcolors::pc::clock::Date;
use selectcolors::play::slide::{SlideGame, SlideMode};
use selectcolors::session::history::{self, Entry, EntryKind};
use selectcolors::session::saves::SavedGame;
use selectcolors::session::start::Start;
use selectcolors::session::{Game, GameId, Identity, PlayerData, StartedFrom, transfer};
use selectcolors::store::{PictureEntry, Storage, WriteQueue, archive};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Adds each benchmark's peak of allocated memory to the table.
#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

const DATE: Date = Date::constant(2000, 1, 1);

fn main() {
    divan::main();
}

fn unique_number() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// A game of its own each time, which two moves to the left solve, after so many of those.
fn puzzle(moves: usize) -> SlideGame {
    let seed = unique_number();
    let board: Board = "1 2 3 4 5 6 0 7 8".parse().unwrap();
    let mut run = Run::of(Puzzle::from(board), Dealer { seed, dealt: 1 }, Origin::Fresh);
    for _ in 0..moves {
        run.round.play(Turn::Shove(Direction::Left.into())).unwrap();
    }
    let identity = Identity::new(GameId(seed), StartedFrom::Own);
    SlideGame::new(identity, SlideMode::OneBoard, run, PictureEntry::default())
}

fn unfinished() -> SavedGame {
    SavedGame { name: None, date: DATE, time: 1, follows: None, game: puzzle(1).into() }
}

fn export(results: u64, games: usize) -> Vec<u8> {
    let line = |time| {
        let game = puzzle(2);
        let kind = EntryKind::Round { result: game.result().unwrap(), player: None };
        Entry { time, date: DATE, game: game.identity.id, round: 0, kind }.to_line() + "\n"
    };
    let lines: String = (1..=results).map(line).collect();
    let mut files = vec![(history::KEY.to_owned(), lines.into_bytes())];
    files
        .extend((0..games).map(|number| (format!("games/{number}.toml"), unfinished().to_bytes())));
    archive::pack(&files).unwrap()
}

fn with_data<T>(folder: &Path, work: impl FnOnce(&PlayerData) -> T) -> T {
    let queue = WriteQueue::new(Box::new(Disk::at(folder.into())) as Box<dyn Storage>);
    work(&PlayerData {
        store: &queue.store(),
        games: &GameList::default().kinds(),
        today: Date::MAX,
    })
}

fn import(folder: &Path, file: &[u8]) -> Option<usize> {
    with_data(folder, |data| transfer::import(data, "", file)).ok().map(|added| added.games)
}

/// The folders stay in `target/tmp`, so that a window can be measured on them too.
fn folder(history: &str) -> &'static Path {
    static FOLDERS: [OnceLock<PathBuf>; 2] = [OnceLock::new(), OnceLock::new()];
    let is_long = history == "long";
    FOLDERS[usize::from(is_long)].get_or_init(|| {
        let data = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("history-{history}"));
        if let Err(error) = fs::remove_dir_all(&data) {
            assert_eq!(error.kind(), io::ErrorKind::NotFound);
        }
        if is_long {
            import(&data, &export(100_000, 1000)).unwrap();
        }
        data
    })
}

fn start_puzzle(data: &Path) -> Player {
    let start = Start::Saved(unfinished());
    let mut player = Player::start(Disk::at(data.into()), start, unique_number(), |_| {});
    player.app.frame();
    player
}

fn press(player: &mut Player, key: Key) {
    player.send(Event::Key(key.into()));
    player.app.frame();
}

/// Saving is included here and below, though a window does not wait for it.
#[divan::bench(args = ["none", "long"], sample_count = 400, sample_size = 1)]
fn a_move(bencher: Bencher, history: &str) {
    let mut player = start_puzzle(folder(history));
    let mut keys = [Key::Down, Key::Up].into_iter().cycle();
    bencher.bench_local(|| press(&mut player, keys.next().unwrap()));
}

#[divan::bench(args = ["none", "long"], sample_count = 100, sample_size = 1)]
fn a_win(bencher: Bencher, history: &str) {
    let data = folder(history);
    bencher.with_inputs(|| start_puzzle(data)).bench_local_refs(|player| press(player, Key::Left));
}

/// The history is read once after each start, on another thread, while the menu is already drawn.
#[divan::bench(sample_count = 5, sample_size = 1)]
fn reading_the_long_history(bencher: Bencher) {
    let folder = folder("long");
    bencher.bench_local(|| with_data(folder, |data| history::summary(data, |_| {}).unwrap()));
}

#[divan::bench(args = [1000, 4000], sample_count = 3, sample_size = 1)]
fn the_import_of_so_many_saves(bencher: Bencher, games: usize) {
    let file = export(0, games);
    bencher
        .with_inputs(|| TempDir::new().unwrap())
        .bench_local_refs(|data| import(data.path(), &file).unwrap());
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn the_refusal_of_99_million_blank_lines(bencher: Bencher) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in
        [("selectcolors.toml", "format = 1".to_owned()), ("speed.txt", "\n".repeat(99_000_000))]
    {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let file = zip.finish().unwrap().into_inner();
    let data = TempDir::new().unwrap();
    bencher.bench_local(|| assert!(import(data.path(), &file).is_none()));
}
