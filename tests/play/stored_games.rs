//! Every save, result and habit of formats 2 and 3 opens as it was left, from a data folder and from
//! that folder's export. The samples in `tests/stored` were made by playing those releases.

use std::fs;

use selectcolors::games::slide::Size;
use tempfile::TempDir;

use crate::data::{copy_tree, home_with, last_export, saved_games};
use crate::driver::Driver;
use crate::pictures::{GREEN, RED, preview_color};
use crate::slide::{board, readout};

/// The sample's folder, and a new folder into which the sample's export has been imported.
fn folder_and_import(sample: &str) -> [TempDir; 2] {
    let (folder, import) = (home_with(sample), TempDir::new().unwrap());
    menu(&import).drop_file(&last_export(folder.path())).sees("Added");
    [folder, import]
}

fn menu(home: &TempDir) -> Driver {
    let mut game = Driver::start_in(home.path(), &[]);
    game.on_day(27).does_not_see("Cannot");
    game
}

/// What shows that a loaded game has its moves.
enum Proof {
    Hears(&'static str),
    Gentle(&'static str),
    Moves(u32),
}
use Proof::{Gentle, Hears, Moves};

/// Checks each row of My games, from the top: its name, its description, and the game behind it.
fn has_saves(home: &TempDir, rows: &[(&str, &str, Proof)]) {
    assert_eq!(saved_games(home.path()).len(), rows.len());
    for (place, (name, description, proof)) in rows.iter().enumerate() {
        // Opening a game may move it up the list, so each row gets a copy of the folder.
        let copy = TempDir::new().unwrap();
        copy_tree(home.path(), copy.path());
        let mut game = menu(&copy);
        game.my_games().send(&"key Down;".repeat(place)).sees(name).sees(description);
        game.press("Load").does_not_see("Cannot");
        match proof {
            Gentle(size) => _ = game.is_in_gentle(size),
            Hears(words) => _ = game.hears(words),
            Moves(moves) if !game.has_button("Reset") => _ = game.sees(&format!("{moves} move")),
            Moves(moves) => assert_eq!(readout(&mut game)[1], moves.to_string(), "{name}"),
        }
    }
}

#[test]
fn every_save_of_format_2_is_listed_and_has_its_moves() {
    let rows = [
        ("Before the hint", "Icon 5x5, 14:59 left", Moves(7)),
        ("Auto", "Icon 4x4, 8:00 left", Moves(3)),
        ("Four levels", "Level 2, guess 2", Hears("Row 1: Red, Red, Blue, Blue")),
        ("Code 18575", "Level 1, guess 2", Hears("Row 1: White, White, White, White")),
        ("Two players", "Score 0-9", Hears("Row 1: Red, Red, Red, Red")),
        ("Real board", "Real board, guess 2", Hears("Row 1: Red, Blue, Green, Yellow")),
        ("Computer guesses", "Computer, guess 2", Hears("Row 1: Yellow, White, Green, Blue")),
        ("Lesson", "Level 1, guess 2", Hears("Row 1: Red, Red, Red, Red")),
        ("One level", "Level 1, guess 2", Hears("Row 1: White, White, White, White")),
        ("Gentle", "Icon 4x4, 1 move", Gentle("4x4")),
        ("Your own rules", "Custom, guess 2", Hears("Row 1: Red, Blue, Green, Yellow")),
        (", 2026-12-26", "The stadium 4x4, 7:59 left", Moves(5)),
        ("From a friend", "sent.png 3x3, 3:00 left", Moves(1)),
        ("Mastermind", "Mastermind, guess 2", Hears("Row 1: Red, Red, Blue, Blue")),
        ("One board", "Icon 5x5, 14:58 left", Moves(9)),
        (", 2026-12-26", "Level 1, guess 2", Hears("Row 1: White, White, White, White")),
    ];
    for home in folder_and_import("format-2") {
        has_saves(&home, &rows);
    }
}

#[test]
fn the_riddles_and_results_of_format_2_open_whole() {
    for home in folder_and_import("format-2-riddles") {
        let mut game = menu(&home);
        game.sees("1-day streak").press("Riddles").sees("Not yet");
        assert_eq!(crate::records::code(&mut game), "RDTC-F9F");
        game.hears("Row 1: Yellow, Magenta, Blue, Yellow. 1 right.")
            .hears("Row 7: Cyan, Blue, Red, Red. 1 right.")
            .hears("Note 2 Blue: crossed off");
        has_the_days_results(game.back_to_menu());
        game.sees("Speed, 4x4 2026-12-27 97 moves in 0:43").sees("2026-12-27 1 wrong answer");
        game.press("Riddle: Easy")
            .press("Review")
            .hears("Row 1: Green, Cyan, Blue, Blue. 0 right.")
            .hears("Row 6: Blue, Blue, Cyan, Green. 1 right.");
    }
}

#[test]
fn the_habits_of_format_2_are_kept() {
    let home = home_with("format-2-riddles");
    let mut game = menu(&home);
    game.rules().sees("1000000 possible secrets").back_to_menu();
    game.my_games().delete_game().back_to_menu().press("Riddles").sees("Riddle Hard");
    game.back_to_menu().new_puzzle().sees("Auto 3x3").puzzle_mode("Gentle").is_in_gentle("4x4");
}

/// The results that `format-2-riddles` and `format-3` have in common. This ends in Past games.
fn has_the_days_results(game: &mut Driver) {
    game.statistics().sees("4x4 1 1 1 1 0:05.6 57").sees("Riddle: Easy 1 1 1 1");
    game.press("Speed").sees("4x4").sees("1 43.21 -").sees("Row 1 - -").press("Past games");
    game.sees("Daily, 4x4 2026-12-27 57 moves in 0:05")
        .sees("Daily, Riddle: Expert 2026-12-27 Right the first time");
}

#[test]
fn every_save_of_format_3_is_listed_and_has_its_moves() {
    let rows = [
        ("Before lunch", "Flag.png 3x3, 2:48 left", Moves(1)),
        ("From a friend", "sent.png 3x3, 3:00 left", Moves(1)),
        ("Learn", "Flag.png Drill 1 of 8", Hears("Drill 1")),
        ("Gentle", "Flag.png 4x4, 1 move", Gentle("4x4")),
        ("One board", "Flag.png 5x5, 15:00 left", Moves(1)),
        ("Auto", "Flag.png 3x3, 2:48 left", Moves(1)),
        ("Riddles", "Riddle Easy", Hears("Row 6: Green, Cyan, Green, Green. 1 right.")),
        (", 2026-12-27", "Level 1, guess 2", Hears("Row 1: Yellow, Yellow, Yellow, Yellow")),
        ("Code 18575", "Level 1, guess 2", Hears("Row 1: Green, Green, Green, Green")),
        ("Lesson", "Level 1, guess 2", Hears("Row 1: Red, Red, Red, Red")),
        ("Real board", "Real board, guess 2", Hears("Row 1: Red, Red, Red, Red")),
        ("Computer guesses", "Computer, guess 2", Hears("Row 1: Green, Blue, Red, Red")),
        ("Two players", "Score 0-0", Hears("Row 1: Red, Red, Red, Red")),
        ("Your own rules", "Custom, guess 1", Hears("Row 1 so far: Red, Blue.")),
        ("One level", "Level 2, guess 2", Hears("Row 1: Blue, Blue, Green, Green")),
        ("Mastermind", "Mastermind, guess 2", Hears("Row 1: Red, Red, Blue, Blue")),
        ("Four levels", "Level 2, guess 2", Hears("Note 2 Blue: crossed off")),
    ];
    for home in folder_and_import("format-3") {
        has_saves(&home, &rows);
    }
}

#[test]
fn the_results_and_the_picture_of_format_3_open_whole() {
    for home in folder_and_import("format-3") {
        let mut game = menu(&home);
        has_the_days_results(game.sees("1-day streak"));
        game.sees("Speed, 4x4 2026-12-27 107 moves in 0:43")
            .sees("Level 1 2026-12-27 Found in 2 guesses");
        game.press("Riddle: Easy")
            .press("Review")
            .hears("Row 4: Green, Cyan, Blue, Blue. 2 right.");
        game.back_to_menu().my_games().load("Before lunch");
        assert!([RED, GREEN].contains(&preview_color(&mut game)));
    }
}

#[test]
fn the_habits_of_format_3_are_kept() {
    let home = home_with("format-3");
    fs::remove_dir_all(home.path().join("data/games")).unwrap();
    let mut game = menu(&home);
    game.rules().sees("1000000 possible secrets").back_to_menu();
    game.color_mode("Real board").press("Rules").sees("256 possible secrets").back_to_menu();
    assert_eq!(board(game.new_puzzle()).size(), Size::HARD);
    game.puzzle_mode("Gentle").is_in_gentle("4x4");
    assert_eq!(board(game.puzzle_mode("Speed")).size(), Size::MEDIUM);
}
