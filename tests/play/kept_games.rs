//! No game pushes out another, and each way in leads back to its own.

use selectcolors::games::slide::Size;

use tempfile::TempDir;

use crate::colors::{counts, row};
use crate::data::{files_in, records, saved_games};
use crate::driver::{Driver, project_file};
use crate::pictures::{GREEN, RED, blocks, preview_color};
use crate::records::{code, guess_right, solve};
use crate::slide::{EASY, board, make_a_move, readout};
use selectcolors::play::slide::table_of;

#[test]
fn resets_and_solved_codes_delete_no_other_game() {
    let home = TempDir::new().unwrap();
    let codes: Vec<String> = (1..=11)
        .map(|seed| code(Driver::start(&["colors", "--seed", &seed.to_string()]).press("Key")))
        .collect();
    let mut game = Driver::start_in(home.path(), &[]);
    game.new_colors().type_keys("dx").back_to_menu();
    make_a_move(game.new_puzzle());
    game.press("Medium");
    for _ in 0..11 {
        make_a_move(&mut game);
        game.press("Reset");
    }
    for code in &codes {
        // A code's game ends with its own level, and so leaves nothing unfinished.
        guess_right(game.back_to_menu().enter_code(code).press("Key"))
            .sees("cleared")
            .does_not_see("Continue");
    }
    game.back_to_menu().sees("Continue: Level 1, guess 1");
    assert_eq!(saved_games(home.path()).len(), 3);
}

#[test]
fn every_game_with_a_move_in_it_is_kept() {
    let home = TempDir::new().unwrap();
    for seed in 1..=12 {
        Driver::start_in(home.path(), &["colors", "--seed", &seed.to_string()])
            .press("Key")
            .type_keys("d");
    }
    Driver::start_in(home.path(), &["colors", "--seed", "13"]).press("Key");
    assert_eq!(saved_games(home.path()).len(), 12);
}

#[test]
fn a_code_a_daily_or_a_mode_leaves_the_players_own_games_on_the_menu() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    game.new_colors().type_keys("wwwwdx").back_to_menu();
    make_a_move(game.new_puzzle());
    let own_board = board(&mut game);
    game.back_to_menu().enter_code("18575").press("Key").type_keys("gggg");
    make_a_move(game.back_to_menu().enter_code("P59-WT7"));
    let coded_board = board(&mut game);
    game.back_to_menu().daily_colors().type_keys("v");
    make_a_move(game.back_to_menu().daily_puzzle());
    game.back_to_menu().color_mode("Mastermind").type_keys("tl");
    game.back_to_menu().color_mode("Two players").type_keys("ddxx").press("Confirm");
    drop(game);

    let mut game = Driver::start_in(home.path(), &[]);
    assert_eq!(row(game.sees("Continue: Level 1, guess 2").continue_colors(), 1), "DX");
    assert_eq!(board(game.back_to_menu().continue_puzzle()), own_board);
    assert_eq!(row(game.back_to_menu().color_mode("Mastermind"), 0), "TL");
    assert_eq!(row(game.back_to_menu().enter_code("18575"), 0), "GGGG");
    assert_eq!(board(game.back_to_menu().enter_code("P59-WT7")), coded_board);
    assert_eq!(row(game.back_to_menu().daily_colors(), 0), "V");
    game.back_to_menu().my_games().sees("Code 18575").sees("Two players");
    drop(game);
    assert_eq!(saved_games(home.path()).len(), 8, "each game is kept once");

    let mut by_flag = Driver::start_in(home.path(), &["colors", "--code", "18575"]);
    assert_eq!(counts(by_flag.press("Key")), "");
}

#[test]
fn a_game_that_was_left_by_a_slip_can_be_had_back() {
    let mut game = Driver::start(&["slide", "--board", EASY]);
    game.send("key Down; key Down")
        .press("Reset")
        .sees("Undo brings your moves back")
        .press("Undo");
    let left = board(&mut game);
    assert_ne!(left, EASY.parse().unwrap());
    assert_eq!(board(game.press("Medium").more("My games").press("Load")), left);

    let mut game = Driver::start(&[]);
    game.new_colors().type_keys("dx").back_to_menu().press("Colors").press("New game");
    game.type_keys("g").back_to_menu().my_games().load_oldest();
    assert_eq!(row(&mut game, 0), "DX");
}

#[test]
fn a_daily_that_was_reset_and_solved_does_not_reopen_at_the_old_attempt() {
    let mut game = Driver::start(&[]);
    let dealt = board(game.daily_puzzle());
    make_a_move(&mut game);
    solve(game.more("Reset").press("Reset for 1 star")).back_to_menu();
    assert_eq!(board(game.daily_puzzle().sees("Solved!").press("Play again")), dealt);
}

#[test]
fn a_save_from_before_a_hint_does_not_make_a_daily_unaided() {
    let mut game = Driver::start(&[]);
    make_a_move(game.daily_puzzle());
    game.save_as("Early").press("Hint");
    make_a_move(&mut game);
    solve(game.load_save("Early")).sees("with hints");
    game.back_to_menu().calendar().press("Share");
    assert!(game.clipboard().contains("hint"), "{}", game.clipboard());
}

#[test]
fn a_received_puzzle_outlasts_a_kill_before_its_first_move_and_the_lesson() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    game.drop_file(&project_file("tests/known/exports/sent.png")).sees("Solve it to see").kill();
    let mut game = Driver::start_in(home.path(), &[]);
    game.my_games().press("Load").sees("Solve it to see").more("Learn").sees("Drill 1");
    game.back_to_menu().my_games().load("From a friend").sees("Solve it to see");
    assert_eq!(board(&mut game), EASY.parse().unwrap());
}

#[test]
fn only_a_change_of_picture_asks_to_save_and_only_after_new_moves() {
    const QUESTION: &str = "Save this game first?";
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--size", "3"]);
    make_a_move(solve(&mut game).press("New game").press("OK"));
    game.save_as("A").press("Next picture").does_not_see(QUESTION);
    make_a_move(&mut game);
    make_a_move(game.press("Medium").does_not_see(QUESTION));
    game.labels();
    let before = files_in(home.path(), "games").len();
    game.press("Next picture").sees(QUESTION).press("Don't save").labels();
    assert_eq!(files_in(home.path(), "games").len(), before);
    make_a_move(&mut game);
    game.press("Next picture").press("Save").type_keys("B").press("OK").sees("Saved as B");
    assert_eq!(files_in(home.path(), "named").len(), 2);
    assert_eq!(records(home.path(), table_of(Size::EASY)).wins_in_a_row, 1);
}

#[test]
fn teach_me_and_a_pause_are_kept() {
    let home = TempDir::new().unwrap();
    let start = |arguments: &[&str]| Driver::start_in(home.path(), arguments);
    start(&["slide", "--board", EASY]).send("key Down").more("Teach me").sees("Bring tile 1");
    start(&["slide"]).press("Continue").sees("Bring tile 1");
    start(&["slide", "--board", EASY]).send("key Down; wait 1000").press("Pause").sees("Paused");
    let mut game = start(&["slide"]);
    game.press("Continue").sees("Paused").send("wait 9000").press("Play");
    assert_eq!(readout(&mut game)[0], "2:59");
}

#[test]
fn the_lesson_leaves_auto_on() {
    let mut game = Driver::start(&["slide"]);
    game.press("Learn").sees("Drill 1").press("New game");
    game.sees("Auto 3x3");
}

#[test]
fn a_speed_session_shows_the_code_that_opened_it() {
    let mut gentle = Driver::start(&["slide", "--size", "4"]);
    let gentle_code = code(gentle.puzzle_mode("Gentle: Size").press("4x4"));
    assert_eq!(
        code(&mut Driver::start(&["slide", "--speed", "--code", &gentle_code])),
        gentle_code
    );
}

#[test]
fn a_crop_keeps_a_pictures_new_name_and_a_removed_picture_is_not_dealt() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("team.png"), &[RED, GREEN]);
    let mut game = Driver::start_in(home.path(), &[]);
    game.drop_file(&file)
        .press("Play")
        .press("Pictures...")
        .sees("Team")
        .press("Rename")
        .type_keys("Mai")
        .press("OK")
        .press("Back");
    game.more("Crop").send("key Right").press("OK").press("Pictures...").sees("Mai");
    game.does_not_see("Team").press("Remove").press("Remove").back_to_menu();
    let color = preview_color(game.new_puzzle().does_not_see("Cannot open"));
    assert!(color != RED && color != GREEN);
    drop(game);
    Driver::start_in(home.path(), &["slide"]).does_not_see("Cannot open");
}

#[test]
fn a_daily_that_was_deleted_or_seen_through_its_code_is_not_a_first_try() {
    let mut game = Driver::start(&[]);
    make_a_move(game.daily_puzzle());
    game.back_to_menu().my_games().delete_game().back_to_menu();
    assert!(solve(game.daily_puzzle()).press("Share").clipboard().contains("not the first try"));

    let code = code(game.back_to_menu().daily_colors());
    guess_right(game.back_to_menu().enter_code(&code).press("Key"));
    guess_right(game.back_to_menu().daily_colors());
    assert!(game.press("Share").clipboard().contains("not the first try"));
}

#[test]
fn a_new_game_after_a_friends_puzzle_leaves_auto_on() {
    let mut game = Driver::start(&[]);
    solve(game.drop_file(&project_file("tests/known/exports/sent.png")))
        .press("New game")
        .sees("Auto 3x3");
}

#[test]
fn the_puzzles_card_opens_the_game_that_it_names_and_not_a_gentle_one() {
    let leave_a_gentle_game = |game: &mut Driver| {
        make_a_move(game.new_puzzle().puzzle_mode("Gentle").is_in_gentle("3x3"));
        game.back_to_menu();
    };
    let mut game = Driver::start(&[]);
    leave_a_gentle_game(&mut game);
    make_a_move(game.does_not_see("Continue").new_puzzle().sees("Auto 3x3"));
    let own = board(&mut game);
    leave_a_gentle_game(game.back_to_menu());
    game.sees("Continue: 3x3, 3:00 left").continue_puzzle().sees("Auto 3x3");
    assert_eq!(board(&mut game), own);
}

#[test]
fn a_save_from_a_wrong_year_does_not_take_the_card_when_that_year_comes() {
    let home = TempDir::new().unwrap();
    let on = |date: &str| {
        let mut game = Driver::start_in(home.path(), &[]);
        game.send(&format!("date {date}"));
        game
    };
    on("2031-03-01").new_colors().type_keys("dddd");
    on("2026-12-12").press("Colors").press("New game").type_keys("xxxxgggg");
    assert_eq!(saved_games(home.path()).len(), 2);
    for date in ["2026-12-13", "2031-03-01", "2031-03-05"] {
        on(date).sees("Continue: Level 1, guess 3");
    }
}
