//! What any release has stored opens whole. The samples are in `tests/stored`.

use crate::records::guess_right;
use std::fs;

use tempfile::TempDir;

use crate::colors::{counts, row};
use crate::data::{files_in, home_with, saved_games};
use crate::driver::{Driver, project_file};
use crate::pictures::{RED, preview_color};
use crate::slide::{EASY, board, readout};

#[test]
fn the_files_of_format_1_open_whole() {
    let home = home_with("format-1");
    let mut game = Driver::start_in(home.path(), &[]);
    game.sees("Continue: Level 2, guess 2").sees("Continue: 3x3, 2:48 left");
    game.continue_colors().sees("9 marks");
    assert_eq!([row(&mut game, 0), row(&mut game, 1)], ["DXGL", "VV"]);
    game.back_to_menu().continue_puzzle();
    assert_eq!(preview_color(&mut game), RED);
    assert_eq!(readout(&mut game), ["2:48", "4", "1832"]);
    assert_eq!(board(game.more("Redo").press("Undo").press("Undo")), EASY.parse().unwrap());
    game.back_to_menu()
        .my_games()
        .sees("Mastermind, guess 2")
        .sees("Trận chung kết")
        .sees("Hoi An lanterns 5x5, 14:57 left")
        .does_not_see("Cannot open");
    game.back_to_menu().best_ten().sees("1 Hà 40 0 2026-12-25");
}

#[test]
fn the_fields_added_to_format_1_open_whole() {
    let home = home_with("format-1.1");
    let mut game = Driver::start_in(home.path(), &[]);
    game.statistics().sees("Custom 1 1 1 1");
    game.back_to_menu().continue_colors().sees("Level 2");
    let card = guess_right(game.type_keys("www")).press("Share").clipboard();
    assert!(card.contains("With hints"), "{card}");
    game.back_to_menu().continue_puzzle();
    game.send("key Down; key Left; key Up; key Left; key Up").sees("Solved by the computer");
}

#[test]
fn stored_dailies_and_sent_puzzles_open_whole() {
    let home = home_with("format-1.1");
    let mut game = Driver::start_in(home.path(), &[]);
    game.on_day(25).sees("3-day streak").calendar().sees("54 moves in 1:23");
    assert_eq!(counts(game.press("Play the colors")).len(), 1);
    game.back_to_menu().my_games().load("From a friend");
    game.sees("Solve it to see").sees("0:42");
    let sent = project_file("tests/stored/format-1.1/exports/puzzle-2026-12-25-001.png");
    Driver::start(&[]).drop_file(&sent).sees("Sender: 2 moves");
}

/// What the player of `format-1.1-every-file` had, as that release showed it.
fn has_everything(home: &TempDir) {
    let mut game = Driver::start_in(home.path(), &[]);
    game.on_day(26).sees("2-day streak").does_not_see("Cannot");
    game.best_ten().sees("1 Lan 34 1");
    game.press("Mastermind").sees("1 Minh 9");
    game.press("3x3").sees("Mai 1765");
    game.press("4x4").sees("Best time: 0:29.0");
    game.press("Other sizes").sees("4x3").sees("1 Mai").sees("0:16.5");
    game.press("Statistics").sees("Colors 10 9 1 8").sees("3x3 4 4 4 4 0:11.7 40");
    game.sees("4x4 3 3 3 3").sees("Mastermind 1 1 1 1").sees("Custom 1 1 1 1");
    game.back_to_menu().my_games().sees("Before the hint");
    game.back_to_menu()
        .press("Records")
        .press("Past games")
        .press("Level 1")
        .press("Review")
        .sees("Skill");
    drop(game);
    assert_eq!(saved_games(home.path()).len(), 16);
    let mut speed = Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]);
    speed.sees("Single DNF 12.00").sees("Avg 5 16.00 14.38");
    let queue = crate::data::stored(home.path());
    let past = crate::data::look_at(home.path(), |data| {
        selectcolors::session::history::read(data, |all| all.past_games.len())
    });
    let settings = queue.store().settings();
    assert_eq!((past, settings.volume, settings.window.scan_lines), (13, 40, true));
    assert!(queue.store().pictures().iter().any(|picture| picture.name == "Icon"));
}

#[test]
fn every_file_of_format_1_comes_along_and_is_kept_as_it_was() {
    let home = home_with("format-1.1-every-file");
    has_everything(&home);
    for file in ["records.toml", "speed.txt", "saves/slot-001.toml"] {
        let original = fs::read(project_file("tests/stored/format-1.1-every-file").join(file));
        let kept = fs::read(home.path().join("data/format-1").join(file));
        assert_eq!(kept.unwrap(), original.unwrap(), "{file}");
    }
}

#[test]
fn an_export_of_format_1_opens_whole_and_adds_nothing_to_the_folder_that_it_came_from() {
    let export = "tests/stored/format-1.1-every-file/exports/selectcolors-2026-12-26-001.zip";
    for home in [TempDir::new().unwrap(), home_with("format-1.1-every-file")] {
        let mut game = Driver::start_in(home.path(), &[]);
        game.press("Settings").drop_file(&project_file(export)).sees("Added");
        drop(game);
        has_everything(&home);
    }
}

#[test]
fn the_files_and_the_export_of_format_2_open_whole() {
    has_everything(&home_with("format-2"));
    let home = TempDir::new().unwrap();
    let export = project_file("tests/stored/format-2/exports/selectcolors-2026-12-26-001.zip");
    Driver::start_in(home.path(), &[]).press("Settings").drop_file(&export).sees("Added");
    has_everything(&home);
}

#[test]
fn a_damaged_save_is_set_aside_unchanged_and_reported() {
    type Spoil = fn(&str) -> String;
    let spoilers: [(Spoil, &str); 4] = [
        (|good| good[..good.len() / 2].to_owned(), "damaged"),
        (|good| good[..good.find("moves").unwrap()].to_owned(), "damaged"),
        (|good| good.replace("moves = \"", "moves = \"U "), "move 1"),
        (|_| String::new(), "damaged"),
    ];
    for (spoil, cause) in spoilers {
        let old_home = home_with("format-1");
        let new_home = TempDir::new().unwrap();
        Driver::start_in(new_home.path(), &["slide", "--board", EASY]).send("key Down");
        let old_file = old_home.path().join("data/saves/slide.toml");
        let new_file = files_in(new_home.path(), "games").remove(0);
        for (home, file) in [(old_home, old_file), (new_home, new_file)] {
            let text = spoil(&fs::read_to_string(&file).unwrap());
            fs::write(&file, &text).unwrap();
            let stem = file.file_stem().unwrap().to_str().unwrap();
            let mut game = Driver::start_in(home.path(), &["slide"]);
            game.sees(&format!("Cannot open {stem}.toml")).sees(cause).send("close").has_exited();
            let kept = home.path().join(format!("data/set-aside/{stem}-1.toml"));
            assert_eq!(fs::read_to_string(kept).unwrap(), text);
        }
    }
}

#[test]
fn damaged_records_of_format_1_are_set_aside_and_the_rest_comes_along() {
    let home = home_with("format-1");
    fs::write(home.path().join("data/records.toml"), "format = 1\nlast_name =").unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    game.sees("Cannot open records.toml").press("OK").sees("Continue: Level 2");
    assert!(home.path().join("data/set-aside/records-1.toml").exists());
}
