//! Riddles, on screen and on the command line, and the reasons of `--explain`.

use std::fs;
use std::path::Path;

use selectcolors::games::Challenge;
use selectcolors::games::colors::Color;
use selectcolors::games::riddle::book::BookRiddle;
use selectcolors::games::riddle::{Grade, Riddle};
use tempfile::TempDir;

use crate::data::files_in;
use crate::driver::{Driver, run};
use crate::records::code;

fn secret_of(code: &str) -> String {
    let Ok(Challenge::Riddle(seed)) = code.parse() else { panic!("not a riddle") };
    Riddle::from(seed).transcript().possible_secrets()[0].to_string()
}

fn book(number: usize) -> BookRiddle {
    BookRiddle::all().nth(number - 1).unwrap()
}

pub fn answer(game: &mut Driver) -> &mut Driver {
    let secret = secret_of(&code(game));
    game.type_keys(&secret).press("Answer")
}

fn explained(arguments: &str) -> Vec<Vec<String>> {
    let arguments: Vec<&str> =
        ["solve", "colors"].into_iter().chain(arguments.split(' ')).chain(["--explain"]).collect();
    let ending = run(&arguments, "");
    assert_eq!(ending.status, 0, "{ending:?}");
    ending.output.lines().map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn a_wrong_answer_and_a_clue_each_cost_a_star() {
    let start = || Driver::start(&["riddle", "--seed", "1"]);
    answer(start().sees("Lesson: Read one row"))
        .hears("3 of 3 stars")
        .sees("Try Medium")
        .press("Try Medium")
        .sees("Riddle Medium");
    let mut game = start();
    game.type_keys("dddd").press("Answer").sees("Not yet").type_keys("xxxx").press("Answer");
    answer(&mut game).hears("2 of 3 stars").sees("2 wrong answers").does_not_see("Try Medium");
    answer(start().press("Clue").press("Clue").press("Clue")).hears("2 of 3 stars");
    answer(start().press("Clue").type_keys("dddd").press("Answer")).hears("1 of 3 stars");
}

#[test]
fn deleting_a_daily_riddle_does_not_take_back_a_wrong_answer() {
    let mut game = Driver::start(&[]);
    game.on_day(25).press("Today's riddle").type_keys("dddd").press("Answer").sees("Not yet");
    game.back_to_menu().my_games().delete_game().back_to_menu();
    let card = answer(game.press("Today's riddle")).press("Share").clipboard();
    assert!(card.contains("⭐☆☆"), "{card}");
}

#[test]
fn clues_alone_lead_to_the_secret_at_every_grade() {
    for grade in ["easy", "medium", "hard", "expert"] {
        let mut game = Driver::start(&["riddle", "--grade", grade, "--seed", "2"]);
        let is_done = (0..80).any(|_| {
            game.press("Clue")
                .does_not_see("No short reason")
                .text()
                .contains("hold the whole secret")
        });
        assert!(is_done, "{grade}: {}", game.text());
        assert_eq!(game.speech().matches(": chosen").count(), 4, "{}", game.text());
    }
}

#[test]
fn a_clue_first_says_where_to_look_and_then_gives_its_whole_reason() {
    let mut game = Driver::start(&["riddle", "--code", "4K6S-240"]);
    game.type_keys("ccccc")
        .sees("Compare two")
        .sees("Look at rows 1 and 2.")
        .does_not_see("Suppose that");
    game.press("Show why").hears("Rows 1 and 2 differ only in places 1, 2 and 3.");
    game.hears(
        "But row 2's yellow in place 2 would be wrong, so row 2 has only green in place 3 left.",
    );
    game.hears("Suppose that place 2 is cyan. Then in places 1, 2 and 3, row 1 has 1 right")
        .hears("So place 2 is not cyan.");
    game.press("Note it").hears("Note 2 Cyan: crossed off").sees("How to play");
    assert!(!game.press("Undo").speech().contains("Note 2 Cyan: crossed off"));
}

#[test]
fn a_clue_that_is_noted_by_hand_goes_away() {
    let mut game = Driver::start(&["riddle", "--code", "4K6S-240"]);
    game.type_keys("cc").sees("Row 4 has 0 right");
    for place in 1..4 {
        game.press(&format!("Row 4, place {place}")).sees("Row 4 has 0 right");
    }
    game.press("Row 4, place 4").does_not_see("has 0 right");
}

#[test]
fn a_supposition_is_told_whole_and_can_be_gone_through_step_by_step() {
    let mut game = Driver::start(&["riddle", "--book", "37"]);
    assert!((0..40).any(|_| game.press("Clue").has_button("Each step")), "{}", game.text());
    let whole = game.hears("Suppose that place").hears("This row cannot have that many").speech();
    game.press("Each step").hears("Suppose that place").does_not_see("But now");
    assert!((0..3).any(|_| game.press("Next").speech() == whole));
}

#[test]
fn the_notes_are_the_answer_by_mouse_alone() {
    let mut game = Driver::start(&["riddle", "--book", "1"]);
    game.press("Answer").sees("leave just one color");
    let secret = Riddle::from(book(1).seed()).transcript().possible_secrets()[0];
    let cell = |place: usize, color: Color| format!("Note {} {color:?}", place + 1);
    for &color in Grade::Easy.rules().colors().iter().filter(|&&color| color != secret[0]) {
        game.press(&cell(0, color));
    }
    game.press(&cell(1, secret[1])).press(&cell(1, secret[1]));
    for place in [2, 3] {
        let middle = game.button(&cell(place, secret[place])).center();
        game.send(&format!("click {} {} right", middle.x, middle.y));
    }
    game.press("Answer").hears("3 of 3 stars");
}

#[test]
fn the_keys_choose_erase_and_mark_as_the_manual_says() {
    let mut game = Driver::start(&["riddle", "--book", "1"]);
    game.type_keys("dxg").send("key Backspace").hears("Place 2 is blue. Place 3 may be red");
    game.send("key Left; key Left").type_keys("v").hears("Place 1 is yellow. Place 2 is blue.");
    game.send("key Ctrl+z").hears("Place 1 is red.").send("key Ctrl+y").hears("Place 1 is yellow.");
    game.send("key Down; key Right; key Right; key Right; key Right; key Space");
    game.hears("Note 3 Red: crossed off");
}

#[test]
fn what_if_shows_a_broken_row_and_keeps_nothing() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["riddle", "--code", "4K6S-240"]);
    let broken = "This row cannot have that many right now.";
    let before = game.press("Note 1 Blue").speech();
    game.press("What if").press("Row 4, place 2").press("Row 4, place 2").hears(broken);
    assert!(!game.press("Undo").speech().contains(broken));
    game.press("Undo").press("Undo").hears("Note 1 Blue: crossed off");
    assert_eq!(game.press("Redo").press("What if").speech(), before);
    game.press("What if").press("Note 3 Red").kill();
    let speech = Driver::start_in(home.path(), &[]).paste("4K6S-240").speech();
    assert!(
        speech.contains("Note 1 Blue: crossed off") && !speech.contains("Note 3 Red"),
        "{speech}"
    );
}

#[test]
fn an_idea_that_breaks_a_row_is_no_answer_and_esc_leaves_what_if() {
    let mut game = Driver::start(&["riddle", "--book", "38"]);
    game.type_keys("f1234").send("key Enter").sees("This idea breaks a row").send("key Esc");
    answer(game.sees("How to play").press("What if")).hears("3 of 3 stars");
}

#[test]
fn a_screen_reader_hears_the_rows_and_their_notes_before_the_reason() {
    let heard = Driver::start(&["riddle", "--book", "1"]).type_keys("cc").ask("speech");
    let at = |start: &str| heard.iter().rposition(|line| line.starts_with(start)).unwrap();
    assert!(
        at("Row 4:") < at("Place 1 may be") && at("Place 4 may be") < at("Read one row"),
        "{heard:?}"
    );
    assert!(heard.iter().all(|line| line.parse::<u8>().is_err()), "{heard:?}");
}

#[test]
fn the_clock_is_hidden_until_the_result_and_the_review_steps_both_ways() {
    let mut game = Driver::start(&["riddle", "--book", "13"]);
    assert!(!game.send("wait 83000; key Down").text().contains("1:23"));
    answer(&mut game).sees("1:23").press("Review").sees("Solution").sees("Step 1 of");
    assert!(!game.has_button("Answer") && !game.has_button("Note 1 Red"));
    let first = game.text();
    assert_eq!(game.press("Next").sees("Step 2 of").press("Previous").text(), first);
    while game.has_button("Next") {
        game.press("Next");
    }
    game.sees("Those four colors are the secret.").press("Done").sees("Solved!");
}

#[test]
fn a_pair_that_settles_a_place_first_says_what_it_rules_out() {
    let steps = explained("--colors 5 4523=0 3312=2 1234=0 5542=0 4511=1 1354=1");
    let pair = steps.iter().find(|step| step[0] == "pair").unwrap().last().unwrap();
    assert!(pair.ends_with("So place 3 is not cyan. That leaves red in place 3."), "{pair}");
}

#[test]
fn a_riddle_is_kept_shared_and_counted_like_any_game() {
    let home = TempDir::new().unwrap();
    let dealt = code(Driver::start_in(home.path(), &[]).press("Riddles").press("Note 2 Blue"));
    let mut game = Driver::start_in(home.path(), &[]);
    assert_eq!(code(game.press("Riddles").hears("Note 2 Blue: crossed off")), dealt);
    let card = answer(&mut game).press("Share").clipboard();
    assert!(card.contains("⭐⭐⭐"), "{card}");
    assert_eq!(code(Driver::start(&[]).paste(&card)), dealt);
    game.back_to_menu().statistics().sees("Riddle: Easy 1 1");
    Driver::start(&[]).paste("#game=riddle&grade=hard&seed=1").sees("Riddle Hard");
}

#[test]
fn the_daily_riddle_grows_harder_through_the_week_and_keeps_the_streak() {
    let mut game = Driver::start(&[]);
    for (day, grade) in (21..).zip(["Easy", "Easy", "Medium", "Medium", "Hard", "Hard", "Expert"]) {
        answer(game.on_day(day).press("Today's riddle").sees(grade))
            .hears("3 of 3 stars")
            .back_to_menu();
    }
    game.sees("7-day streak").press("Today's riddle").sees("Right the first time");
}

#[test]
fn a_printed_riddle_is_explained_by_its_grades_technique_and_no_harder() {
    let techniques = ["row", "pair", "sum", "suppose"];
    for (hardest, grade) in ["easy", "medium", "hard", "expert"].into_iter().enumerate() {
        let printed = run(&["riddle", "--print", "3", "--grade", grade, "--seed", "5"], "").output;
        assert_eq!(printed.lines().count(), 3);
        for steps in printed.lines().map(explained) {
            let rank =
                |step: &Vec<String>| techniques.iter().position(|name| *name == step[0]).unwrap();
            assert_eq!(steps.iter().map(rank).max(), Some(hardest), "{steps:?}");
            assert!(steps.iter().all(|step| step.len() == 4 && !step[1].is_empty()), "{steps:?}");
            assert_eq!(steps.iter().map(|step| step[2].matches('=').count()).sum::<usize>(), 4);
        }
    }
}

#[test]
fn the_lock_puzzle_needs_no_search() {
    let steps =
        explained("--colors 10 --pegs 3 --misplaced 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1");
    let facts: Vec<&str> = steps.iter().flat_map(|step| step[2].split(' ')).collect();
    assert!(["1=0", "2=4", "3=2"].iter().all(|fact| facts.contains(fact)), "{facts:?}");
    assert!(steps.iter().all(|step| step[0] != "search"));
}

#[test]
fn bad_options_are_named() {
    for (arguments, cause) in [
        ("--grade nasty", "nasty"),
        ("--print many", "many"),
        ("--daily --seed 1", "--seed"),
        ("--code 18575", "code"),
        ("--book 0", "from 1 to 48"),
        ("--book 49", "from 1 to 48"),
        ("--book 3 --seed 1", "--seed"),
    ] {
        let ending =
            run(&["riddle"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "");
        assert!(ending.status != 0 && ending.errors.contains(cause), "{ending:?}");
    }
}

#[test]
fn a_daily_riddle_that_was_deleted_after_a_wrong_answer_gets_one_true_verdict() {
    let mut game = Driver::start(&[]);
    game.on_day(25).press("Today's riddle").type_keys("dddd").press("Answer").sees("Not yet");
    game.back_to_menu().my_games().delete_game().back_to_menu();
    answer(game.press("Today's riddle")).does_not_see("Right the first time");
    let card = game.sees("Solved, not the first try").press("Share").clipboard();
    assert!(card.contains("not the first try") && !card.contains("first time"), "{card}");
    game.back_to_menu().calendar().sees("not the first try").does_not_see("Right the first time");
}

/// The rows that a riddle gives, as a save or a result writes them.
fn rows_of(code: &str) -> String {
    let Ok(Challenge::Riddle(seed)) = code.parse() else { panic!("not a riddle") };
    let rows = Riddle::from(seed).transcript().rows.clone();
    let words = rows.iter().map(|row| format!("{}={}", row.guess, row.feedback.exact));
    words.collect::<Vec<_>>().join(" ")
}

/// Puts another code into a file, as if a later release dealt other rows for the same code.
fn change_code(file: &Path, code: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(&rows_of(code)), "{text}");
    let other = crate::records::code(&mut Driver::start(&["riddle", "--seed", "77"]));
    assert_ne!(rows_of(&other), rows_of(code));
    fs::write(file, text.replace(code, &other)).unwrap();
}

#[test]
fn a_save_holds_its_rows_and_is_read_from_them() {
    let home = TempDir::new().unwrap();
    let dealt = code(Driver::start_in(home.path(), &[]).press("Riddles").press("Note 2 Blue"));
    change_code(&files_in(home.path(), "games")[0], &dealt);
    let mut game = Driver::start_in(home.path(), &[]);
    assert_ne!(code(game.press("Riddles")), dealt);
    game.type_keys(&secret_of(&dealt)).press("Answer").sees("Right the first time");
}

#[test]
fn a_result_holds_its_rows_and_is_reviewed_from_them() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    let dealt = code(game.press("Riddles"));
    answer(&mut game).sees("Right the first time");
    drop(game);
    change_code(&home.path().join("data/history.txt"), &dealt);
    let mut game = Driver::start_in(home.path(), &[]);
    game.press("Records").press("Past games").press("Riddle: Easy").press("Review");
    let Ok(Challenge::Riddle(seed)) = dealt.parse() else { panic!("not a riddle") };
    let colors = Riddle::from(seed).transcript().rows[0]
        .guess
        .iter()
        .map(|color| format!("{color:?}"))
        .collect::<Vec<_>>();
    game.hears(&format!("Row 1: {}.", colors.join(", ")));
}
