//! Leaving never loses a game.

use std::fs;
use std::time::Duration;

use selectcolors::games::Dealer;
use tempfile::TempDir;

use crate::colors::{counts, row};
use crate::data::{files_in, home_with, saved_games, saved_moves};
use crate::driver::Driver;
use crate::pictures::{RED, blocks, preview_color};
use crate::slide::{EASY, board, make_a_move, readout};
use selectcolors::pc::SCREEN;

#[test]
fn the_menu_leads_to_both_games_and_shows_which_has_one_to_continue() {
    let mut game = Driver::start(&[]);
    game.does_not_see("Continue")
        .press("Colors")
        .press("Key")
        .type_keys("d")
        .back_to_menu()
        .sees("Continue: Level 1, guess 1");
    game.press("Puzzle")
        .press("Play")
        .send("wait 2000")
        .press("Close")
        .sees("Continue: 3x3, 2:58 left");
    game.continue_colors();
    assert_eq!(row(&mut game, 0), "D");
    game.back_to_menu().press("Quit").has_exited();
}

#[test]
fn a_puzzle_is_found_next_day_as_it_was_left_even_without_its_file() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("red.png"), &[RED]);
    let mut game =
        Driver::start_in(home.path(), &["slide", file.to_str().unwrap(), "--board", EASY]);
    game.send("key Down; key Down; key Left").press("Undo").send("wait 12500");
    let before = (board(&mut game), readout(&mut game));
    game.send("close").has_exited();
    fs::remove_file(file).unwrap();

    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.sees("3x3, 2:48 left").press("Continue");
    assert_eq!(((board(&mut game), readout(&mut game)), preview_color(&mut game)), (before, RED));
    assert_eq!(
        board(game.more("Redo").press("Undo").press("Undo").press("Undo")),
        EASY.parse().unwrap()
    );
}

#[test]
fn the_color_game_continues_and_its_save_does_not_show_the_secret() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["colors", "--level", "4", "--secret", "WTLV", "--seed", "1"])
        .press("Key")
        .type_keys("wtddlx");
    let save = fs::read_to_string(&files_in(home.path(), "games")[0]).unwrap();
    assert!(save.contains("WTDD"), "the picks are written as they are: {save}");
    assert!(["WTLV", "7654", "6543", "3456"].iter().all(|secret| !save.contains(secret)), "{save}");
    let mut game = Driver::start_in(home.path(), &["colors"]);
    game.press("Continue").type_keys("lvwtlv").sees("Victory!");
    assert_eq!(counts(&mut game), "224");
    drop(game);
    Driver::start_in(home.path(), &["colors"]).sees("Play with");
}

#[test]
fn named_saves_are_listed_loaded_and_deleted() {
    let mut game = Driver::start(&["slide", "--board", EASY]);
    game.send("key Down; wait 3000").save_as("../a & b").sees("Saved as ../a & b");
    game.send("key Down")
        .more("My games")
        .sees("../a & b")
        .sees("Ha Long Bay 3x3, 2:57 left")
        .load("../a & b");
    assert_eq!(readout(&mut game)[..2], ["2:57", "1"]);
    game.more("My games")
        .press("Delete")
        .press("Cancel")
        .sees("../a & b")
        .press("Delete")
        .press("Delete")
        .does_not_see("../a & b");
}

#[test]
fn the_mouse_alone_spells_a_name_with_accents_and_none_goes_on_a_consonant() {
    let mut game = Driver::start(&["slide", "--board", EASY]);
    game.press("Save").press("Keyboard").press("H").press("Ạ").sees("Type a vowel first");
    game.press("Ạ").press("U").press("E").press("Â").press("Á");
    game.press("OK").sees("Saved as HUẾ");
}

#[test]
fn a_save_whose_picture_is_lost_is_played_with_plain_tiles() {
    let home = home_with("format-1");
    fs::remove_dir_all(home.path().join("data/library")).unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.press("Continue")
        .hears("Cannot open red.png: this photograph is not on this device")
        .press("OK");
    assert_eq!(game.text_in(crate::slide::BOARD).len(), 8);
}

#[test]
fn a_disk_that_takes_nothing_is_reported_once_and_play_goes_on() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("data"), "").unwrap();
    let file = blocks(&home.path().join("red.png"), &[RED]);
    let mut game =
        Driver::start_in(home.path(), &["slide", file.to_str().unwrap(), "--board", EASY]);
    game.send("key Down")
        .sees("Cannot save")
        .send("key Down")
        .does_not_see("Cannot save")
        .sees("Not saving");
    game.press("Next picture")
        .press("Save")
        .press("OK")
        .sees("Cannot save red.png 3x3")
        .press("OK");
    assert_eq!((preview_color(&mut game), &*readout(&mut game)[1]), (RED, "2"));
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    let mut dice = Dealer::new(100).next_dice();
    for _ in 0..100 {
        let home = TempDir::new().unwrap();
        let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
        let shown: u32 =
            readout(game.send(&"key Down; key Up;".repeat(1 + dice.roll(5))))[1].parse().unwrap();
        game.send(&"key Down; key Up;".repeat(200));
        std::thread::sleep(Duration::from_micros(dice.roll(8000) as u64));
        game.kill();
        drop(game);
        assert!(saved_moves(home.path()) >= shown);
    }
}

#[test]
fn two_copies_at_once_corrupt_nothing_and_keep_both_games() {
    let home = TempDir::new().unwrap();
    let games = ["A", "B"].map(|name| {
        let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
        game.send(&"key Down; key Up;".repeat(150));
        // Keys need no answer from the game, so that both copies write at the same time.
        game.send(&format!("key s; key {name}; key Enter"));
        game
    });
    drop(games);
    assert_eq!(saved_moves(home.path()), 300);
    assert_eq!(saved_games(home.path()).len(), 4);
}

#[test]
fn an_idle_window_does_not_write_over_what_another_has_played() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["slide", "--board", EASY]).send("key Down");
    let mut idle = Driver::start_in(home.path(), &["slide"]);
    idle.sees("Welcome back");
    Driver::start_in(home.path(), &["slide"]).press("Continue").send("key Down");
    idle.send("focus off; close").has_exited();
    assert_eq!(saved_moves(home.path()), 2);
}

#[test]
fn a_card_continues_its_puzzle_at_once_with_the_clock_running() {
    let mut game = Driver::start(&[]);
    game.press("Puzzle")
        .press("Play")
        .send("wait 1000")
        .back_to_menu()
        .send("wait 9000")
        .continue_puzzle()
        .send("wait 2000");
    assert_eq!(readout(game.does_not_see("Welcome back"))[0], "2:57");
}

#[test]
fn an_open_game_that_is_deleted_gives_way_to_a_new_one() {
    let mut game = Driver::start(&[]);
    make_a_move(game.new_puzzle());
    let deleted = board(&mut game);
    game.type_keys("l").delete_game().sees("no unfinished games").press("Back");
    assert_ne!(board(&mut game), deleted);
    assert_eq!(readout(game.send("wait 6000"))[..2], ["3:00", "0"]);
    game.back_to_menu().does_not_see("Continue").my_games().sees("no unfinished games");
}

#[test]
fn a_named_save_is_not_copied_until_it_is_played_on() {
    let mut game = Driver::start(&[]);
    make_a_move(game.new_puzzle());
    game.save_as("Early").back_to_menu().my_games().send("key End").delete_game().back_to_menu();
    let rows = |game: &mut Driver| game.back_to_menu().my_games().text().matches("3x3, ").count();
    assert_eq!(rows(&mut game), 1);
    for wait in [3000, 12_000] {
        game.load("Early").send(&format!("wait {wait}"));
        assert_eq!(rows(&mut game), 1);
    }
    make_a_move(game.load("Early"));
    assert_eq!(rows(&mut game), 2);
}

#[test]
fn an_emoji_in_a_name_is_stored_whole_and_drawn_in_one_cell() {
    let named = |name: &str| {
        let home = TempDir::new().unwrap();
        let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
        game.send("key Down; key s").paste(&format!("{name}{name}")).send("key Backspace");
        let picture = game.shot().part(SCREEN);
        game.send("key Enter").sees("Saved as").send("close").has_exited();
        let file = fs::read_to_string(files_in(home.path(), "named").remove(0)).unwrap();
        assert!(file.contains(&format!("name = \"{name}\"")), "{file}");
        picture
    };
    let smile = named("\u{1F642}");
    let red_heart = "\u{2764}\u{FE0F}";
    let astronaut = "\u{1F469}\u{1F3FD}\u{200D}\u{1F680}";
    assert!(named(red_heart) == smile && named(astronaut) == smile);
}
