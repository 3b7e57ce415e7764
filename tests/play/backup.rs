//! Export and import of all of a player's data.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use selectcolors::games::slide::Size;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::data::{home_with, last_export, records, saved_games, saved_moves, stored};
use crate::driver::{Driver, project_file};
use crate::records::solve;
use crate::slide::{EASY, board, make_a_move};
use crate::speed::speed_solve;
use selectcolors::play::colors::tables::levels;
use selectcolors::play::slide::table_of;

const MARK: (&str, &str) = ("selectcolors.toml", "format = 1");

pub fn settings(home: &Path) -> Driver {
    let mut game = Driver::start_in(home, &["--lang", "en"]);
    game.press("Settings");
    game
}

pub fn export(home: &Path) -> PathBuf {
    settings(home).press("Export data").sees("Saved");
    last_export(home)
}

pub fn carry(from: &TempDir, to: &TempDir) {
    settings(to.path()).drop_file(&export(from.path())).sees("Added");
}

pub fn two_homes() -> [TempDir; 2] {
    [TempDir::new().unwrap(), TempDir::new().unwrap()]
}

fn zip_of(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_export_brings_everything_to_an_empty_folder() {
    let from = home_with("format-1");
    let to = TempDir::new().unwrap();
    carry(&from, &to);
    let saves = |home: &TempDir| {
        let mut saves: Vec<_> =
            saved_games(home.path()).iter().map(|save| save.to_bytes()).collect();
        saves.sort();
        saves
    };
    assert_eq!(saves(&from).len(), 4);
    assert!(!records(from.path(), levels()).best.is_empty());
    assert_eq!(saves(&from), saves(&to));
    for table in [levels(), table_of(Size::EASY)] {
        assert_eq!(records(from.path(), table.clone()), records(to.path(), table));
    }
    let picture = |home: &TempDir| fs::read(home.path().join("data/library/c309331e15b4e170.png"));
    assert_eq!(picture(&from).unwrap(), picture(&to).unwrap());
    assert_eq!(stored(to.path()).store().settings().volume, 80);
}

#[test]
fn an_import_adds_to_what_is_there_and_a_second_one_adds_nothing() {
    let homes = two_homes();
    for home in &homes {
        let mut game = Driver::start_in(home.path(), &["slide"]);
        make_a_move(solve(&mut game).press("Continue").press("OK"));
    }
    let file = export(homes[0].path());
    let home = homes[1].path();
    let own = saved_games(home).remove(0);
    for news in ["Added 1 result, 1 saved game", "Added 0 results, 0 saved games"] {
        settings(home).drop_file(&file).sees(news);
        let table = records(home, table_of(Size::EASY));
        assert_eq!((table.wins, table.best.len(), saved_games(home).len()), (2, 2, 2));
        assert!(saved_games(home).iter().any(|saved| saved.to_bytes() == own.to_bytes()));
    }
}

#[test]
fn dailies_that_go_there_and_back_count_once() {
    let [a, b] = two_homes();
    for day in 1..=3 {
        solve(Driver::start_in(a.path(), &[]).on_day(day).daily_puzzle());
    }
    solve(&mut Driver::start_in(b.path(), &["slide"]));
    carry(&a, &b);
    carry(&b, &a);
    for home in [a, b] {
        let wins = [Size::EASY, Size::MEDIUM].map(|size| records(home.path(), table_of(size)).wins);
        assert_eq!(wins, [1, 3]);
    }
}

#[test]
fn an_ongoing_game_is_kept_at_its_furthest_or_twice_if_it_has_parted() {
    let [a, b] = two_homes();
    let play = |home: &TempDir, keys: &str| {
        Driver::start_in(home.path(), &["slide"]).press("Continue").send(keys);
    };
    Driver::start_in(a.path(), &["slide", "--board", EASY]).send("key Down");
    carry(&a, &b);
    play(&a, "key Down");
    carry(&b, &a);
    carry(&a, &b);
    for home in [&a, &b] {
        assert_eq!((saved_games(home.path()).len(), saved_moves(home.path())), (1, 2));
    }
    play(&a, "key Left");
    play(&b, "key Up");
    carry(&a, &b);
    assert_eq!(saved_games(b.path()).len(), 2);
}

#[test]
fn an_imported_daily_goes_on_where_it_was_left() {
    let [a, b] = two_homes();
    let mut game = Driver::start_in(a.path(), &["slide", "--daily"]);
    make_a_move(&mut game);
    let left = board(&mut game);
    drop(game);
    carry(&a, &b);
    assert_eq!(board(Driver::start_in(b.path(), &[]).daily_puzzle()), left);
}

#[test]
fn older_speed_times_stay_older_and_a_day_won_on_time_stays_so() {
    let [a, b] = two_homes();
    let session =
        |home: &TempDir| Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]);
    speed_solve(session(&a).on_day(1), 1100);
    speed_solve(session(&b).on_day(2), 2200);
    solve(Driver::start_in(a.path(), &[]).on_day(3).daily_puzzle());
    solve(Driver::start_in(b.path(), &[]).on_day(4).send("paste #game=slide&daily=2026-12-03"));
    settings(a.path()).press("CRT scan lines: On");
    carry(&a, &b);
    session(&b).sees("Single 22.00 11.00");
    Driver::start_in(b.path(), &[]).on_day(4).sees("1-day streak");
    assert!(stored(b.path()).store().settings().window.scan_lines);
}

#[test]
fn an_export_that_was_zipped_again_reads_like_the_first() {
    for name in ["export", "in-a-folder", "backslashes", "stray-files"] {
        let home = TempDir::new().unwrap();
        let mut game = settings(home.path());
        game.drop_file(&project_file(&format!("tests/known/exports/{name}.zip")));
        game.sees("1 saved game and 1 picture").back_to_menu().on_day(26).sees("2-day streak");
        game.statistics().sees("3x3 1 1").sees("4x4 2 2");
        game.back_to_menu().my_games().sees("Two players");
        let mut speed = Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]);
        speed.sees("11.00").sees("Avg 5 13.00");
    }
}

#[test]
fn a_damaged_oversized_newer_or_escaping_file_is_refused_and_changes_nothing() {
    let whole = fs::read(export(home_with("format-1").path())).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.windows(4).position(|word| word == b"IDAT").unwrap() + 8] ^= 1;
    let cases = [
        (b"Dear Mai".to_vec(), "not a file that Export"),
        (zip_of(&[("holiday.txt", "")]), "not a file that Export"),
        (whole[..whole.len() / 2].to_vec(), "is damaged or incomplete. Try exporting it again."),
        (flipped, "damaged"),
        (fs::read(project_file("tests/known/exports/damaged-picture.zip")).unwrap(), "library/"),
        (zip_of(&[MARK, ("saves/1.toml", "format = 1")]), "saves/1.toml"),
        (zip_of(&[(MARK.0, "format = 99")]), "newer"),
        (zip_of(&[MARK, ("records.toml", &" ".repeat(20_000_000))]), "MB"),
        (zip_of(&[MARK, ("speed.txt", &"\n".repeat(12_000_000))]), "would unpack to 12 MB"),
        (zip_of(&[MARK, ("../escaped.toml", "")]), "leads outside"),
    ];
    let home = TempDir::new().unwrap();
    let file = home.path().join("backup.zip");
    for (bytes, cause) in cases {
        fs::write(&file, bytes).unwrap();
        settings(home.path()).drop_file(&file).sees("backup.zip").sees(cause).does_not_see("Added");
    }
    fs::File::create(&file).unwrap().set_len(600_000_000).unwrap();
    settings(home.path()).drop_file(&file).sees("500 MB");
    assert!(saved_games(home.path()).is_empty() && !home.path().join("escaped.toml").exists());
    assert!(!home.path().join("data/library").exists());
}

#[test]
fn an_export_that_is_dropped_on_the_menu_is_imported() {
    let export = crate::driver::project_file("tests/known/exports/export.zip");
    Driver::start(&[]).drop_file(&export).sees("Added");
}
