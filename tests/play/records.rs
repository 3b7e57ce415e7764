//! Who gets into the tables, and who must not.

use std::fs;

use selectcolors::games::Challenge;
use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::slide::coach::Solver;
use selectcolors::games::slide::{Direction, Size};
use selectcolors::session::Table;
use tempfile::TempDir;

use crate::data::{copy_tree, records};
use crate::driver::Driver;
use crate::slide::{EASY, board, make_a_move, steer};
use crate::ways::Way;
use selectcolors::play::colors::tables::levels;
use selectcolors::play::slide::table_of;

fn small_puzzle() -> Table {
    table_of(Size::EASY)
}

pub fn code(game: &mut Driver) -> String {
    let in_text = |text: &str| Some(text.strip_prefix("Code ")?.to_owned());
    let in_title = game.send("leave").labels().into_iter().find_map(|(_, text)| in_text(&text));
    // Only the two original screens have their code in the title bar.
    in_title
        .or_else(|| game.send("key Ctrl+c").clipboard().lines().find_map(in_text))
        .expect("a code")
}

/// A player cannot read a secret from its code, but a test can.
pub fn guess_right(game: &mut Driver) -> &mut Driver {
    let Ok(Challenge::Colors(deal)) = code(game).parse() else { panic!("not the color game") };
    game.type_keys(&deal.secret().to_string())
}

/// Wins the levels that are left, with so many wasted guesses at the first of them.
fn win_run(game: &mut Driver, levels: usize, wasted: usize) -> &mut Driver {
    guess_right(game.type_keys(&"wwww".repeat(wasted)));
    (1..levels).fold(game, |game, _| guess_right(game.go_on()))
}

fn solution(game: &mut Driver) -> Vec<Direction> {
    Solver::build(board(game).size(), &OneThread).solve(board(game), &unlimited, &OneThread).moves
}

pub fn solve(game: &mut Driver) -> &mut Driver {
    for direction in solution(game) {
        steer(game.send("wait 100"), direction);
    }
    game
}

#[track_caller]
fn earns_no_record(
    table: Table,
    arguments: &[&str],
    play: impl FnOnce(&mut Driver) -> &mut Driver,
) {
    let home = TempDir::new().unwrap();
    let result = if table == levels() { "Victory!" } else { "Solved!" };
    play(&mut Driver::start_in(home.path(), arguments)).sees(result).does_not_see("best ten");
    let figures = records(home.path(), table);
    assert!(
        figures.wins > 0 && figures.best.is_empty() && figures.fewest_moves.is_none(),
        "{arguments:?}: {figures:?}"
    );
}

#[test]
fn a_fair_run_is_signed_and_fewer_retries_rank_first() {
    let mut game = Driver::start(&[]);
    game.new_colors().type_keys(&"w".repeat(40)).press("Go on").press("Retry now");
    win_run(&mut game, 4, 0).sees("40 marks").press("Re_Play").sees("Number 1 in the best ten");
    game.type_keys("Lan").press("OK");
    win_run(&mut game, 4, 5).press("Exit").sees("Number 1 in the best ten");
    game.type_keys("Hu\u{300}ng").press("OK").best_ten();
    game.sees("1 Hùng 35 0 2000-01-01 2 Lan 40 1 2000-01-01 3 . . .").sees("Hùng is in the lead");
    game.sees("Win all four levels");
    game.press("Statistics").sees("Colors 9 8 8 8 3x3").sees("Average 3.5 Average 1.0");
}

#[test]
fn a_fair_puzzle_is_in_the_table_even_if_the_player_leaves_at_once() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--size", "3"]);
    let moves = solution(&mut game).len() as u32;
    solve(&mut game).sees("best ten").kill();
    let figures = records(home.path(), small_puzzle());
    assert_eq!(
        (figures.best.len(), figures.fewest_moves, figures.best_milliseconds),
        (1, Some(moves), Some(100 * (moves - 1)))
    );
}

#[test]
fn a_chosen_seed_secret_board_level_or_code_earns_no_record() {
    let colors_code = code(Driver::start(&["colors"]).press("Key"));
    for choice in [["--seed", "5"], ["--secret", "DXGV"], ["--level", "1"]] {
        earns_no_record(levels(), &[&["colors"], &choice[..]].concat(), |game| {
            win_run(game.press("Key"), 4, 0)
        });
    }
    earns_no_record(levels(), &["colors", "--level", "4"], |game| win_run(game.press("Key"), 1, 0));
    let home = TempDir::new().unwrap();
    guess_right(Driver::start_in(home.path(), &["colors", "--code", &colors_code]).press("Key"))
        .sees("cleared");
    assert_eq!(records(home.path(), levels()).best, []);
    let slide_code = code(&mut Driver::start(&["slide"]));
    for choice in [["--seed", "5"], ["--board", EASY], ["--code", &slide_code]] {
        earns_no_record(small_puzzle(), &[&["slide"], &choice[..]].concat(), solve);
    }
}

#[test]
fn the_later_deals_of_a_seed_and_the_daily_challenge_earn_no_record() {
    earns_no_record(small_puzzle(), &["slide", "--seed", "5"], |game| {
        solve(game.press("New game"))
    });
    earns_no_record(levels(), &["colors", "--seed", "5"], |game| {
        win_run(win_run(game.press("Key"), 4, 0).press("Re_Play"), 4, 0)
    });
    let home = TempDir::new().unwrap();
    win_run(Driver::start_in(home.path(), &[]).daily_colors(), 4, 0)
        .sees("All four levels!")
        .does_not_see("best ten");
    let figures = records(home.path(), levels());
    assert!(figures.wins > 0 && figures.best.is_empty(), "{figures:?}");
}

#[test]
fn a_hint_or_a_reset_earns_no_record() {
    earns_no_record(levels(), &["colors"], |game| win_run(game.press("Key").press("Hint"), 4, 0));
    earns_no_record(small_puzzle(), &["slide"], |game| solve(game.press("Hint")));
    earns_no_record(small_puzzle(), &["slide"], |game| {
        solve(game.press("Play").send("wait 5000").press("Reset"))
    });
}

#[test]
fn a_save_from_before_a_hint_earns_no_record() {
    earns_no_record(small_puzzle(), &["slide"], |game| {
        make_a_move(game);
        solve(game.save_as("Early").press("Hint").load_save("Early")).sees("With hints")
    });
}

#[test]
fn no_puzzle_is_scored_twice_through_a_save_or_reset() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    make_a_move(game.more("Auto"));
    solve(game.save_as("Early")).sees("best ten");
    solve(game.more("Reset")).sees("Solved!").does_not_see("best ten");
    solve(game.load_save("Early")).sees("Solved!").does_not_see("best ten");
    let figures = records(home.path(), small_puzzle());
    assert_eq!((figures.games, figures.best.len()), (1, 1));
}

#[test]
fn a_secret_learned_by_losing_cannot_be_used_in_a_copy_of_the_save() {
    let home = TempDir::new().unwrap();
    let saves = home.path().join("data/games");
    let copy = home.path().join("copy");
    Driver::start_in(home.path(), &["colors"]).press("Key").type_keys("wwww");
    copy_tree(&saves, &copy);
    Driver::start_in(home.path(), &["colors"])
        .press("Continue")
        .type_keys(&"w".repeat(36))
        .sees("Out of guesses");
    copy_tree(&copy, &saves);
    win_run(Driver::start_in(home.path(), &["colors"]).press("Continue"), 4, 0)
        .sees("Victory!")
        .does_not_see("best ten");
}

#[test]
fn two_copies_at_once_lose_no_record() {
    let home = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for name in ["first", "second"] {
            let play = || {
                let mut game = Driver::start_in(home.path(), &["colors", "--level", "1"]);
                game.press("Key");
                for _ in 0..20 {
                    if guess_right(&mut game).go_on().text().contains("Your name?") {
                        game.press("OK");
                    }
                }
            };
            std::thread::Builder::new().name(name.to_owned()).spawn_scoped(scope, play).unwrap();
        }
    });
    let figures = records(home.path(), levels());
    assert_eq!((figures.games, figures.best.len()), (40, 8));
}

#[test]
fn a_save_that_is_where_its_deal_was_left_can_still_set_a_record() {
    let mut game = Driver::start(&["slide"]);
    make_a_move(&mut game);
    make_a_move(game.send("wait 3000").save_as("Early").press("Medium"));
    solve(game.load_save("Early")).sees("best ten");
}

/// Games, wins and streak, once the game has caught up.
fn tally(game: &mut Driver, home: &TempDir, table: Table) -> [u32; 3] {
    game.labels();
    let figures = records(home.path(), table);
    [figures.games, figures.wins, figures.wins_in_a_row]
}

#[test]
fn a_board_that_timed_out_does_not_bar_the_next_one() {
    let mut game = Driver::start(&["slide"]);
    solve(game.press("Play").send("wait 180000").press("Retry")).does_not_see("best ten");
    solve(game.press("Continue")).sees("No. 1 in the best ten");
}

#[test]
fn a_board_that_was_given_does_not_bar_the_fresh_one_after_it() {
    let mut game = Driver::start(&["slide", "--board", EASY]);
    solve(game.more("Auto")).does_not_see("best ten");
    solve(game.press("Continue")).sees("No. 1 in the best ten");
}

#[test]
fn show_me_earns_no_points_and_no_win_even_through_an_older_save() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--size", "3"]);
    solve(&mut game)
        .press("New game")
        .press("OK")
        .more("Show me")
        .send("wait 60000")
        .sees("No points")
        .sees("Solved by the computer");
    assert_eq!(tally(&mut game, &home, small_puzzle()), [2, 1, 0]);
    make_a_move(game.press("New game"));
    solve(game.save_as("Early").more("Show me").send("wait 300").press("Stop").load_save("Early"))
        .sees("No points");
    assert_eq!(tally(&mut game, &home, small_puzzle()), [3, 1, 0]);
}

#[test]
fn a_seed_board_or_code_counts_once_however_often_it_is_replayed() {
    let home = TempDir::new().unwrap();
    let same_board = code(&mut Driver::start(&["slide", "--board", EASY]));
    let deals = [
        ["--seed", "5"],
        ["--seed", "5"],
        ["--board", EASY],
        ["--code", &same_board],
        ["--seed", "6"],
    ];
    for (deal, games) in deals.into_iter().zip([1, 1, 2, 2, 3]) {
        let mut game = Driver::start_in(home.path(), &[&["slide"], &deal[..]].concat());
        assert_eq!(tally(solve(&mut game), &home, small_puzzle()), [games; 3], "{deal:?}");
    }
    for _ in 0..2 {
        let mut game = Driver::start_in(home.path(), &["colors", "--seed", "5"]);
        assert_eq!(tally(win_run(game.press("Key"), 2, 0), &home, levels()), [2; 3]);
    }
}

#[test]
fn only_a_loss_or_show_me_ends_the_wins_in_a_row() {
    let ways: [(Way, u32); 6] = [
        (|game| game.press("Medium"), 1),
        (|game| game.press("Next picture").press("Don't save"), 1),
        (|game| game.press("Reset").press("Medium"), 1),
        (|game| game.more("My games").press("Back"), 1),
        (|game| game.send("wait 180000"), 0),
        (|game| game.more("Show me").send("wait 300"), 0),
    ];
    for (number, (way, wins_in_a_row)) in ways.into_iter().enumerate() {
        let home = TempDir::new().unwrap();
        let mut game = Driver::start_in(home.path(), &["slide", "--size", "3"]);
        make_a_move(solve(&mut game).press("New game").press("OK"));
        assert_eq!(tally(way(&mut game), &home, small_puzzle())[2], wins_in_a_row, "way {number}");
    }
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    guess_right(game.new_colors()).press("Continue").type_keys("d").back_to_menu();
    game.press("Colors").press("New game");
    assert_eq!(tally(&mut game, &home, levels()), [1, 1, 1]);
    assert_eq!(tally(game.type_keys(&"w".repeat(40)), &home, levels()), [2, 1, 0]);
}

#[test]
fn an_unaided_daily_counts_in_the_charts_and_the_best_times() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    solve(game.on_day(1).daily_puzzle().press("Hint")).back_to_menu();
    assert_eq!(records(home.path(), table_of(Size::MEDIUM)).best_milliseconds, None);
    solve(game.on_day(2).daily_puzzle()).back_to_menu();
    assert!(records(home.path(), table_of(Size::MEDIUM)).best_milliseconds.is_some());
    win_run(game.daily_colors(), 1, 2).back_to_menu().statistics().sees("Average 3.0");
}

#[test]
fn damage_at_the_end_of_the_history_costs_only_the_torn_entry() {
    let tails: [&[u8]; 4] = [b"{\"time\":17", b"\0\0\0\0", b"\xFF\xFE\xC3", b""];
    for tail in tails {
        let home = TempDir::new().unwrap();
        let win = || {
            _ = guess_right(Driver::start_in(home.path(), &["colors", "--level", "1"]).press("Key"))
        };
        win();
        let file = home.path().join("data/history.txt");
        fs::write(&file, [fs::read(&file).unwrap().trim_ascii_end(), tail].concat()).unwrap();
        win();
        assert_eq!(records(home.path(), levels()).wins, 2, "{tail:?}");
    }
}

#[test]
fn custom_games_have_statistics_of_their_own() {
    let mut game = Driver::start(&[]);
    guess_right(game.rules().press("Colors: 7").press("Play"))
        .press("Confirm")
        .sees("10 points")
        .does_not_see("best ten");
    game.back_to_menu()
        .press("Records")
        .press("Statistics")
        .sees("Colors 0 0 0 3x3")
        .sees("Custom 1 1 1 1");
}

#[test]
fn the_price_of_help_is_shown_until_it_has_been_paid() {
    let mut game = Driver::start(&["colors"]);
    game.press("Key").type_keys("wwww").sees("this game cannot set a record.");
    game.press("Hint").sees("secrets still fit").does_not_see("cannot set a record");
}

#[test]
fn help_that_gives_nothing_costs_nothing() {
    let mut game = Driver::start(&["colors"]);
    game.press("Key")
        .press("Clue")
        .type_keys("wwww")
        .send("key s")
        .sees("Too many secrets")
        .press("Clue")
        .sees("Your notes already hold");
    win_run(game.press("Check"), 4, 0).sees("No. 1 in the best ten");
}

#[test]
fn a_deal_counts_once_whichever_way_it_is_reached() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide", "--seed", "5"]);
    let own_code = code(&mut game);
    assert_eq!(tally(solve(&mut game), &home, small_puzzle()), [1; 3]);
    let deals: [&[&str]; 3] = [
        &["--code", &own_code],
        &["--board", EASY, "--seed", "1"],
        &["--board", EASY, "--seed", "2"],
    ];
    for (deal, games) in deals.into_iter().zip([1, 2, 2]) {
        let mut game = Driver::start_in(home.path(), &[&["slide"], deal].concat());
        assert_eq!(tally(solve(&mut game), &home, small_puzzle()), [games; 3], "{deal:?}");
    }
}
