//! An import removes no play, and brings back what was deleted only if the player agrees.

use std::fs;

use selectcolors::games::slide::Size;
use tempfile::TempDir;

use crate::backup::{carry, export, settings, two_homes};
use crate::colors::{counts, row};
use crate::data::{files_in, records, saved_games};
use crate::driver::{Driver, project_file};
use crate::pictures::{GREEN, RED, blocks, preview_color};
use crate::records::solve;
use crate::slide::{EASY, board, make_a_move};
use selectcolors::play::slide::table_of;

fn resume(home: &TempDir, game: &str) -> Driver {
    let mut driver = Driver::start_in(home.path(), &[game]);
    driver.press("Continue");
    driver
}

/// The number of moves or guesses in each saved game, the fewest first.
fn lengths(home: &TempDir) -> Vec<usize> {
    let games = saved_games(home.path());
    let mut lengths: Vec<_> =
        games.iter().map(|saved| saved.game.moves().split(' ').count() - 1).collect();
    lengths.sort_unstable();
    lengths
}

#[test]
fn a_reset_on_one_device_does_not_delete_the_moves_made_on_another() {
    let [a, b] = two_homes();
    Driver::start_in(a.path(), &["slide", "--board", EASY])
        .send("key Down; key Up; key Down; key Up");
    carry(&a, &b);
    resume(&b, "slide").send(&"key Down; key Up;".repeat(6));
    resume(&a, "slide").press("Reset").send("key Left");
    carry(&a, &b);
    assert_eq!(lengths(&b), [1, 16]);
    carry(&b, &a);
    assert_eq!(lengths(&a), [1, 16]);
}

#[test]
fn a_level_that_was_won_another_way_does_not_delete_this_devices_guesses() {
    let [c, d] = two_homes();
    Driver::start_in(c.path(), &["colors", "--secret", "DXGV"]).press("Key").type_keys("dddd");
    carry(&c, &d);
    resume(&d, "colors").type_keys("xxxxggggvvvv");
    resume(&c, "colors").type_keys("dxgv").press("Continue");
    for _ in 0..2 {
        resume(&c, "colors").type_keys("wwww");
        carry(&c, &d);
        assert_eq!(lengths(&d).len(), 2);
        assert!(lengths(&d).contains(&4));
    }
}

#[test]
fn an_old_copy_goes_once_its_level_has_been_won_with_the_same_guesses() {
    let [a, b] = two_homes();
    Driver::start_in(a.path(), &["colors", "--secret", "DXGV"]).press("Key").type_keys("dddd");
    carry(&a, &b);
    resume(&a, "colors").type_keys("dxgv");
    carry(&a, &b);
    assert_eq!(lengths(&b), [2]);
    resume(&a, "colors").press("Continue").type_keys("wwww");
    carry(&a, &b);
    assert_eq!(counts(resume(&b, "colors").sees("Level 2")), "0");
    assert_eq!(lengths(&b), [1]);
}

#[test]
fn a_deletion_can_be_undone_with_its_picture() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    make_a_move(game.drop_file(&project_file("tests/known/exports/sent.png")));
    let left = board(&mut game);
    game.back_to_menu().my_games().delete_game().sees("no unfinished games");
    let pictures = || fs::read_dir(home.path().join("data/library")).unwrap().count() - 1;
    assert_eq!((files_in(home.path(), "games").len(), pictures()), (0, 0));
    game.press("Undo").sees("From a friend");
    assert_eq!((files_in(home.path(), "games").len(), pictures()), (1, 1));
    assert_eq!(board(game.press("Load")), left);
}

#[test]
fn a_daily_whose_deletion_is_undone_is_still_a_first_try() {
    let verdict_after = |is_undone: bool| {
        let mut game = Driver::start(&[]);
        make_a_move(game.daily_puzzle());
        game.back_to_menu().my_games().delete_game();
        if is_undone {
            game.press("Undo");
        }
        game.back_to_menu();
        solve(game.daily_puzzle()).press("Share").clipboard()
    };
    assert!(verdict_after(false).contains("not the first try"));
    assert!(!verdict_after(true).contains("not the first try"));
}

#[test]
fn an_import_offers_to_restore_a_game_that_was_deleted_here() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["slide", "--board", EASY])
        .send("key Down")
        .press("Save")
        .press("OK");
    let backup = export(home.path());
    let mut game = Driver::start_in(home.path(), &[]);
    game.my_games().delete_game().delete_game().back_to_menu();
    game.drop_file(&backup).sees("2 games that you deleted").press("No, thanks").labels();
    assert!(lengths(&home).is_empty());
    game.drop_file(&backup).press("Restore").sees("Restored").sees("Continue: 3x3");
    assert_eq!(lengths(&home), [1, 1]);
    game.drop_file(&backup).sees("0 saved games").does_not_see("that you deleted");
}

#[test]
fn a_deletion_on_another_device_removes_nothing_here() {
    let [a, b] = two_homes();
    Driver::start_in(a.path(), &["slide", "--board", EASY]).send("key Down");
    carry(&a, &b);
    Driver::start_in(a.path(), &[]).my_games().delete_game();
    carry(&a, &b);
    assert_eq!((lengths(&a), lengths(&b)), (vec![], vec![1]));
}

#[test]
fn a_removed_picture_comes_back_only_if_the_player_agrees() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("team.png"), &[RED]);
    Driver::start_in(home.path(), &[]).drop_file(&file).press("Play");
    let backup = export(home.path());
    let grid = || {
        let mut game = Driver::start_in(home.path(), &["slide", "--seed", "1"]);
        game.press("Pictures...").send("key End");
        game
    };
    grid().sees("Team").press("Remove").press("Remove");
    settings(home.path()).drop_file(&backup).sees("1 picture that you deleted").press("No, thanks");
    grid().does_not_see("Team");
    settings(home.path()).drop_file(&backup).press("Restore");
    assert_eq!(preview_color(grid().sees("Team").press("Play")), RED);
}

#[test]
fn a_pictures_new_name_reaches_the_other_device_and_an_old_export_does_not_undo_it() {
    let [a, b] = two_homes();
    let file = blocks(&a.path().join("team.png"), &[RED, GREEN]);
    Driver::start_in(a.path(), &[]).drop_file(&file).press("Play");
    carry(&a, &b);
    let old = export(b.path());
    let grid = |home: &TempDir| {
        let mut game = Driver::start_in(home.path(), &["slide", "--seed", "1"]);
        game.press("Pictures...").send("key End");
        game
    };
    grid(&a).press("Rename").type_keys("Mai").press("OK");
    grid(&b).sees("Team");
    carry(&a, &b);
    settings(a.path()).drop_file(&old).sees("Added");
    for home in [&a, &b] {
        grid(home).sees("Mai").does_not_see("Team");
    }
}

#[test]
fn a_game_in_a_wrong_year_changes_neither_the_first_finish_nor_the_card() {
    let [a, b] = two_homes();
    let mut game = Driver::start_in(a.path(), &[]);
    game.send("date 2031-03-01").new_puzzle().press("Play").send("wait 180000").sees("Time is up");
    game.back_to_menu().new_colors().type_keys("dddd").back_to_menu();
    game.on_day(12).press("Colors").press("New game").type_keys("xxxxgggg").back_to_menu();
    solve(game.new_puzzle()).back_to_menu();
    solve(game.daily_puzzle().press("Play").send("wait 61000")).sees("in 1:06");
    drop(game);
    solve(
        Driver::start_in(b.path(), &[]).on_day(12).daily_puzzle().press("Play").send("wait 125000"),
    );
    carry(&b, &a);
    let mut game = Driver::start_in(a.path(), &[]);
    game.on_day(12).sees("Continue: Level 1, guess 3").statistics().sees("3x3 2 1 1");
    game.back_to_menu().daily_puzzle().sees("in 1:06");
    assert_eq!(records(a.path(), table_of(Size::MEDIUM)).wins, 1);
}

#[test]
fn an_import_removes_no_copy_whose_notes_the_other_copy_lacks() {
    for (name, start) in [("colors", "Colors"), ("riddle", "Riddles")] {
        let [a, b] = two_homes();
        let mut game = Driver::start_in(a.path(), &[]);
        if game.press(start).has_button("Key") {
            game.press("Key").type_keys("dddd");
        }
        game.send("key Down").press("Note 1 Green");
        drop(game);
        carry(&a, &b);
        resume(&a, name).press("Note 2 Blue");
        carry(&a, &b);
        assert_eq!(lengths(&b).len(), 1, "{name}: a copy that has every note replaces the other");
        resume(&b, name).press("Note 3 Red");
        resume(&a, name).press("Note 4 Red");
        carry(&a, &b);
        assert_eq!(lengths(&b).len(), 2, "{name}");
        let mut game = Driver::start_in(b.path(), &[]);
        game.my_games().load_oldest().hears("Note 3 Red: crossed off");
        game.back_to_menu().my_games().press("Load").hears("Note 4 Red: crossed off");
    }
}

#[test]
fn an_import_removes_no_copy_whose_picks_the_other_copy_lacks() {
    let [a, b] = two_homes();
    Driver::start_in(a.path(), &["colors", "--secret", "DXGV"]).press("Key").type_keys("dddd");
    carry(&a, &b);
    resume(&b, "colors").type_keys("xg");
    resume(&a, "colors").type_keys("wwww");
    carry(&a, &b);
    assert_eq!(lengths(&b), [1, 2]);
    assert_eq!(row(Driver::start_in(b.path(), &[]).my_games().load_oldest(), 1), "XG");
}
