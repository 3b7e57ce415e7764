//! Riddles, on screen and on the command line, and the reasons of `--explain`.

use std::fs;
use std::path::Path;

use selectcolors::games::Challenge;
use selectcolors::games::riddle::Riddle;
use tempfile::TempDir;

use crate::data::files_in;
use crate::driver::{Driver, run};
use crate::records::code;

fn secret_of(code: &str) -> String {
    let Ok(Challenge::Riddle(seed)) = code.parse() else { panic!("not a riddle") };
    Riddle::from(seed).transcript().possible_secrets()[0].to_string()
}

pub fn answer(game: &mut Driver) -> &mut Driver {
    let secret = secret_of(&code(game));
    game.type_keys(&secret).press("Confirm")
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
    answer(start().sees("An example"))
        .hears("3 of 3 stars")
        .sees("Try Medium")
        .press("Try Medium")
        .sees("Riddle Medium");
    let mut game = start();
    game.type_keys("dddd").press("Confirm").sees("Not yet").type_keys("xxxx").press("Confirm");
    answer(&mut game).hears("2 of 3 stars").sees("2 wrong answers").does_not_see("Try Medium");
    answer(start().press("Clue").press("Clue").press("Clue")).hears("2 of 3 stars");
    answer(start().press("Clue").type_keys("dddd").press("Confirm")).hears("1 of 3 stars");
}

#[test]
fn deleting_a_daily_riddle_does_not_take_back_a_wrong_answer() {
    let mut game = Driver::start(&[]);
    game.on_day(25).press("Today's riddle").type_keys("dddd").press("Confirm").sees("Not yet");
    game.back_to_menu().my_games().delete_game().back_to_menu();
    let card = answer(game.press("Today's riddle")).press("Share").clipboard();
    assert!(card.contains("⭐☆☆"), "{card}");
}

#[test]
fn clues_alone_lead_to_the_secret_at_every_grade() {
    for grade in ["easy", "medium", "hard", "expert"] {
        let mut game = Driver::start(&["riddle", "--grade", grade, "--seed", "2"]);
        let is_done = (0..80).any(|_| {
            game.press("Clue").does_not_see("no short reason").text().contains("already hold")
        });
        assert!(is_done, "{grade}: {}", game.text());
        assert_eq!(game.speech().matches(": ticked").count(), 4, "{}", game.text());
    }
}

#[test]
fn a_supposition_is_over_before_its_conclusion_is_told() {
    let mut game = Driver::start(&["riddle", "--grade", "expert", "--seed", "1"]);
    for _ in 0..15 {
        game.press("Clue");
    }
    game.sees("If place 1 is red:").hears("If so");
    game.press("Clue").hears("So place 1 is not red.").does_not_see("If ");
}

#[test]
fn a_pair_that_settles_a_place_first_says_what_it_rules_out() {
    let steps = explained("--colors 5 4523=0 3312=2 1234=0 5542=0 4511=1 1354=1");
    let pair = steps.iter().find(|step| step[0] == "pair").unwrap().last().unwrap();
    assert!(pair.ends_with("So place 3 is not cyan. That leaves red for place 3."), "{pair}");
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
    ] {
        let ending =
            run(&["riddle"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "");
        assert!(ending.status != 0 && ending.errors.contains(cause), "{ending:?}");
    }
}

#[test]
fn a_daily_riddle_that_was_deleted_after_a_wrong_answer_gets_one_true_verdict() {
    let mut game = Driver::start(&[]);
    game.on_day(25).press("Today's riddle").type_keys("dddd").press("Confirm").sees("Not yet");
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
    game.type_keys(&secret_of(&dealt)).press("Confirm").sees("Right the first time");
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
    assert_ne!(code(&mut game), dealt);
    game.type_keys(&secret_of(&dealt)).press("Confirm").sees("You found the secret!");
}
