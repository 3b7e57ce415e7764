//! Real disks at their worst: full, locked, damaged, shared, and left untidy by a kill.

use std::fs::{self, File};
use std::path::Path;

use selectcolors::games::slide::Size;
use tempfile::TempDir;

use crate::data::{files_in, home_with, records, saved_games, saved_moves};
use crate::driver::Driver;
use crate::pictures::{GREEN, RED, blocks, preview_color};
use crate::records::solve;
use crate::slide::{EASY, readout};
use selectcolors::play::slide::table_of;

const MASTER: &str = "data/library/c309331e15b4e170.png";

/// Makes writing fail even for root, and returns what puts it right.
fn obstruct(folder: &Path) -> impl FnOnce() {
    fs::create_dir_all(folder.parent().unwrap()).unwrap();
    fs::write(folder, "").unwrap();
    move || fs::remove_file(folder).unwrap()
}

#[test]
fn two_copies_that_take_turns_push_out_no_older_game() {
    let home = TempDir::new().unwrap();
    let start = |seed: u32| Driver::start_in(home.path(), &["colors", "--seed", &seed.to_string()]);
    for seed in 1..=8 {
        start(seed).press("Key").type_keys("d");
    }
    let mut copies = [9, 10].map(start);
    for copy in &mut copies {
        copy.press("Key");
    }
    for _ in 0..14 {
        for copy in &mut copies {
            copy.type_keys("w").labels();
        }
    }
    drop(copies);
    assert_eq!(saved_games(home.path()).len(), 10);
}

#[test]
fn a_win_that_cannot_be_written_is_recorded_once_it_can() {
    let home = TempDir::new().unwrap();
    let data = home.path().join("data");
    let free = obstruct(&data);
    let mut game = Driver::start_in(home.path(), &["slide"]);
    solve(&mut game)
        .sees("best ten")
        .press("Continue")
        .type_keys("Mai")
        .press("OK")
        .press("Sound")
        .sees("Not saving");
    free();
    game.does_not_see("Not saving").sees("Everything is saved");
    let figures = records(home.path(), table_of(Size::EASY));
    assert_eq!((figures.games, figures.best.len(), &*figures.best[0].name), (1, 1, "Mai"));
}

#[test]
fn not_saving_stays_while_any_write_fails_and_holds_up_no_other() {
    let home = TempDir::new().unwrap();
    let saves = home.path().join("data/games");
    let _free = obstruct(&saves);
    let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
    game.send("key Down").press("Sound").sees("Not saving");
    assert!(
        fs::read_to_string(home.path().join("data/settings.txt")).unwrap().contains("sound = off")
    );
}

#[test]
fn moves_made_while_another_program_holds_the_lock_are_saved_by_the_end() {
    let home = home_with("format-1");
    let lock = File::create(home.path().join("data/.lock")).unwrap();
    lock.lock().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
    assert_eq!(
        readout(game.send("key Down; key Down; key Left").does_not_see("Not saving"))[1],
        "3"
    );
    game.send("close").has_exited();
    assert_eq!(saved_moves(home.path()), 3);
}

#[test]
fn a_named_save_fails_if_its_picture_cannot_be_kept_and_is_made_later() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("red.png"), &[RED]);
    let library = home.path().join("data/library");
    let free = obstruct(&library);
    let mut game =
        Driver::start_in(home.path(), &["slide", file.to_str().unwrap(), "--board", EASY]);
    game.send("key Down").save_as("A").sees("Cannot save red.png").does_not_see("Saved as");
    assert!(files_in(home.path(), "named").is_empty());
    free();
    game.press("OK").more("My games").does_not_see("Not saving").does_not_see("No preview");
    assert_eq!(saved_games(home.path())[0].name.as_deref(), Some("A"));
}

#[test]
fn a_damaged_or_missing_index_is_made_again_from_the_pictures() {
    let index = |home: &TempDir| home.path().join("data/library/index.toml");
    let spoilers: [fn(String) -> Option<String>; 4] = [
        |text| Some(text.replace("seen = []", "seen = [")),
        |_| Some("\0\0".to_owned()),
        |_| Some(String::new()),
        |_| None,
    ];
    for (number, spoil) in spoilers.into_iter().enumerate() {
        let home = home_with("format-1");
        let green = blocks(&home.path().join("green.png"), &[GREEN]);
        Driver::start_in(home.path(), &[]).drop_file(&green);
        match spoil(fs::read_to_string(index(&home)).unwrap()) {
            Some(text) => fs::write(index(&home), text).unwrap(),
            None => fs::remove_file(index(&home)).unwrap(),
        }
        let mut game = Driver::start_in(home.path(), &["slide", "--seed", "1"]);
        if game.text().contains("Cannot open") {
            game.press("OK");
        }
        game.press("Pictures...");
        drop(game);
        let mut game = Driver::start_in(home.path(), &["slide", "--seed", "1"]);
        // A save still knows the red one's name.
        game.press("Pictures...").send("key End").sees("red.png").sees(if number == 0 {
            "Green"
        } else {
            "Recovered"
        });
    }
}

#[test]
fn a_damaged_picture_is_named_and_is_mended_by_opening_its_file_again() {
    let home = home_with("format-1");
    let original = home.path().join("red.png");
    fs::copy(home.path().join(MASTER), &original).unwrap();
    fs::write(home.path().join(MASTER), "spoiled").unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.press("Continue").sees("Cannot open red.png: it is not a picture").drop_file(&original);
    drop(game);
    assert_eq!(preview_color(Driver::start_in(home.path(), &["slide"]).press("Continue")), RED);
}

#[test]
fn temp_files_that_a_kill_left_are_swept_away_and_nothing_else_is() {
    let home = home_with("format-1");
    let data = home.path().join("data");
    let temp_files = [".selectcolors-a1B2c3", "saves/.selectcolors-x", "library/.tmpA1b2C3"];
    let others = [".tmpOthers", "saves/.notes"];
    for name in temp_files.iter().chain(&others) {
        fs::write(data.join(name), "half").unwrap();
    }
    Driver::start_in(home.path(), &[]);
    assert!(
        temp_files.iter().all(|name| !data.join(name).exists())
            && others.iter().all(|name| data.join(name).exists())
    );
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_and_files_get_the_usual_permissions() {
    let home = TempDir::new().unwrap();
    let data = home.path().join("data");
    let own = home.path().join("dotfile");
    fs::create_dir(&data).unwrap();
    fs::write(&own, "volume = 40\n").unwrap();
    std::os::unix::fs::symlink("../dotfile", data.join("settings.txt")).unwrap();
    let usual = own.metadata().unwrap().permissions();
    Driver::start_in(home.path(), &[]).press("Sound").press("Screenshot");
    assert!(data.join("settings.txt").is_symlink());
    assert_eq!(fs::read_to_string(own).unwrap(), "volume = 40\nsound = off\n");
    assert_eq!(
        data.join("screenshots/2000-01-01-001.png").metadata().unwrap().permissions(),
        usual
    );
}

#[test]
fn a_thumbnail_is_kept_until_its_file_changes() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("data/pictures/a.png"), &[GREEN]);
    let thumbnail = || {
        let mut game = Driver::start_in(home.path(), &["slide"]);
        let middle = game.press("Pictures...").send("key End").button("a.png").center();
        // Thumbnails share their colors, so only the hue is the picture's own.
        let color = game.shot().color_at(middle);
        color.map(|level| if Some(level) == color.into_iter().max() { 255 } else { 0 })
    };
    assert_eq!(thumbnail(), GREEN);
    // With the same size and time, but nothing in it that could be decoded.
    let facts = file.metadata().unwrap();
    fs::write(&file, vec![0; facts.len() as usize]).unwrap();
    File::options()
        .write(true)
        .open(&file)
        .unwrap()
        .set_modified(facts.modified().unwrap())
        .unwrap();
    assert_eq!(thumbnail(), GREEN);
    blocks(&file, &[RED]);
    assert_eq!(thumbnail(), RED);
}

#[test]
fn a_long_list_of_games_reads_each_as_it_comes_into_view() {
    let mut game = Driver::start(&[]);
    game.send("paste #game=slide&board=1,2,3/4,5,6/0,7,8").send("key Left").back_to_menu();
    for seed in 0..40 {
        game.send(&format!("paste #game=riddle&grade=easy&seed={seed}")).type_keys("d");
        game.back_to_menu();
    }
    game.my_games().does_not_see("Ha Long Bay").send("key End").sees("Ha Long Bay");
    game.send("key Enter").hears("Row 3: 7, Gap, 8");
}
