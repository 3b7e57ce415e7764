//! A data folder that a sync tool, or another version of the game, also writes to.

use std::fs;

use selectcolors::games::slide::Size;
use tempfile::TempDir;

use crate::backup::{carry, two_homes};
use crate::data::{files_in, records, saved_games, saved_moves};
use crate::driver::Driver;
use crate::pictures::{GREEN, RED, blocks};
use crate::records::solve;
use crate::slide::{EASY, board, make_a_move};
use selectcolors::play::slide::table_of;

#[test]
fn a_daily_goes_on_with_its_clock_whatever_an_old_index_says() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--daily"]);
    make_a_move(&mut game);
    let left = board(game.send("wait 60000"));
    drop(game);
    fs::write(home.path().join("data/games/index.txt"), "0000000000000001 slide own auto\n")
        .unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--daily"]);
    assert_eq!(board(game.sees("7:00")), left);
}

#[test]
fn a_conflicted_copy_of_a_save_can_be_played_on_finished_and_deleted() {
    for is_finished in [true, false] {
        let home = TempDir::new().unwrap();
        Driver::start_in(home.path(), &["slide", "--board", EASY]).send("key Down");
        let file = files_in(home.path(), "games").remove(0);
        let name = format!("{} (conflicted copy).toml", file.file_stem().unwrap().display());
        fs::rename(&file, file.with_file_name(name)).unwrap();
        let mut game = Driver::start_in(home.path(), &[]);
        game.continue_puzzle().send("key Down").labels();
        assert_eq!((files_in(home.path(), "games").len(), saved_moves(home.path())), (1, 2));
        if is_finished {
            solve(&mut game).labels();
        } else {
            game.back_to_menu().my_games().delete_game().labels();
        }
        assert!(files_in(home.path(), "games").is_empty());
    }
}

#[test]
fn the_results_and_pictures_of_conflicted_copies_are_united() {
    let [a, b] = two_homes();
    for (home, name, color) in [(&a, "red.png", RED), (&b, "green.png", GREEN)] {
        let file = blocks(&home.path().join(name), &[color]);
        solve(Driver::start_in(home.path(), &[]).drop_file(&file).press("Play"));
    }
    let [here, there] = [&a, &b].map(|home| home.path().join("data"));
    fs::copy(there.join("history.txt"), here.join("history (conflicted copy).txt")).unwrap();
    for file in fs::read_dir(there.join("library")).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap().replace("index", "index-LAPTOP");
        fs::copy(file.path(), here.join("library").join(name)).unwrap();
    }
    fs::write(here.join("history notes.txt"), "Mai won twice").unwrap();

    let mut game = Driver::start_in(a.path(), &["slide", "--seed", "1"]);
    game.press("Pictures...").send("key End").sees("Red").sees("Green");
    assert_eq!(records(a.path(), table_of(Size::EASY)).wins, 2);
    assert!(here.join("merged/history (conflicted copy).txt").exists());
    assert!(here.join("history notes.txt").exists());
}

#[test]
fn a_save_from_a_newer_version_stays_in_place_and_travels_with_an_export() {
    let [a, b] = two_homes();
    Driver::start_in(a.path(), &["slide", "--board", EASY]).send("key Down");
    let file = files_in(a.path(), "games").remove(0);
    let newer = fs::read_to_string(&file).unwrap().replacen("format = ", "format = 9", 1);
    fs::write(&file, &newer).unwrap();
    Driver::start_in(a.path(), &[]).my_games().sees("1 more game needs a newer version");
    for _ in 0..2 {
        carry(&a, &b);
    }
    for home in [&a, &b] {
        let files = files_in(home.path(), "games");
        let texts: Vec<_> = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        assert_eq!(texts, [newer.as_str()]);
    }
}

#[test]
fn what_was_set_aside_is_exported_and_is_taken_back_once_it_can_be_read() {
    let [a, b] = two_homes();
    Driver::start_in(a.path(), &["slide", "--board", EASY]).send("key Down");
    let file = files_in(a.path(), "games").remove(0);
    let good = fs::read_to_string(&file).unwrap();
    fs::write(&file, &good[..good.len() / 2]).unwrap();
    Driver::start_in(a.path(), &[]).sees("set-aside");
    carry(&a, &b);
    let damaged = files_in(b.path(), "set-aside").remove(0);
    assert_eq!(fs::read_to_string(&damaged).unwrap(), good[..good.len() / 2]);

    fs::write(&damaged, good).unwrap();
    Driver::start_in(b.path(), &[]).sees("Continue: 3x3");
    assert_eq!((saved_games(b.path()).len(), files_in(b.path(), "set-aside").len()), (1, 0));
}
