//! Taking games from one device to another as text.

use std::fs;
use std::path::Path;

use selectcolors::games::slide::Size;
use tempfile::TempDir;

use crate::backup::export;
use crate::colors::row;
use crate::data::{home_with, last_export, records, saved_games};
use crate::driver::Driver;
use crate::ways::Way;
use selectcolors::play::colors::tables::levels;
use selectcolors::play::slide::table_of;

fn menu(home: &Path) -> Driver {
    Driver::start_in(home, &["--lang", "en"])
}

fn copied_from(home: &Path) -> String {
    menu(home).press("Settings").press("Copy data").sees("Your games are copied").clipboard()
}

#[test]
fn copied_data_brings_everything_to_the_menu_or_the_settings_of_another_device() {
    let from = home_with("format-1");
    let text = copied_from(from.path());
    assert!(!records(from.path(), levels()).best.is_empty());
    for is_in_settings in [false, true] {
        let to = TempDir::new().unwrap();
        let mut game = menu(to.path());
        if is_in_settings {
            game.press("Settings");
        }
        game.paste(&text).sees("4 saved games and 1 picture");
        drop(game);
        assert_eq!(saved_games(to.path()).len(), 4);
        for table in [levels(), table_of(Size::EASY)] {
            assert_eq!(records(from.path(), table.clone()), records(to.path(), table));
        }
    }
}

#[test]
fn a_streak_moves_with_the_text() {
    let (from, to) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let on_the_day = |home: &TempDir| {
        let mut game = menu(home.path());
        game.send("date 2026-12-27").paste("#game=riddle&daily=2026-12-27");
        game
    };
    on_the_day(&from).type_keys("5366").press("Answer").sees("1-day streak");
    on_the_day(&to).does_not_see("1-day streak");
    menu(to.path()).paste(&copied_from(from.path())).sees("Added 1 result");
    on_the_day(&to).sees("1-day streak");
}

#[test]
fn paste_data_reads_the_clipboard_and_adds_nothing_twice() {
    let home = home_with("format-1");
    let mut game = menu(home.path());
    game.press("Settings").press("Copy data").press("OK").press("Paste data");
    game.sees("Added 0 results, 0 saved games and 0 pictures");
}

#[test]
fn large_photographs_are_left_out_and_the_player_is_told() {
    let (small, large) = (home_with("format-1"), home_with("format-2"));
    menu(small.path()).press("Settings").press("Copy data").does_not_see("too large to copy");
    let mut game = menu(large.path());
    let text = game.press("Settings").press("Copy data").sees("too large to copy").clipboard();
    assert!(text.len() < 20_000, "{}", text.len());
    let to = TempDir::new().unwrap();
    menu(to.path()).paste(&text).sees("16 saved games and 0 pictures");
}

#[test]
fn a_text_that_a_messenger_has_wrapped_and_quoted_still_imports() {
    let text = copied_from(home_with("format-1").path());
    let lines: Vec<_> = text.as_bytes().chunks(72).map(String::from_utf8_lossy).collect();
    let message = format!("Mai wrote: > {} Sent from my phone", lines.join("\n> "));
    menu(TempDir::new().unwrap().path()).paste(&message).sees("4 saved games");
}

#[test]
fn a_text_that_is_cut_short_changed_or_misplaced_is_explained_and_adds_nothing() {
    let text = copied_from(home_with("format-1").path());
    let (start, end) = text.split_at(text.len() / 2);
    let changed = format!("{start}{}{}", if end.starts_with('A') { 'B' } else { 'A' }, &end[1..]);
    let home = TempDir::new().unwrap();
    let mut game = menu(home.path());
    for spoiled in [start, &changed, "SELECTCOLORS-DATA::END"] {
        game.paste(spoiled).sees("cut short or changed").press("OK");
    }
    game.press("Settings").paste("Dear Mai").sees("holds no games").press("OK").back_to_menu();
    game.press("My games").paste(&text).sees("paste them on the menu");
    drop(game);
    assert!(saved_games(home.path()).is_empty());
}

#[test]
fn the_menu_takes_an_export_under_the_ending_that_a_browser_gives_it() {
    let from = home_with("format-1");
    menu(from.path()).press("Settings").press("Export data").sees("Saved");
    let file = last_export(from.path());
    assert_eq!(file.extension().unwrap(), "zip");
    let download = file.with_extension("selectcolors");
    fs::rename(file, &download).unwrap();
    menu(TempDir::new().unwrap().path()).drop_file(&download).sees("4 saved games");
}

#[test]
fn the_first_of_the_systems_languages_that_the_game_speaks_is_used() {
    let home = TempDir::new().unwrap();
    Driver::start_in_locale(home.path(), "ja:vi:en", &[]).sees("Hãy chọn trò chơi");
}

#[test]
fn an_export_is_imported_on_whatever_screen_it_is_dropped() {
    let from = home_with("format-1");
    let file = export(from.path());
    let ways: [Way; 7] = [
        Driver::new_colors,
        Driver::new_puzzle,
        Driver::my_games,
        Driver::calendar,
        |game| game.press("Riddles"),
        |game| game.new_puzzle().puzzle_mode("Speed"),
        |game| game.best_ten(),
    ];
    for way in ways {
        let mut game = Driver::start(&[]);
        way(&mut game).drop_file(&file).sees("4 saved games and 1 picture");
        game.back_to_menu().my_games().sees("Trận chung kết");
    }
}

#[test]
fn a_game_goes_on_after_an_export_is_dropped_on_it() {
    let from = home_with("format-1");
    let mut game = Driver::start(&[]);
    game.new_colors().type_keys("dx").drop_file(&export(from.path())).sees("Added").press("OK");
    assert_eq!(row(game.type_keys("g"), 0), "DXG");
}
