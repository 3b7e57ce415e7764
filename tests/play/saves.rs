//! Leaving never loses a game.

use std::fs;
use std::path::Path;
use std::time::Duration;

use selectcolors::games::Dealer;
use selectcolors::host::native::disk::Disk;
use selectcolors::store::{GameKind, SavedGame, Slot, WriteQueue};
use tempfile::TempDir;

use crate::colors::{counts, row};
use crate::driver::{Driver, project_file};
use crate::pictures::{RED, blocks, preview_color};
use crate::slide::{EASY, board, readout};

pub fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_tree(&entry.path(), &target)
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// A home folder with the files that a release stored. These must open in every later one.
pub fn home_with_format_1() -> TempDir {
    let home = TempDir::new().unwrap();
    copy_tree(&project_file("tests/stored/format-1"), &home.path().join("data"));
    home
}

#[test]
fn the_menu_leads_to_both_games_and_shows_which_has_one_to_continue() {
    let mut game = Driver::start(&[]);
    game.does_not_see("Continue")
        .click("Selectcolors")
        .click("Key")
        .type_keys("de")
        .sees("Continue: Level 1, guess 1");
    game.click("Picture Slide")
        .send("key Enter; wait 2000")
        .click("Close")
        .sees("Continue: 3x3, 2:58 left");
    game.send("key Enter; key Enter");
    assert_eq!(row(&mut game, 0), "D");
    game.send("key Esc; key Esc").has_exited();
}

#[test]
fn a_puzzle_is_found_next_day_as_it_was_left_even_without_its_file() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("red.png"), &[RED]);
    let mut game =
        Driver::start_in(home.path(), &["slide", file.to_str().unwrap(), "--board", EASY]);
    game.send("key Down; key Down; key Left; key u; wait 12500");
    let before = (board(&mut game), readout(&mut game));
    game.send("close").has_exited();
    fs::remove_file(file).unwrap();

    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.sees("3x3, 2:48 left").click("Continue");
    assert_eq!(((board(&mut game), readout(&mut game)), preview_color(&mut game)), (before, RED));
    assert_eq!(board(game.type_keys("yuuu")), EASY.parse().unwrap());
}

#[test]
fn the_color_game_continues_and_its_save_does_not_show_the_secret() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["colors", "--level", "4", "--secret", "WTLV", "--seed", "1"])
        .type_keys("kwtddlx");
    let save = fs::read_to_string(home.path().join("data/saves/colors.toml")).unwrap();
    assert!(["WTLV", "7654", "6543", "3456"].iter().all(|secret| !save.contains(secret)), "{save}");
    let mut game = Driver::start_in(home.path(), &["colors"]);
    game.click("Continue").type_keys("lvwtlv").sees("Victory!");
    assert_eq!(counts(&mut game), "224");
    drop(game);
    Driver::start_in(home.path(), &["colors"]).sees("Play with");
}

#[test]
fn a_game_that_was_ended_by_a_slip_can_be_had_back() {
    for slip in ["key r", "key 4; key d", "key PageDown; key d"] {
        let mut game = Driver::start(&["slide", "--board", EASY]);
        game.send("key Down; key Down")
            .send(slip)
            .type_keys("l")
            .sees("(Previous game)")
            .send("key End; key Enter");
        assert_eq!(readout(&mut game)[1], "2", "{slip}");
    }
    let mut game = Driver::start(&[]);
    game.type_keys("ckdxec")
        .click("New game")
        .type_keys("kges")
        .click("(Previous game)")
        .send("key Enter");
    assert_eq!(row(&mut game, 0), "DX");
}

#[test]
fn slots_are_listed_loaded_and_deleted() {
    let mut game = Driver::start(&["slide", "--board", EASY]);
    game.send("key Down; wait 3000; key s")
        .type_keys("../a & b")
        .send("key Enter")
        .sees("Saved as ../a & b");
    game.send("key Down; key l")
        .sees("../a & b")
        .sees("The squad 3x3, 2:57 left")
        .click("Load")
        .click("Don't save");
    assert_eq!(readout(&mut game)[..2], ["2:57", "1"]);
    game.type_keys("l")
        .click("Delete")
        .click("Cancel")
        .sees("../a & b")
        .click("Delete")
        .click("Delete")
        .does_not_see("../a & b");
}

#[test]
fn the_mouse_alone_spells_a_name_with_accents_and_none_goes_on_a_consonant() {
    let mut game = Driver::start(&["slide", "--board", EASY]);
    game.send("key s").click("H").click("Ạ").sees("Type a vowel first");
    game.click("Ạ").click("U").click("E").click("Â").click("Á");
    game.click("OK").sees("Saved as HUẾ");
}

#[test]
fn the_files_of_format_1_open_whole() {
    let home = home_with_format_1();
    let mut game = Driver::start_in(home.path(), &[]);
    game.sees("Continue: Level 2, guess 2").sees("Continue: 3x3, 2:48 left");
    game.click("Selectcolors").click("Continue").sees("9 marks");
    assert_eq!([row(&mut game, 0), row(&mut game, 1)], ["DXGL", "VV"]);
    game.type_keys("e").click("Picture Slide").click("Continue");
    assert_eq!(
        (preview_color(&mut game), readout(&mut game)),
        (RED, ["2:48", "4", "1832"].map(String::from))
    );
    assert_eq!(board(game.type_keys("yuu")), EASY.parse().unwrap());
    game.type_keys("l")
        .sees("Mastermind, guess 2")
        .sees("Trận chung kết")
        .sees("Hoi An lanterns 5x5, 14:57 left")
        .does_not_see("Cannot open");
}

#[test]
fn the_fields_added_to_format_1_open_whole() {
    let home = TempDir::new().unwrap();
    copy_tree(&project_file("tests/stored/format-1.1"), &home.path().join("data"));
    let mut game = Driver::start_in(home.path(), &[]);
    game.type_keys("r").click("Statistics").sees("Colors 1 1 1 1").sees("Custom 1 1 1 1");
    game.send("key Esc").type_keys("1c").sees("Level 2").sees("Score (assisted)").type_keys("e2c");
    game.send("key Down; key Left; key Up; key Left; key Up").sees("Assisted by Show me");
}

#[test]
fn stored_dailies_and_sent_puzzles_open_whole() {
    let (home, stored) = (TempDir::new().unwrap(), project_file("tests/stored/format-1.1"));
    copy_tree(&stored, &home.path().join("data"));
    let mut game = Driver::start_in(home.path(), &[]);
    game.send("date 2026-12-25").sees("Streak 3").type_keys("hl").sees("54 moves in 1:23");
    assert_eq!(crate::colors::counts(game.type_keys("c")).len(), 1);
    game.send("key Esc; key Esc; key s; key Enter").sees("Solve it to see").sees("0:42");
    let mut game = Driver::start(&[]);
    game.drop_file(&stored.join("exports/puzzle-2026-12-25-001.png")).sees("Sender: 2 moves");
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_unchanged_and_reported() {
    let good = fs::read_to_string(project_file("tests/stored/format-1/saves/slide.toml")).unwrap();
    let cases = [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good[..good.find("moves").unwrap()].to_owned(), "damaged"),
        (good.replace("moves = \"", "moves = \"U "), "move 1"),
        (String::new(), "damaged"),
        (good.replace("format = 1", "format = 2"), "newer version"),
    ];
    for (text, cause) in cases {
        let home = home_with_format_1();
        fs::write(home.path().join("data/saves/slide.toml"), &text).unwrap();
        let mut game = Driver::start_in(home.path(), &["slide"]);
        game.sees("Cannot open slide.toml")
            .sees(cause)
            .send("key Enter; key Enter; close")
            .has_exited();
        assert_eq!(
            fs::read_to_string(home.path().join("data/set-aside/slide-1.toml")).unwrap(),
            text
        );
    }
}

#[test]
fn a_save_whose_picture_is_lost_is_played_with_plain_tiles() {
    let home = home_with_format_1();
    fs::remove_dir_all(home.path().join("data/library")).unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.sees("Cannot open red.png: it is not there").send("key Enter; key Enter");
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
    game.send("key 4; key s; key Enter").sees("Cannot save red.png").send("key Enter");
    assert_eq!((preview_color(&mut game), &*readout(&mut game)[1]), (RED, "2"));
}

pub fn stored(home: &Path) -> WriteQueue {
    WriteQueue::new(Disk::at(home.join("data")))
}

pub fn slots(home: &Path) -> Vec<Slot> {
    stored(home).store().slots()
}

pub fn saved_moves(home: &Path) -> u32 {
    let queue = stored(home);
    let game = queue.store().unfinished().of(GameKind::Slide).map(|save| save.game.clone());
    assert!(queue.store().take_discoveries().is_empty() && !home.join("data/set-aside").exists());
    let Some(SavedGame::Slide(game)) = game else { panic!("there is no game to continue") };
    game.run.round.moves()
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
        game.send(&"key Down; key Up;".repeat(150)).send(&format!("key s; key {name}; key Enter"));
        game
    });
    drop(games);
    assert_eq!(saved_moves(home.path()), 300);
    assert_eq!(slots(home.path()).len(), 4);
}

#[test]
fn the_last_ten_displaced_games_are_kept() {
    let home = TempDir::new().unwrap();
    for seed in 1..=12 {
        Driver::start_in(home.path(), &["colors", "--seed", &seed.to_string()]).type_keys("kd");
    }
    let seed_of = |slot: Slot| match slot.save.game {
        SavedGame::Colors(game) => game.run.dealer.seed,

        other => panic!("{other:?} was not played"),
    };
    assert!(slots(home.path()).into_iter().map(seed_of).eq((2..=12).rev()));
}

#[test]
fn an_idle_window_does_not_write_over_what_another_has_played() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["slide", "--board", EASY]).send("key Down");
    let mut idle = Driver::start_in(home.path(), &["slide"]);
    idle.sees("Welcome back");
    Driver::start_in(home.path(), &["slide"]).send("key Enter; key Down");
    idle.send("focus off; close").has_exited();
    assert_eq!(saved_moves(home.path()), 2);
}

#[test]
fn a_resumed_puzzle_is_not_on_show_with_its_clock_stopped() {
    let mut game = Driver::start(&[]);
    game.send("key 2; key Enter; wait 1000; key Esc; key 2; wait 5000")
        .sees("Welcome back")
        .send("leave");
    assert!(
        game.shot().part(crate::slide::BOARD).iter().all(|index| [0, 7, 8, 15].contains(index))
    );
    assert_eq!(readout(game.send("key Enter; wait 2000"))[0], "2:57");
}
