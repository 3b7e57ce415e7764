//! The riddle book, its lessons, and what Records says of both.

use tempfile::TempDir;

use crate::driver::{Driver, run};
use crate::riddles::answer;

#[test]
fn a_chapter_opens_with_a_lesson_that_the_player_works() {
    let mut game = Driver::start(&[]);
    game.press("Riddle book").press("Play riddle 1").sees("Row 1 has 0 right");
    game.press("Next").sees("First mark what follows").sees("Step 1 of 3");
    game.press("Note 1 Green").sees("does not follow from the rows").press("Undo");
    for place in 1..=4 {
        game.press(&format!("Row 1, place {place}"));
    }
    game.sees("Well done!").press("Next").sees("Your turn.").does_not_see("must be right");
    game.press("Show why")
        .sees("must be right")
        .press("Note 4 Green")
        .press("Note 4 Green")
        .press("Next");
    game.press("Show why").press("Riddle 1").sees("First mark what follows");
    for place in 1..=3 {
        game.press(&format!("Row 3, place {place}"));
    }
    game.sees("You can use this in a real riddle").press("Riddle 1").sees("Riddle 1 Easy");
    game.press("Back").press("Riddle 1").sees("Riddle 1 Easy");
}

#[test]
fn a_solved_riddle_lights_its_lantern_on_any_device_and_leads_to_the_next() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    answer(game.press("Riddle book").press("Riddle 12").press("Clue")).hears("2 of 3 stars");
    game.press("Riddle 13").sees("Lesson: Compare two").press("Skip").sees("Riddle 13 Medium");
    answer(&mut game)
        .send("key Esc")
        .hears("2 of 3 stars")
        .hears("3 of 3 stars")
        .sees("Play riddle 14");
    drop(game);

    let other = TempDir::new().unwrap();
    std::fs::create_dir(other.path().join("data")).unwrap();
    std::fs::copy(home.path().join("data/history.txt"), other.path().join("data/history.txt"))
        .unwrap();
    let mut game = Driver::start_in(other.path(), &[]);
    game.press("Riddle book").sees("Play riddle 14").back_to_menu();
    game.press("Records").sees("2 of 48 in the book").hears("With no clue: Compare two");
    game.does_not_see("Read one row");
}

#[test]
fn a_riddle_of_the_book_goes_on_from_its_flag_its_link_or_its_lantern() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["riddle", "--book", "30"])
        .sees("Riddle 30 Hard")
        .press("Note 2 Blue");
    let mut game = Driver::start_in(home.path(), &[]);
    game.paste("#game=riddle&book=30").hears("Note 2 Blue: crossed off").back_to_menu();
    game.press("Riddle book").press("Riddle 30, begun").hears("Note 2 Blue: crossed off");
    game.back_to_menu();
    game.my_games().sees("Riddle 30").back_to_menu();
    game.paste("#game=riddle&book=49").sees("1-48");
}

#[test]
fn the_book_offers_the_riddle_that_was_begun_until_the_player_goes_past_it() {
    let mut game = Driver::start(&[]);
    game.press("Riddle book").press("Riddle 5").press("Back").sees("Play riddle 1");
    game.press("Riddle 5").press("Note 2 Blue").press("Back");
    game.press("Riddle 3").press("Note 1 Red").press("Back");
    game.press("Continue riddle 3").hears("Note 1 Red: crossed off");
    answer(&mut game).send("key Esc").sees("Continue riddle 5");
    answer(game.press("Riddle 7")).send("key Esc").sees("Play riddle 8");
    game.press("Riddle 5, begun").hears("Note 2 Blue: crossed off");
}

#[test]
fn the_book_is_printed_from_any_riddle_to_its_end() {
    let printed =
        |first: &str, count: &str| run(&["riddle", "--book", first, "--print", count], "").output;
    let whole = printed("1", "48");
    assert_eq!(whole.lines().count(), 48);
    assert!(whole.ends_with(&printed("47", "5")) && printed("47", "5").lines().count() == 2);
}
