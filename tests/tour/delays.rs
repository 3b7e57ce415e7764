//! Answers that come late, out of order, after their screen has closed, or not at all, and
//! storage that is slow, full or refuses.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use selectcolors::app::{Event, Request, Route};
use selectcolors::coaches::{Effort, NoCache, Question};
use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::colors::{Game, Level};
use selectcolors::games::slide::coach::Solver;
use selectcolors::games::slide::{Board, Direction, Size};
use selectcolors::games::{Challenge, Dealer, Origin, Run};
use selectcolors::host::native::files;
use selectcolors::host::script::Player;
use selectcolors::pc::Keystroke;
use selectcolors::pc::mouse::Button;
use selectcolors::store::Storage;
use selectcolors::work::{Answer, Job, PictureJob, Worker};

use crate::storage::TestStorage;
use selectcolors::play::colors::{self, ColorsMode};
use selectcolors::play::slide::table_of;
use selectcolors::play::slide::{self, SlideMode};
use selectcolors::session::start::Start;
use selectcolors::session::{NewGame, StartedFrom, history, saves};

/// A game whose host does nothing until it is told to.
struct Stalled {
    player: Player,
    storage: TestStorage,
    held: Vec<Request>,
}

impl Stalled {
    fn at(start: impl Into<Route>) -> Self {
        let storage = TestStorage::default();
        Self { player: Player::start(storage.clone(), start, 1, |_| {}), storage, held: Vec::new() }
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.held.extend(self.player.app.handle(event));
        self
    }

    /// Keys by their names, with spaces between.
    fn keys(&mut self, keys: &str) -> &mut Self {
        let strokes = keys.split_whitespace().map(|name| name.parse::<Keystroke>().unwrap());
        strokes.fold(self, |game, stroke| game.send(Event::Key(stroke)))
    }

    fn catch_up(&mut self) -> &mut Self {
        self.player.serve(std::mem::take(&mut self.held));
        self
    }

    /// Takes the jobs that have been asked for.
    fn jobs(&mut self) -> Vec<(u64, Job)> {
        let job = |request| {
            if let Request::Work(ticket, job) = request { Some((ticket, job)) } else { None }
        };
        self.held
            .extract_if(.., |request| matches!(request, Request::Work(..)))
            .filter_map(job)
            .collect()
    }

    /// Job and answer both go as bytes, as they would to a worker that shares no memory.
    fn answer(&mut self, (ticket, job): (u64, Job)) -> &mut Self {
        let job = postcard::from_bytes(&postcard::to_allocvec(&job).unwrap()).unwrap();
        let answer =
            postcard::to_allocvec(&Worker::new(NoCache, OneThread).answer(job, &|| false)).unwrap();
        self.send(Event::Worked(ticket, Some(postcard::from_bytes::<Answer>(&answer).unwrap())))
    }

    fn is_cancelled(&self, ticket: u64) -> bool {
        self.held.iter().any(|request| matches!(request, &Request::Cancel(own) if own == ticket))
    }

    fn text(&mut self) -> String {
        self.player.app.labels().iter().map(|label| format!("{} ", label.text)).collect()
    }

    #[track_caller]
    fn sees(&mut self, words: &str, is_expected: bool) -> &mut Self {
        // The lines of neighboring paragraphs are mixed in the text, but whole in the speech.
        let text = self.text() + " " + &self.player.app.passages().join(" ");
        assert_eq!(text.contains(words), is_expected, "{words:?} in: {text}");
        self
    }

    fn solve_the_puzzle(&mut self) -> &mut Self {
        let text = self.text();
        let code = text.split("Code ").nth(1).unwrap().split(' ').next().unwrap();
        let Ok(Challenge::Slide(board)) = code.parse() else { panic!("{text}") };
        let moves =
            Solver::build(Size::EASY, &OneThread).solve(board, &unlimited, &OneThread).moves;
        moves.into_iter().fold(self, |game, direction| game.keys(direction.name()))
    }

    /// The games and the best ten of the smallest puzzle, as they are stored.
    fn stored_results(&self) -> (u32, usize) {
        let table = self
            .storage
            .with_data(|data| history::read(data, |all| all.records.table(&table_of(Size::EASY))));
        (table.games, table.best.len())
    }

    fn saves_written(&self) -> usize {
        self.storage
            .written
            .borrow()
            .iter()
            .filter(|key| key.starts_with("games/") && key.ends_with(".toml"))
            .count()
    }

    fn click(&mut self, name: &str) -> &mut Self {
        let buttons = self.player.app.buttons();
        let (area, _) = buttons
            .iter()
            .find(|button| button.1 == name)
            .unwrap_or_else(|| panic!("no {name} in {buttons:?}"));
        self.send(Event::PointerMoved(area.center()));
        for is_down in [true, false] {
            self.send(Event::Button { button: Button::Left, is_down });
        }
        self.player.skip(Duration::from_millis(400));
        self
    }

    fn drop_file(&mut self, path: &str) -> &mut Self {
        self.send(Event::Dropped(files::offer(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))))
    }
}

fn given(game: NewGame) -> Start {
    Start::Given { game, from: StartedFrom::Own, resumes: false }
}

fn colors() -> Stalled {
    let game = Game::with_secret(Level::FIRST.into(), "DXGV".parse().unwrap()).unwrap();
    let run = Run::of(game, Dealer::new(1), Origin::Chosen);
    let mut game = Stalled::at(given(colors::start::given(ColorsMode::Levels, run)));
    game.keys("k");
    game
}

fn slide() -> Stalled {
    let board: Board = "4 1 3 7 2 5 0 8 6".parse().unwrap();
    let run = Run::of(board.into(), Dealer::new(1), Origin::Chosen);
    Stalled::at(given(slide::start::given(SlideMode::OneBoard, run, None)))
}

#[test]
fn the_two_parts_of_a_color_hint_may_come_in_either_order() {
    let mut game = colors();
    let [count, advice] = game.keys("F2 F2").sees("Thinking", true).jobs().try_into().ok().unwrap();
    game.answer(advice)
        .sees("Thinking", true)
        .answer(count)
        .sees("256 secrets fit", true)
        .sees("Best guess", true);
}

/// After two guesses at 8 colors, 5 pegs and the second count, where a thorough search is slow.
fn large_mastermind() -> Stalled {
    let Ok(Challenge::Colors(game)) = "7V1FG-XND2".parse() else { panic!("a color game's code") };
    let run = Run::of(game, Dealer::new(1), Origin::Chosen);
    let mut game = Stalled::at(given(colors::start::given(ColorsMode::Custom, run)));
    game.keys("1 1 2 2 3 Enter 3 4 4 5 6 Enter");
    game
}

#[test]
fn a_slow_color_hint_settles_for_a_quick_guess_which_then_stays() {
    let mut game = large_mastermind();
    let [count, quick] = game.keys("F2 F2").jobs().try_into().ok().unwrap();
    let thorough = game.answer(count).answer(quick).sees("Thinking", true).jobs().remove(0);
    let shown = game.wait(300).sees("A good guess", true).text();
    assert_eq!(game.answer(thorough).text(), shown);
}

#[test]
fn a_review_has_a_verdict_for_every_row_before_any_long_search() {
    let mut game = large_mastermind();
    game.keys("7 8 8 1 2 Enter 5 8 2 7 3 Enter").catch_up().wait(5000).keys("F2");
    let mut efforts = Vec::new();
    while let Some((ticket, job)) = game.jobs().pop() {
        let Job::Coach(Question::Review(_, effort)) = job else { panic!("only reviews are asked") };
        game.sees("Thinking", effort == Effort::Quick).answer((ticket, job));
        efforts.push(effort == Effort::Quick);
    }
    assert!(efforts.len() > 4 && efforts.iter().filter(|&&is_quick| is_quick).count() == 4);
}

#[cfg(feature = "heic")]
#[test]
fn a_heic_file_shows_its_own_preview_while_it_is_decoded() {
    let colors_after = |path| {
        let mut game = slide();
        game.catch_up().drop_file(path);
        let reads = game.held.extract_if(.., |request| matches!(request, Request::Files(..)));
        let reads: Vec<_> = reads.collect();
        for read in reads {
            let Request::Files(ticket, query) = read else { unreachable!() };
            game.send(Event::Fetched(ticket, files::answer(query)));
        }
        let is_preview = |(_, job): &(u64, Job)| {
            matches!(job, Job::Picture(PictureJob::OwnPreview(_) | PictureJob::Thumbnail(..)))
        };
        while let Some(job) = game.jobs().pop().filter(is_preview) {
            game.answer(job);
        }
        game.wait(200).sees("Opening", true).player.app.frame().palette.colors().to_owned()
    };
    let puzzles_own = slide().catch_up().player.app.frame().palette.colors().to_owned();
    assert_ne!(colors_after("tests/known/everyday/with-preview.heic"), puzzles_own);
    assert_eq!(colors_after("tests/known/everyday/display-p3.heic"), puzzles_own);
}

#[test]
fn a_hint_that_comes_after_a_move_is_cancelled_and_never_shown() {
    let mut game = slide();
    let stale = game.keys("F2").jobs().remove(0);
    assert!(game.keys("Down").is_cancelled(stale.0));
    let fresh = game.keys("F2").jobs().remove(0);
    game.answer(stale).sees("Thinking", true).answer(fresh).sees("5 moves to go", true);
}

fn far_puzzle(size: Size, seed: u64) -> (Stalled, Board) {
    let board = Board::shuffled(size, &mut Dealer::new(seed).next_dice());
    let run = Run::of(board.into(), Dealer::new(1), Origin::Chosen);
    (Stalled::at(given(slide::start::given(SlideMode::OneBoard, run, None))), board)
}

impl Stalled {
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.player.skip(Duration::from_millis(milliseconds));
        self
    }

    /// The way of the hint on show, and the moves that it says are left.
    fn hint(&mut self) -> (Direction, usize) {
        let text = self.text();
        let (before, _) =
            text.split_once(" moves to go").or(text.split_once(" move to go")).expect(&text);
        let (way, moves) = before.rsplit_once(". ").unwrap();
        let direction =
            Direction::ALL.into_iter().find(|direction| way.ends_with(direction.name()));
        (direction.expect(&text), moves.parse().unwrap())
    }
}

#[test]
fn a_slow_hint_begins_as_a_quick_plan_whose_move_stays_while_its_way_gets_shorter() {
    let mut worker = Worker::new(NoCache, OneThread);
    let mut moves_saved = 0;
    for seed in 0..6 {
        let (mut game, _) = far_puzzle(Size::MEDIUM, seed);
        let quick = game.keys("F2").sees("Thinking", true).wait(60).sees("optimal", false).hint();
        while let Some((ticket, job)) = game.jobs().pop() {
            game.send(Event::Worked(ticket, Some(worker.answer(job, &|| false))));
            assert_eq!(game.hint().0, quick.0);
        }
        moves_saved += quick.1 - game.hint().1;
    }
    assert!(moves_saved > 0);
}

#[test]
fn hints_lead_home_and_meet_no_board_twice_however_late_their_searches_end() {
    let mut worker = Worker::new(NoCache, OneThread);
    for (size, delay) in
        [(Size::MEDIUM, 1), (Size::MEDIUM, 3), (Size::MEDIUM, 999), (Size::HARD, 2)]
    {
        let (mut game, mut board) = far_puzzle(size, delay as u64);
        let mut met = vec![board];
        let mut pending = Vec::new();
        let mut promised = usize::MAX;
        while !board.is_solved() {
            pending.extend(game.keys("F2").wait(60).jobs());
            if met.len() % delay == 0 {
                for (ticket, job) in std::mem::take(&mut pending) {
                    game.send(Event::Worked(ticket, Some(worker.answer(job, &|| false))));
                }
            }
            let (direction, moves_left) = game.hint();
            assert!(moves_left < std::mem::replace(&mut promised, moves_left));
            board = board.after(direction).unwrap();
            assert!(!met.contains(&board));
            met.push(board);
            game.keys(direction.name());
        }
        game.wait(900).sees("Solved", true);
    }
}

#[test]
fn show_me_waits_for_the_search_and_plays_no_quick_plan() {
    let (mut game, _) = far_puzzle(Size::MEDIUM, 1);
    game.keys("F2").wait(60).sees("moves to go", true).keys("m").wait(900).sees("Thinking", true);
    game.catch_up().sees("(optimal)", true);
}

#[test]
fn an_answer_waits_under_another_screen_and_is_dropped_once_its_own_has_closed() {
    let mut game = slide();
    let job = game.keys("F2 F1").jobs().remove(0);
    game.answer(job).keys("Esc").sees("6 moves to go", true);

    let mut game = colors();
    let job = game.keys("d x g v F2").jobs().remove(0);
    assert!(game.keys("Esc").is_cancelled(job.0));
    game.answer(job).sees("Level 1 cleared", true);
}

#[test]
fn a_job_that_fails_is_reported_and_can_be_asked_for_again() {
    for (mut game, keys, answer) in
        [(colors(), "F2", "256 secrets"), (slide(), "F2", "6 moves to go")]
    {
        let ticket = game.keys(keys).jobs().remove(0).0;
        game.send(Event::Worked(ticket, None))
            .sees("could not answer", true)
            .sees("Thinking", false);
        game.keys(keys).catch_up().sees(answer, true);
    }
}

#[test]
fn a_picture_that_arrives_after_cancel_changes_nothing() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icon/selectcolors.png");
    let mut game = slide();
    let before = game.player.app.frame().clone();
    game.send(Event::Dropped(files::offer(path.into()))).keys("Esc").catch_up();
    assert!(*game.player.app.frame() == before && game.storage.list("library").is_empty());
}

#[test]
fn while_the_store_says_nothing_play_goes_on_and_the_menu_is_right() {
    let mut game = Stalled::at(Route::Menu);
    game.keys("1 k w w w w w e").sees("Continue: Level 1, guess 2", true);
    game.keys("s").sees("Loading", true).catch_up().sees("Level 1, guess 2", true);
    assert_eq!(game.saves_written(), 1, "only the latest move is written");
}

#[test]
fn a_late_word_from_the_store_does_not_undo_a_newer_move() {
    let mut game = Stalled::at(Route::Menu);
    let stale = std::mem::take(&mut game.keys("1 k w e").held);
    game.keys("1 w w w w").player.serve(stale);
    game.keys("e").sees("Continue: Level 1, guess 2", true);
}

#[test]
fn a_place_that_is_judged_after_the_player_has_moved_on_is_kept_without_a_prompt() {
    let mut game = Stalled::at(Route::Menu);
    game.keys("2").solve_the_puzzle().keys("Enter").catch_up().sees("best ten", false);
    assert_eq!(game.stored_results(), (1, 1));
}

#[test]
fn a_change_waits_for_its_save() {
    let mut game = slide();
    game.keys("Down PageDown s Enter").sees("Saving...", true).sees("Saved as", false);
    game.catch_up().sees("Saved as", true);
}

#[test]
fn a_win_is_counted_once_whichever_of_its_files_fails_first() {
    let moods = [("", ErrorKind::StorageFull), ("history", ErrorKind::PermissionDenied)];
    for refusal in moods {
        let mut game = Stalled::at(Route::Menu);
        game.storage.refusal.set(Some(refusal));
        game.keys("2")
            .solve_the_puzzle()
            .catch_up()
            .sees("No. 1 in the best ten", true)
            .sees("Not saving", true);
        game.keys("Esc Enter r Right Right")
            .catch_up()
            .catch_up()
            .sees("1 Player", true)
            .sees("Not saving", true);
        game.storage.refusal.set(None);
        game.catch_up().sees("Not saving", false);
        assert_eq!(game.stored_results(), (1, 1), "{refusal:?}");
    }
}

#[test]
fn nothing_is_written_or_called_a_failure_while_another_copy_has_the_lock() {
    let mut game = slide();
    game.storage.is_locked.set(true);
    game.keys("Down l").catch_up().sees("3x3", true).sees("Not saving", false);
    assert!(game.storage.written.borrow().is_empty());
    game.storage.is_locked.set(false);
    assert_eq!(game.catch_up().saves_written(), 1);
}

#[test]
fn a_word_that_an_input_method_has_not_finished_is_shown_and_accepted() {
    let mut game = slide();
    game.keys("s V á n Space").send(Event::Composing("mới".into())).sees("Ván mới", true);
    game.keys("Enter").catch_up().sees("Saved as Ván mới", true);
}

const EXPORT: &str = "tests/stored/format-1.1-every-file/exports/selectcolors-2026-12-26-001.zip";

#[test]
fn an_import_onto_a_full_disk_says_so_and_can_be_made_again() {
    for full_at in ["", "games", "history", "settings"] {
        let mut game = Stalled::at(Route::Menu);
        game.click("Settings").storage.refusal.set(Some((full_at, ErrorKind::StorageFull)));
        game.drop_file(EXPORT)
            .catch_up()
            .sees("not finished", true)
            .sees("full", true)
            .sees("Added", false);
        game.storage.refusal.set(None);
        game.keys("Enter").drop_file(EXPORT).catch_up().sees("Added", true);
        assert_eq!(game.storage.with_data(saves::all).len(), 16, "{full_at}");
    }
}

#[test]
fn an_import_brings_its_settings_though_the_player_has_left() {
    let mut game = Stalled::at(Route::Menu);
    game.click("Settings").drop_file(EXPORT);
    let Some(Request::Files(ticket, query)) = game.held.pop() else {
        panic!("the file is not read")
    };
    game.send(Event::Fetched(ticket, files::answer(query)));
    game.keys("Esc").catch_up().sees("Added", true);
    assert!(game.player.app.window_settings().scan_lines);
}

#[test]
fn an_export_that_cannot_be_written_fails_once() {
    let mut game = Stalled::at(Route::Menu);
    game.storage.refusal.set(Some(("exports", ErrorKind::PermissionDenied)));
    game.click("Settings").click("Export data").catch_up().sees("have permission", true);
    game.catch_up().catch_up().sees("Not saving", false);
    assert_eq!(game.storage.written.borrow().len(), 1);
}
